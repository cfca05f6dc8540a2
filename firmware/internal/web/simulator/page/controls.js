// The buttons that start or pause a game or switch the counting aid, and the question before a running game is ended.

/** @import { State } from "./protocol.js" */
import { send } from "./connection.js";
import { find, findSelect, setPressed } from "./dom.js";
import { focusBells } from "./keyboard.js";
import { freeSeatsForDuel } from "./pad-seats.js";
import { closePopup, isPopupOpen, openPopup } from "./popups.js";
import { phrase } from "./words.js";

const question = find("#question");
const pauseButton = find("#pause");
let inGame = false;
let paused = false;

/** @param {State} state */
export function showControls(state) {
  const wasInGame = inGame;
  inGame = state.in_game;
  paused = state.paused;
  if (!inGame) closeQuestion();
  if (!wasInGame && isPopupOpen()) pauseForPopup(); // the lobby's countdown has run out
  find("nav").hidden = state.kiosk;
  find("#aid-corner").hidden = state.kiosk;
  find("#next-game").hidden = !inGame;
  setPressed(find("#aid"), state.aid);
  document.body.classList.toggle("in-game", inGame);
  document.body.classList.toggle("sprint", state.rule === "sprint");
  pauseButton.toggleAttribute("disabled", !inGame);
  pauseButton.classList.toggle("resumes", paused);
  pauseButton.title = phrase(paused ? "menu.resume" : "page.pause");
  pauseButton.setAttribute("aria-label", pauseButton.title);
}

export function isGameRunning() {
  return inGame;
}

/** Where the game fills the window, a popup covers cards. So it pauses the game. */
export function pauseForPopup() {
  if (inGame && document.documentElement.classList.contains("playing")) send({ type: "pause" });
}

export function closeQuestion() {
  closePopup(question);
}

/** @param {string} type "duel", "party" or "quiz" */
function start(type) {
  closeQuestion();
  focusBells();
  if (type === "duel") freeSeatsForDuel();
  send({ type, word: findSelect("#level").value });
}

/** @param {string} type */
function askToEndGame(type) {
  find("#end-game").onclick = () => start(type);
  // The question lies below the buttons, so that a double click cannot answer it.
  question.style.setProperty("--header-bottom", `${find("header").getBoundingClientRect().bottom + scrollY}px`);
  pauseForPopup();
  openPopup(question, find(`#${type}`));
  find("#play-on").focus();
}

/** @param {string} type */
function startOrAsk(type) {
  if (inGame) askToEndGame(type);
  else start(type);
}

function resume() {
  closeQuestion();
  focusBells();
  send({ type: "resume" });
}

/** Goes from the shelf to the lobby. */
export function playChosenGame() {
  closePopup();
  startOrAsk("party");
}

for (const type of ["duel", "party", "quiz"]) {
  find(`#${type}`).onclick = () => startOrAsk(type);
}
find("#play-on").onclick = resume;
pauseButton.onclick = () => (paused ? resume() : send({ type: "pause" }));
find("#aid").onclick = () => send({ type: "aid" });
