// Knows whether somebody is in the middle of pressing a control, which takes a slow hand several seconds.

/** A browser does not always report the end of a press, so it counts as over after this long. */
const longestPressMillis = 6000;

let pressedUntil = 0;

export function isPressing() {
  return performance.now() < pressedUntil;
}

/** @param {Event} event */
function begin(event) {
  const isOnControl = event.target instanceof Element && event.target.closest("a, button");
  const actsOnRelease = !(event instanceof KeyboardEvent) || event.key === " ";
  if (isOnControl && actsOnRelease) pressedUntil = performance.now() + longestPressMillis;
}

function end() {
  pressedUntil = 0;
}

export function watchPresses() {
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, begin, { capture: true });
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, end, { capture: true });
}
