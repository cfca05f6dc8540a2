// The lines that say what to ring at and what to do next.

/** @import { State } from "./protocol.js" */
import { find, setText } from "./dom.js";
import { keyCap } from "./keyboard.js";
import { seatName } from "./seats.js";
import { phrase } from "./words.js";

/** @param {State} state */
function howToJoin(state) {
  const index = state.seats.findIndex((seat) => seat.player === "human");
  if (index < 0) return phrase("page.how-to-join");
  const number = index + 1;
  return phrase("page.has-joined", { name: seatName(state.seats[index], number), key: keyCap(`bell${number}`) });
}

/** @param {State} state */
function howToPlay(state) {
  if (state.rule === "sprint") return phrase("rule-page.sprint");
  return `${phrase(`rule.${state.rule}`)} ${phrase("page.how-to")}`;
}

/** @param {State} state */
function whatToDo(state) {
  if (state.in_lobby) return howToJoin(state);
  if (state.in_game) return howToPlay(state);
  return phrase(state.kiosk ? "page.how-to-join" : "page.how-to-start");
}

/** @param {State} state */
export function showRule(state) {
  setText(find("#rule strong"), phrase(`ring-at.${state.goal}`));
  setText(find("#rule span"), whatToDo(state));
}
