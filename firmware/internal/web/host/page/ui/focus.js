// Keeps the place of somebody who uses a keyboard or a screen reader, while the page replaces its controls.

import { find } from "../dom.js";

/** @param {Element} element */
function isShown(element) {
  return element.getClientRects().length > 0;
}

/** @param {Element} area */
function controlsIn(area) {
  return [...area.querySelectorAll("a, button:enabled, input, select, summary, textarea")].filter(isShown);
}

/**
 * Describes a control in a way that is the same after it has been drawn again.
 * @param {Element} control
 */
function identify(control) {
  return control.getAttribute("name") ?? control.getAttribute("aria-label") ?? (control.querySelector("bdi") ?? control).textContent;
}

/**
 * Notes where the focus is.
 * @returns {() => void} puts the focus back: on the same control, on its successor, or at least on the page's content
 */
export function markFocus() {
  const control = document.activeElement;
  const area = control?.parentElement?.closest("[id], header, nav");
  if (!control || !area) return () => {};
  const index = controlsIn(area).indexOf(control);
  return () => {
    const controls = controlsIn(area);
    const twin = controls.find((other) => identify(other) === identify(control));
    const next = isShown(control) ? control : twin ?? controls[Math.min(index, controls.length - 1)] ?? find("main");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  };
}

/** @param {() => void} draw may replace or hide the control that has the focus */
export function keepFocus(draw) {
  const control = document.activeElement;
  const restore = markFocus();
  draw();
  if (control && !isShown(control)) restore();
}
