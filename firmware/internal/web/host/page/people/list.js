// Lists of people that can be searched.

/** @import { Person } from "../types.js" */
import { make } from "../dom.js";
import { button } from "../ui/actions.js";
import { hint, rowContent } from "../ui/players.js";
import { formatDuration, formatList, phrase } from "../words.js";

/** A list shows at most this many people. Typing finds the others. */
const maxListed = 60;

/**
 * Drops accents and case, so that "zoe" finds Zoë. It splits Korean syllables, so that a half-typed one finds its names.
 * @param {string} text
 */
function searchable(text) {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").trim().toLowerCase();
}

/**
 * Draws the people whose names contain the search text.
 * @param {Person[]} people
 * @param {string} search
 * @param {(person: Person) => HTMLElement} draw
 */
export function drawMatches(people, search, draw) {
  const matches = people.filter((person) => searchable(person.name).includes(searchable(search)));
  const elements = matches.slice(0, maxListed).map(draw);
  if (matches.length > maxListed) elements.push(hint(phrase("host.and-more", { n: matches.length - maxListed })));
  return elements;
}

/** @param {Person} person */
export function summarise({ games, wins, best_us, undrawable }) {
  const facts = games === 0 ? [phrase("host.no-games")] : [phrase("host.games", { n: games }), phrase("host.wins", { n: wins })];
  if (best_us) facts.push(formatDuration(best_us));
  const results = formatList(facts);
  return undrawable ? phrase("host.undrawable", { results, letters: undrawable }) : results;
}

/**
 * @param {Person} person
 * @param {(event: Event) => void} onTap
 */
export function personRow(person, onTap) {
  return button("row", onTap, ...rowContent(person, person.name, summarise(person)));
}

/** @param {string} label */
export function nameField(label) {
  const field = make("input");
  field.placeholder = label;
  field.dir = "auto";
  field.autocomplete = "off";
  field.setAttribute("aria-label", label);
  field.setAttribute("autocapitalize", "words");
  return field;
}
