// The simulator's page. It shows what the table sends and reports keys, touches and gamepads; it knows no rule of the game.

/** @import { Parts, State, Update } from "./protocol.js" */
import { assetURL } from "./assets.js";
import { connect } from "./connection.js";
import { showControls } from "./controls.js";
import { find } from "./dom.js";
import "./fullscreen.js";
import { releaseAll } from "./input.js";
import { reportView } from "./layout.js";
import { relabelOptions, showOptions } from "./menus.js";
import { showNames } from "./names.js";
import { narrate } from "./narration.js";
import { followSeats } from "./pad-seats.js";
import "./pads.js";
import { showRule } from "./rule.js";
import { paint, setUpScreen } from "./screen.js";
import { enableButtons, inviteToRing, labelKeys, showLamps, showSeats } from "./seats.js";
import { playSamples, playTones, setSoft, silence } from "./sound.js";
import { browserLanguage, setFruitReplaced, setLanguage } from "./words.js";
import { clearEvents, logEvents } from "./workbench/events.js";
import { setUpFaults, showFaults } from "./workbench/faults.js";
import { setUpPhotoFinish, showPhotoFinish } from "./workbench/photo-finish.js";
import { showRace } from "./workbench/race.js";

/** @type {Parts} */
let parts = { width: 0, height: 0, buttons: [], usb: [], sample_rate: 0 };

/** @type {State | undefined} */
let latestState;

/** Makes again everything that has words in it. */
function relabel() {
  void labelKeys();
  relabelOptions();
  setUpFaults(parts);
  setUpPhotoFinish(parts);
}

/** @param {string} language is empty if none has been chosen */
async function useLanguage(language) {
  // If the table has gone, its next state tries again.
  const changed = await setLanguage(language || browserLanguage()).catch(() => false);
  if (!changed) return;
  relabel();
  if (latestState) showState(latestState);
}

/** @param {State} state */
function showState(state) {
  latestState = state;
  setSoft(state.calm);
  setFruitReplaced(state.own_pictures);
  showSeats(state.seats, state.in_lobby);
  inviteToRing(state);
  followSeats(state);
  showControls(state);
  showNames(state.names);
  showPhotoFinish(state);
  showRace(state);
  showRule(state);
  find("#offline").hidden = true;
}

/** @param {Update} update */
function onUpdate(update) {
  if (update.parts) {
    parts = update.parts;
    setUpScreen(parts);
    enableButtons(parts.buttons);
    clearEvents();
  }
  if (update.tones) playTones(update.tones);
  if (update.state) {
    if (update.parts) relabel();
    showState(update.state);
    void useLanguage(update.state.language);
  }
  if (update.narration) narrate(update.narration);
  if (update.options) showOptions(update.options);
  if (update.lamps) showLamps(update.lamps);
  if (update.faults) showFaults(update.faults);
  if (update.events) logEvents(update.events);
  if (update.parts) reportView(); // only now do the controls have their size
}

function onLost() {
  latestState = undefined;
  releaseAll();
  silence();
  find("#offline").hidden = false;
}

/** The grain is drawn once into a small canvas. As a CSS background it would be computed at every repaint. */
function drawWoodGrain() {
  const canvas = /** @type {HTMLCanvasElement} */ (find("#wood"));
  const grain = new Image();
  grain.onload = () => canvas.getContext("2d")?.drawImage(grain, 0, 0);
  grain.src = assetURL("wood.svg");
}

drawWoodGrain();
void useLanguage("").then(() => {
  connect({ onUpdate, onPixels: paint, onSamples: (samples) => playSamples(samples, parts.sample_rate), onLost });
});

const workbench = find("#workbench");
workbench.ontoggle = () => document.body.classList.toggle("workbench-open", workbench.hasAttribute("open"));
addEventListener("focus", labelKeys); // the keyboard's layout may have been switched meanwhile
