// Typing through an input method, which composes a character from several keys.

/** The keyCode of a key that an input method has taken. Safari sends such a key after the composition has ended. */
const takenKeyCode = 229;
/** A Korean input method ends its syllable at Enter, and passes an ordinary Enter on within this time. */
const passOnMillis = 100;
/** A phone's keyboard also composes words of other scripts, and its Enter after such a word does mean "done". */
const endsInSyllable = /[\p{Script=Hangul}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]$/u;

/** @type {Element | undefined} */
let composingIn;
let syllableEndedAt = -Infinity;

export function isComposing() {
  return composingIn === document.activeElement;
}

/**
 * Reports whether a key was meant for the input method, as the Enter that confirms a syllable is.
 * @param {KeyboardEvent} event
 */
export function isForInputMethod(event) {
  return event.isComposing || event.keyCode === takenKeyCode || event.timeStamp < syllableEndedAt + passOnMillis;
}

/** Resolves once a script can change a field's text without breaking off a composition. */
export async function compositionEnded() {
  if (!isComposing()) return;
  await new Promise((resolve) => addEventListener("compositionend", () => setTimeout(resolve), { once: true }));
  await compositionEnded(); // the next syllable may have begun at once
}

addEventListener("compositionstart", (event) => {
  composingIn = /** @type {Element} */ (event.target);
});
addEventListener("compositionend", (event) => {
  composingIn = undefined;
  if (endsInSyllable.test(event.data)) syllableEndedAt = event.timeStamp;
});
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing && isForInputMethod(event)) event.preventDefault();
});
