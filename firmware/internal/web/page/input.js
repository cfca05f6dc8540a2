// Keys, mouse and fingers, turned into the closing and opening of buttons.

/** @typedef {import("./connection.js").Send} Send */

/**
 * The keys lie on the keyboard as the seats lie round the table, each bell left of its flip button.
 * Y and Z are left out, since German keyboards swap them.
 * @type {Record<string, string>} KeyboardEvent.code by button
 */
export const keys = {
  bell3: "KeyQ", flip3: "KeyW", bell4: "KeyT", flip4: "KeyU", bell5: "KeyO", flip5: "KeyP",
  bell2: "KeyX", flip2: "KeyC", bell1: "Space", flip1: "KeyN", bell6: "ArrowLeft", flip6: "ArrowRight",
  menu: "Escape",
};

const buttons = new Map(Object.entries(keys).map(([button, code]) => [code, button]));

/** @type {Map<string | number, string>} the button under each key's code and each pointer's id */
const held = new Map();

/** @type {Send} */
let send;

/**
 * @param {string} button
 * @param {boolean} down
 * @param {number} at the event's own time, not the time at which we got round to it
 */
function report(button, down, at) {
  if ([...held.values()].includes(button)) return; // another key or finger is on it too
  send({ type: down ? "down" : "up", button, at });
  document.getElementById(button)?.classList.toggle("down", down);
}

/**
 * @param {string | number} source
 * @param {string} button
 * @param {number} at
 */
function press(source, button, at) {
  release(source, at); // in case the system swallowed its last release
  report(button, true, at);
  held.set(source, button);
}

/**
 * @param {string | number} source
 * @param {number} at
 */
function release(source, at) {
  const button = held.get(source);
  if (!button) return;
  held.delete(source);
  report(button, false, at);
}

export function letGo() {
  for (const source of held.keys()) release(source, performance.now());
}

/**
 * @param {Event} event
 * @returns {string | null | undefined} the button that the event is aimed at
 */
function target(event) {
  return /** @type {Element} */ (event.target).closest("[data-button]")?.getAttribute("data-button");
}

/** @param {Send} to */
export function listen(to) {
  send = to;
  addEventListener("keydown", (event) => {
    const button = buttons.get(event.code);
    if (!button || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) press(event.code, button, event.timeStamp);
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Meta") letGo(); // macOS reports no other release while Command is down
    if (!buttons.has(event.code)) return;
    event.preventDefault(); // a focused button would take Space's release for a click
    release(event.code, event.timeStamp);
  });
  addEventListener("pointerdown", (event) => {
    const button = target(event);
    if (button && event.button === 0) press(event.pointerId, button, event.timeStamp);
  });
  addEventListener("pointerup", (event) => release(event.pointerId, event.timeStamp));
  addEventListener("pointercancel", (event) => release(event.pointerId, event.timeStamp));
  addEventListener("contextmenu", (event) => {
    if (target(event)) event.preventDefault(); // a long touch is a hold
  });
  addEventListener("blur", letGo);
  document.addEventListener("visibilitychange", letGo);
}
