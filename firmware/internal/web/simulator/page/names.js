// The fields in which players put their names to their seats, so that wins and records follow them.

import { send } from "./connection.js";
import { find, make } from "./dom.js";
import { phrase } from "./words.js";

const seats = 6;
/** The table's own limit. It does not count accents and other marks. */
const maxNameLength = 24;

/** @param {number} seat */
function makeField(seat) {
  const field = make("input");
  field.id = `name${seat}`;
  field.dir = "auto";
  field.maxLength = 3 * maxNameLength; // in UTF-16 units, and short enough for one request
  field.autocomplete = "off";
  field.onchange = (event) => {
    event.stopPropagation(); // menus.js would take this for the change of an option
    if (field.reportValidity()) send({ type: "name", seat, word: field.value });
  };
  field.oninput = () => {
    const letters = [...field.value.trim().normalize().replace(/\p{M}/gu, "")];
    field.setCustomValidity(letters.length > maxNameLength ? phrase("refusal.long-name") : "");
  };
  const colour = make("span");
  colour.dataset.word = `seat.${seat}`;
  find("#names").append(make("label", colour, field));
  return field;
}

const fields = Array.from({ length: seats }, (_, i) => makeField(i + 1));

/**
 * Leaves a field alone while somebody types in it.
 * @param {string[]} names
 */
export function showNames(names) {
  fields.forEach((field, i) => {
    field.placeholder = phrase("page.guest");
    if (field !== document.activeElement) field.value = names[i];
  });
}
