// Which key presses which button, and what is printed on that key.

import { find } from "./dom.js";
import { phrase } from "./words.js";

/**
 * The keys lie on the keyboard as the seats lie round the table, each bell left of its flip button.
 * @type {Record<string, string>} KeyboardEvent.code by button
 */
export const keys = {
  bell3: "KeyQ", flip3: "KeyW", bell4: "KeyT", flip4: "KeyU", bell5: "KeyO", flip5: "KeyP",
  bell2: "KeyX", flip2: "KeyC", bell1: "Space", flip1: "KeyN", bell6: "ArrowLeft", flip6: "ArrowRight",
  menu: "Escape",
};

const buttons = new Map(Object.entries(keys).map(([button, code]) => [code, button]));

/** @type {Record<string, string>} */
const symbols = { ArrowLeft: "←", ArrowRight: "→", Escape: "Esc" };

/** @type {Map<string, string> | undefined} the letter on each key. Only Chromium reports it, and only to localhost. */
let layout;

export async function readLayout() {
  const { keyboard } = /** @type {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */ (navigator);
  layout = await keyboard?.getLayoutMap().catch(() => undefined);
}

/**
 * @param {string} button
 * @returns {string} what is printed on its key
 */
export function keyCap(button) {
  const code = keys[button];
  if (!code.startsWith("Key")) return symbols[code] ?? phrase("page.space");
  const letter = layout?.get(code) ?? code.slice(3);
  return letter.toUpperCase();
}

/**
 * Where the layout is known, keys go by their place. Otherwise they go by their letter, so that the
 * page's labels hold on any keyboard. Keyboards for other alphabets have QWERTY printed on them too.
 * @param {KeyboardEvent} event
 * @returns {string | undefined}
 */
export function buttonOf({ code, key }) {
  if (layout) return buttons.get(code);
  if (/^[a-z]$/i.test(key)) return buttons.get(`Key${key.toUpperCase()}`);
  const otherAlphabet = /^(?!\p{Script=Latin})[\p{L}\p{M}]$/u.test(key);
  return otherAlphabet || !code.startsWith("Key") ? buttons.get(code) : undefined;
}

/** A screen reader passes every key on while this element has the focus. It comes first, so Tab leads from it to the controls. */
export const bellsArea = find("#keys");

/** Makes the next Space a ring. The area's hint is shown only to somebody who gets there with Tab. */
export function focusBells() {
  bellsArea.focus({ preventScroll: true });
  bellsArea.classList.add("in-use");
}

bellsArea.onblur = () => {
  if (document.activeElement !== bellsArea) bellsArea.classList.remove("in-use"); // otherwise only the window has lost the focus
};
