// A short message at the top of the window. It goes after a while, or at the next tap.

import { find } from "../dom.js";

const toast = find("#toast");
let hideTimer = 0;

/**
 * @param {string} text
 * @param {string} className
 * @param {number} millis
 */
function show(text, className, millis) {
  toast.textContent = text;
  toast.className = className;
  toast.hidden = false;
  clearTimeout(hideTimer);
  hideTimer = setTimeout(() => (toast.hidden = true), millis);
}

/** @param {string} text */
export function showSuccess(text) {
  show(text, "", 2000);
}

/** @param {string} text */
export function showProblem(text) {
  show(text, "bad", 6000);
}

// The second half of a double tap does not get as far as the document, and so leaves the message of the first.
document.addEventListener("click", () => (toast.hidden = true), { capture: true });
// It lies over the header, and must not hide a control that the keyboard reaches.
addEventListener("keydown", (event) => {
  if (event.key === "Tab") toast.hidden = true;
});
