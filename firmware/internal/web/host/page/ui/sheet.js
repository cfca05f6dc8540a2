// The sheet that slides up over the page for a choice or a question. Only one sheet is open at a time.

/** @import { Child } from "../dom.js" */
import { isDoneButUnsaved } from "../api.js";
import { find, make, styled } from "../dom.js";
import { isForInputMethod } from "../typing.js";
import { phrase } from "../words.js";
import { action, button } from "./actions.js";
import { markFocus } from "./focus.js";

/**
 * @typedef {object} Sheet
 * @property {string} title
 * @property {Child[]} content
 * @property {() => boolean} [isOutdated] is asked after each refresh, and closes a sheet that is no longer true
 * @property {() => void} [redraw] is called after each refresh
 */

const backdrop = find("#backdrop");
const panel = find("#sheet");

/** @type {Sheet | undefined} */
let current;
let focusOpener = () => {};

/** @param {Sheet | undefined} sheet */
function setCurrent(sheet) {
  current = sheet;
  backdrop.hidden = !sheet;
  document.body.classList.toggle("covered", Boolean(sheet));
  for (const behind of ["header", "main", "nav"]) find(behind).toggleAttribute("inert", Boolean(sheet));
}

/** @param {Sheet} sheet */
export function openSheet(sheet) {
  // A field would bring a phone's keyboard back.
  if (!current) focusOpener = document.activeElement?.matches("input, textarea") ? () => {} : markFocus();
  const close = button("close", closeSheet, "✕");
  close.setAttribute("aria-label", phrase("host.cancel"));
  const title = make("h2", make("bdi", sheet.title));
  title.id = "sheet-title";
  panel.replaceChildren(styled("div.line", title, close), ...sheet.content);
  panel.querySelector("p")?.setAttribute("id", "sheet-text");
  panel.setAttribute("aria-describedby", panel.querySelector("p")?.id ?? "");
  setCurrent(sheet);
  panel.scrollTop = 0;
  panel.focus();
}

export function closeSheet() {
  setCurrent(undefined);
  panel.replaceChildren();
  focusOpener();
}

export function refreshSheet() {
  if (current?.isOutdated?.()) closeSheet();
  current?.redraw?.();
}

/**
 * Like action, and closes the sheet once the change is made.
 * @param {() => Promise<unknown>} work
 */
export function sheetAction(work) {
  return action(async () => {
    const sheet = current;
    const close = () => {
      if (current === sheet) closeSheet();
    };
    try {
      await work();
      close();
    } catch (error) {
      if (isDoneButUnsaved(error)) close();
      throw error;
    }
  });
}

/**
 * Says what a change will do, and makes it only after another tap.
 * @param {object} question
 * @param {string} question.title
 * @param {string} question.text
 * @param {() => Promise<unknown>} question.work
 * @param {string} [question.answer] the label of the button that agrees, if it is not the title
 * @param {"danger" | "primary"} [question.style]
 * @param {() => boolean} [question.isOutdated]
 */
export function askFirst({ title, text, work, answer = title, style = "danger", isOutdated }) {
  const yes = button(`wide.yes.${style}`, sheetAction(work), answer);
  const no = button("wide.no", closeSheet, phrase("host.cancel"));
  openSheet({ title, content: [make("p", text), yes, no], isOutdated });
}

backdrop.addEventListener("click", (event) => {
  if (event.target === backdrop) closeSheet();
});
addEventListener("keydown", (event) => {
  if (current && event.key === "Escape" && !isForInputMethod(event)) closeSheet();
});
document.addEventListener("focusin", () => {
  if (current && !panel.contains(document.activeElement)) panel.focus();
});
