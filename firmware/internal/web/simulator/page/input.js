// Turns keys, clicks and touches into presses and releases of the table's buttons.

import { send } from "./connection.js";
import { closeQuestion, isGameRunning } from "./controls.js";
import { bellsArea, buttonOf, focusBells } from "./keyboard.js";
import { useFingers } from "./layout.js";
import { notePlayedByHand } from "./pad-seats.js";
import { closePopup, isPopupOpen } from "./popups.js";
import { measureClockStep } from "./timing.js";
import { isForInputMethod } from "./typing.js";

/**
 * @typedef {object} Moment when a button moved, in milliseconds
 * @property {number} at the time at which it happened, not at which it was handled
 * @property {number} resolution how long before that it may have happened
 */

const clockStep = measureClockStep();

/** The keys that operate a focused button or select element. */
const controlKeys = ["Space", "Enter", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

/** A click leaves the focus on a control, but only somebody who got there with Tab means to type on it. */
let focusByPointer = false;

/** Some screen readers send a pointer's events too. A click this soon after them has been counted already. */
const sameClickMillis = 200;
let pointerDownAt = -Infinity;

/** @type {Map<string | number, string>} the button under each key's code, each pointer's id and each pad's button */
const held = new Map();

/**
 * @param {string} button
 * @param {boolean} down
 * @param {Moment} moment
 */
function report(button, down, moment) {
  if ([...held.values()].includes(button)) return; // another key or finger is on it too
  send({ type: down ? "down" : "up", button, ...moment });
  document.getElementById(button)?.classList.toggle("down", down);
}

/**
 * @param {string | number} source
 * @param {string} button
 * @param {Moment} moment
 */
export function press(source, button, moment) {
  release(source, moment); // in case the system swallowed its last release
  report(button, true, moment);
  held.set(source, button);
}

/**
 * @param {string | number} source
 * @param {Moment} moment
 */
export function release(source, moment) {
  const button = held.get(source);
  if (!button) return;
  held.delete(source);
  report(button, false, moment);
}

export function releaseAll() {
  for (const source of held.keys()) release(source, { at: performance.now(), resolution: clockStep });
}

/**
 * @param {Event} event
 * @returns {Moment}
 */
function momentOf(event) {
  return { at: event.timeStamp, resolution: clockStep };
}

/**
 * @param {string | number} source
 * @param {string} button
 * @param {KeyboardEvent | PointerEvent} event
 */
function pressByHand(source, button, event) {
  press(source, button, momentOf(event));
  if (button === "menu") return;
  // People click on the screen just to allow sound. That joins seat 1, which a gamepad must still be able to take over.
  if (!(event.target instanceof HTMLCanvasElement)) notePlayedByHand(Number(button.slice(4)));
  const isFinger = "pointerType" in event && event.pointerType === "touch";
  const isKey = "code" in event;
  if (!isGameRunning() && (isFinger || isKey)) useFingers(isFinger); // no bell may move during a game
}

/**
 * @param {Event} event
 * @returns {string | null | undefined} the button that the event is aimed at
 */
function buttonUnder(event) {
  return /** @type {Element} */ (event.target).closest("[data-button]")?.getAttribute("data-button");
}

/**
 * Gives a key to the focused control or to the table, and never to both.
 * @param {KeyboardEvent} event
 */
function keyDown(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.code === "Tab") focusByPointer = false;
  if (event.code === "Escape" && isPopupOpen()) {
    if (!isForInputMethod(event)) closePopup();
    return;
  }
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const focusedByKeyboard = focused !== document.body && focused !== bellsArea && !focusByPointer;
  const isTyping = focused.closest("[role=dialog]") || (focusedByKeyboard && focused.matches("select") && event.code !== "Escape");
  if (isTyping) return;
  const button = buttonOf(event);
  const forControl = controlKeys.includes(event.code.replace("Numpad", ""));
  if (!button && !forControl) return;
  if (forControl && focusedByKeyboard && !held.has(event.code)) {
    if (event.repeat && event.key === "Enter") event.preventDefault(); // one press is one click
    return;
  }
  closeQuestion();
  focusBells();
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) pressByHand(event.code, button, event);
}

addEventListener("keydown", keyDown);
addEventListener("keyup", (event) => {
  if (event.key === "Meta") releaseAll(); // macOS reports no other release while Command is down
  release(event.code, momentOf(event));
});
addEventListener("pointerdown", (event) => {
  focusByPointer = true;
  pointerDownAt = event.timeStamp;
  const button = buttonUnder(event);
  if (button && event.button === 0) pressByHand(event.pointerId, button, event);
});
addEventListener("click", (event) => {
  // A screen reader or voice control clicks without a pointer.
  const button = buttonUnder(event);
  if (!button || event.detail > 0 || event.timeStamp - pointerDownAt < sameClickMillis) return;
  press("click", button, momentOf(event));
  release("click", momentOf(event));
});
addEventListener("pointerup", (event) => release(event.pointerId, momentOf(event)));
addEventListener("pointercancel", (event) => release(event.pointerId, momentOf(event)));
addEventListener("contextmenu", (event) => {
  if (buttonUnder(event)) event.preventDefault(); // a long touch is a hold
});
addEventListener("touchstart", (event) => {
  // Safari would take fingers on several bells for a gesture, or show its magnifier.
  if (buttonUnder(event) && event.cancelable) event.preventDefault();
}, { passive: false });
addEventListener("blur", releaseAll);
document.addEventListener("visibilitychange", releaseAll);
