// The popups under the header: the shelf, the settings, and the question before a game is ended. One is open at a time.

/** @type {{popup: HTMLElement, opener: HTMLElement} | undefined} */
let current;

/** @param {HTMLElement} [popup] asks about this popup only */
export function isPopupOpen(popup) {
  return current !== undefined && (popup === undefined || current.popup === popup);
}

/**
 * @param {HTMLElement} popup
 * @param {HTMLElement} opener the button that was pressed
 */
export function openPopup(popup, opener) {
  closePopup();
  current = { popup, opener };
  popup.hidden = false;
  opener.setAttribute("aria-expanded", "true");
  popup.focus();
}

/** @param {HTMLElement} [popup] closes this popup only */
export function closePopup(popup) {
  if (!current || !isPopupOpen(popup)) return;
  const { popup: closing, opener } = current;
  current = undefined;
  if (closing.contains(document.activeElement)) opener.focus({ preventScroll: true });
  closing.hidden = true;
  opener.setAttribute("aria-expanded", "false");
}

/** @param {Event} event */
function closeIfOutside(event) {
  const target = /** @type {Node} */ (event.target);
  if (!current?.popup.contains(target) && !current?.opener.contains(target)) closePopup();
}

addEventListener("pointerdown", closeIfOutside);
addEventListener("focusin", closeIfOutside); // a popup must not cover the control that has the focus
