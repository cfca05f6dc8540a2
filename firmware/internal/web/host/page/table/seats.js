// The tiles that show who sits at each bell, and the sheet that changes it.

import { send } from "../api.js";
import { find, make } from "../dom.js";
import { pickPerson } from "../people/picker.js";
import { findPerson, onlyOnChange, seatsWithBells, state } from "../state.js";
import { button } from "../ui/actions.js";
import { portrait, rowContent, seatName, tileName } from "../ui/players.js";
import { askFirst, sheetAction } from "../ui/sheet.js";
import { phrase } from "../words.js";

/** @param {number} seat */
function pickOccupant(seat) {
  const duringGame = state.table.game !== "none";
  const title = phrase("host.who-sits", { seat: seatName(seat) });
  const guest = { id: 0, name: phrase("host.guest") };

  /** @param {{id: number}} person */
  const giveSeat = (person) => send("PUT", `/seats/${seat}`, { person: person.id });

  /** @param {string} name */
  const label = (name) => phrase(duringGame ? "host.seat-next-game" : "host.seat-now", { name, seat: seatName(seat) });

  /**
   * During a game nothing changes at the table, so the page first says what will happen.
   * @param {{id: number, name: string}} person
   */
  const handlerFor = (person) => {
    if (!duringGame) return sheetAction(() => giveSeat(person));
    const text = phrase("host.seat-next-game-is");
    return () => askFirst({ title, text, answer: label(person.name), style: "primary", work: () => giveSeat(person) });
  };

  const firstRow = button("row.guest", handlerFor(guest), ...rowContent({ seat }, guest.name));
  pickPerson({ title, handlerFor, firstRow, newName: { label, use: giveSeat } });
}

/** @type {(data: void) => void} */
export const drawSeats = onlyOnChange(() => {
  find("#seating").hidden = state.table.kiosk;
  find("#seating h2").textContent = phrase(state.table.game === "none" ? "host.seats" : "host.seats-next-game");
  const tiles = seatsWithBells().map(({ seat, person: id }) => {
    const person = findPerson(id);
    const name = tileName(person?.name ?? phrase("host.guest"));
    const face = portrait({ seat, picture: person?.picture });
    const tile = button(`seat.seat-${seat}`, () => pickOccupant(seat), face, name, make("small", seatName(seat)));
    tile.setAttribute("name", `seat-${seat}`);
    return tile;
  });
  find("#seats").replaceChildren(...tiles);
});
