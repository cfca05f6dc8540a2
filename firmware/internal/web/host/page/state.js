// The latest state of the table and its people, which every tab reads.

/** @import { Person, Table } from "./types.js" */
import { get } from "./api.js";
import { keepFocus } from "./ui/focus.js";
import { isPressing } from "./ui/pressing.js";
import { locale } from "./words.js";

export const state = {
  /** @type {Table} */
  table: { game: "none", kiosk: false, clock_known: true, language: "", language_chosen: false, calm: false, seats: [], pictures: [], revision: "" },
  /** @type {Person[]} sorted by name */
  people: [],
};

let sortedFor = "";

export async function loadState() {
  const table = await get("/table");
  if (table.revision !== state.table.revision) {
    const { people } = await get("/people");
    state.people = people;
    sortedFor = "";
  }
  state.table = table;
}

/** Puts the people in the order of the page's language. */
export function sortPeople() {
  if (sortedFor === locale()) return;
  sortedFor = locale();
  const collator = new Intl.Collator(sortedFor, { numeric: true });
  state.people.sort((a, b) => collator.compare(a.name, b.name));
}

/** @param {number} id */
export function findPerson(id) {
  return state.people.find((person) => person.id === id);
}

export function seatsWithBells() {
  return state.table.seats.filter((seat) => seat.bell);
}

/**
 * Wraps a drawing function so that it runs only if its data, the table or the language has changed. An element that is
 * replaced under a finger or a key would lose the press, so the drawing waits for a refresh after that. The keyboard's focus outlasts it.
 * @template Data
 * @param {(data: Data) => void} draw
 * @returns {(data: Data) => void}
 */
export function onlyOnChange(draw) {
  let drawn = "";
  return (data) => {
    if (isPressing()) return;
    const latest = JSON.stringify([data, state.table, document.documentElement.lang]);
    if (latest !== drawn) keepFocus(() => draw(data));
    drawn = latest;
  };
}
