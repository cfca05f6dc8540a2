// Each seat's bell, flip button, lamp and name plate.

/** @import { Seat, State } from "./protocol.js" */
import { find, setText, styled } from "./dom.js";
import { keyCap, keys, readLayout } from "./keyboard.js";
import { placeOver } from "./screen.js";
import { buttonName, isolate, phrase } from "./words.js";

/** The player of a seat at which the table only flips cards, in a sprint. */
const dealer = "table";

const farSeats = [3, 4, 5];

const seats = [1, 2, 3, 4, 5, 6].map((number) => {
  const template = /** @type {HTMLTemplateElement} */ (find("#seat"));
  const place = find(".seat", document.importNode(template.content, true));
  place.classList.add(`seat-${number}`);
  for (const kind of ["bell", "flip"]) {
    const button = find(`.${kind}`, place);
    button.id = kind + number;
    button.dataset.button = button.id;
  }
  find(".dome", place).dataset.seat = String(number);
  const pile = styled("div.pile");
  pile.id = `pile${number}`;
  pile.dataset.button = `flip${number}`;
  find(farSeats.includes(number) ? "#far" : "#near").append(place);
  find("#picture").append(pile);
  return { place, pile };
});

/** Writes on each button which key presses it. */
export async function labelKeys() {
  await readLayout();
  for (const button of Object.keys(keys)) {
    const cap = keyCap(button);
    find(`#${button} kbd`).textContent = cap;
    find(`#${button}`).setAttribute("aria-label", `${buttonName(button)}, ${cap}`);
  }
}

/** @param {string[]} wired the buttons that the wiring has */
export function enableButtons(wired) {
  for (const button of Object.keys(keys)) find(`#${button}`).toggleAttribute("disabled", !wired.includes(button));
  find("#menu-corner").hidden = !wired.includes("menu");
}

/** @param {number} number */
export function hasBell(number) {
  return !find(`#bell${number}`).hasAttribute("disabled");
}

/** @param {number[]} numbers the seats that are played with a gamepad */
export function showPads(numbers) {
  seats.forEach(({ place }, i) => place.classList.toggle("has-pad", numbers.includes(i + 1)));
}

/**
 * @param {Seat} seat
 * @param {number} number
 * @returns {string}
 */
export function seatName(seat, number) {
  if (seat.player === dealer) return phrase("page.computer");
  const isComputer = seat.player !== "" && seat.player !== "human";
  return isComputer ? phrase(`character.${number}`) : seat.name || phrase(`seat.${number}`);
}

/**
 * @param {Seat} seat
 * @param {number} number
 * @param {boolean} inLobby
 * @returns {string}
 */
function describeSeat(seat, number, inLobby) {
  if (seat.fault) return phrase(seat.fault === "stuck" ? "page.stuck" : "page.noisy");
  if (seat.booked) return phrase("page.booked");
  if (seat.joining) return phrase("page.ring-again");
  if (seat.winner) return phrase("page.winner");
  if (seat.out) return phrase("page.out");
  if (seat.sits_out) return phrase("page.sits-out");
  if (seat.ready) return phrase("page.ready");
  if (!seat.player && !hasBell(number)) return phrase("page.no-bell");
  if (!seat.player) return phrase(inLobby ? "page.ring-to-join" : "page.free");
  if (seat.player === dealer) return phrase("page.deals");
  if (seat.player !== "human") return phrase(`value.${seat.player}`);
  if (seat.locked) return phrase("page.locked");
  return phrase(seat.no_cards ? "page.no-cards" : "page.human");
}

/**
 * @param {Seat[]} states
 * @param {boolean} inLobby
 */
export function showSeats(states, inLobby) {
  states.forEach((seat, i) => {
    const { place, pile } = seats[i];
    const computer = seat.player !== "" && seat.player !== "human";
    place.classList.toggle("empty", !seat.player);
    place.classList.toggle("computer", computer);
    place.classList.toggle("no-bell", !hasBell(i + 1));
    place.classList.toggle("disabled", seat.out || seat.locked);
    place.classList.toggle("highlighted", seat.winner || seat.ready);
    place.classList.toggle("faulty", seat.fault !== "");
    const name = seatName(seat, i + 1);
    setText(find(".plate b", place), `${i + 1}\u00a0${isolate(name)}`);
    find(".plate b", place).classList.toggle("long", name.length > 10);
    setText(find(".plate span", place), describeSeat(seat, i + 1, inLobby));
    placeOver(pile, seat.pile);
    const [left, , width] = seat.pile;
    if (width > 0) place.style.setProperty("--pile-order", String(Math.round(100 * left)));
  });
}

/**
 * While nobody plays, the screen shows a large bell and asks for a ring. So a click on the screen is one.
 * @param {State} state
 */
export function inviteToRing(state) {
  const isIdle = !state.in_game && !state.in_lobby && state.seats.every((seat) => seat.player !== "human");
  if (isIdle) find("#picture").dataset.button = "bell1";
  else delete find("#picture").dataset.button;
}

/** @param {boolean[]} lamps */
export function showLamps(lamps) {
  lamps.forEach((lit, i) => seats[i].place.classList.toggle("lit", lit));
}
