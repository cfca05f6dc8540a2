// Tells the player what the one file cannot do, in a line at the top of the window.

import { make, styled } from "./dom.js";
import { phrase } from "./words.js";

const notices = styled("div.file-notices");
notices.setAttribute("role", "alert");
document.body.append(notices);

/** @type {Set<string>} */
const shown = new Set();

/**
 * Makes an element that shows a phrase, and is translated again when the language changes.
 * @param {"span" | "button"} tag
 * @param {string} id the phrase
 */
export function makeWithPhrase(tag, id) {
  const element = make(tag, phrase(id));
  element.dataset.word = id;
  return element;
}

/**
 * @param {string} id
 * @param {string} detail
 * @param {HTMLElement} button
 */
function show(id, detail, button) {
  if (shown.has(id)) return;
  shown.add(id);
  const cause = make("span", detail);
  cause.lang = "en"; // it quotes the program's flags, or the browser's own error
  const notice = make("p", make("span", makeWithPhrase("span", id), " ", cause), button);
  notice.dataset.notice = id;
  notices.append(notice);
}

/**
 * Shows a notice until the player closes it. Each is shown only once.
 * @param {string} id the phrase
 * @param {string} [detail] follows the phrase
 */
export function warn(id, detail = "") {
  const close = makeWithPhrase("button", "file.close");
  close.onclick = () => close.parentElement?.remove();
  show(id, detail, close);
}

/**
 * Says why the table has stopped, and offers to start it again.
 * @param {string} id the phrase
 * @param {string} [detail] follows the phrase
 */
export function offerRestart(id, detail = "") {
  const restart = makeWithPhrase("button", "file.restart");
  restart.onclick = () => location.reload();
  notices.classList.add("stopped");
  show(id, detail, restart);
}
