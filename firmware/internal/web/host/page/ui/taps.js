// Ignores the second half of a double tap, wherever on the page it lands.
//
// After a tap, that spot takes no other tap until the result of the first has been on the screen for a moment.
// So a second tap neither repeats the first nor hits whatever has just appeared. Taps elsewhere count at once.

const spotRadius = 36;
const quietMillis = 500;

let latestTap = { x: 0, y: 0, quietUntil: 0, awaitingResult: false };

/**
 * Reports whether a tap at that point in the window would be the second half of a double tap.
 * @param {number} x
 * @param {number} y
 * @param {number} [time]
 */
export function isSecondTap(x, y, time = performance.now()) {
  const sameSpot = Math.hypot(x - latestTap.x, y - latestTap.y) < spotRadius;
  return sameSpot && (latestTap.awaitingResult || time < latestTap.quietUntil);
}

/**
 * Keeps the spot of the latest tap quiet while the table works on it.
 * @param {Promise<void>} resultShown
 */
export async function keepSpotQuiet(resultShown) {
  const tap = latestTap;
  tap.awaitingResult = true;
  await resultShown;
  tap.awaitingResult = false;
  tap.quietUntil = performance.now() + quietMillis;
}

/** @param {MouseEvent} event */
function filter(event) {
  const byKeyboard = event.detail === 0;
  const selectsAWord = event.target === document.activeElement && document.activeElement?.matches("input, textarea");
  const repeats = event.target instanceof Element && event.target.matches(".repeats"); // a button that is meant to be tapped quickly
  if (byKeyboard || selectsAWord || repeats) return;
  const quietUntil = performance.now() + quietMillis;
  if (isSecondTap(event.clientX, event.clientY, event.timeStamp)) {
    event.preventDefault();
    event.stopPropagation();
    latestTap.quietUntil = quietUntil;
  } else if (event.type === "click") {
    latestTap = { x: event.clientX, y: event.clientY, quietUntil, awaitingResult: false };
  }
}

export function ignoreDoubleTaps() {
  addEventListener("mousedown", filter, { capture: true }); // this event focuses a field or opens a list
  addEventListener("click", filter, { capture: true });
}
