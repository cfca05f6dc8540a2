// The People tab. Its one field searches the list, and adds a name or a pasted list of names.

import { isDoneButUnsaved } from "../api.js";
import { find, make, styled } from "../dom.js";
import { onlyOnChange, state } from "../state.js";
import { compositionEnded } from "../typing.js";
import { action } from "../ui/actions.js";
import { hint } from "../ui/players.js";
import { showProblem, showSuccess } from "../ui/toast.js";
import { phrase } from "../words.js";
import { editPerson } from "./editor.js";
import { drawMatches, personRow } from "./list.js";
import { addPeople, addPerson, splitNames } from "./save.js";

// An input element would run the lines of a pasted list together.
const field = /** @type {HTMLTextAreaElement} */ (find("#name"));
const addButton = find("#add button");
const maxFieldRows = 5;

const draw = onlyOnChange((/** @type {string} */ text) => {
  const names = splitNames(text);
  const isList = names.length > 1;
  field.placeholder = phrase("host.name");
  field.rows = Math.min(text.split("\n").length, maxFieldRows);
  addButton.textContent = isList ? phrase("host.add-all", { n: names.length }) : phrase("host.add");
  const search = isList ? "" : text;
  const rows = drawMatches(state.people, search, (person) => personRow(person, () => editPerson(person)));
  const emptyHint = hint(phrase(search ? "host.new-name" : "host.nobody"));
  find("#everybody").replaceChildren(rows.length > 0 ? styled("div.card", ...rows) : emptyHint);
});

export function refreshPeople() {
  draw(field.value);
}

/**
 * Takes what has been added out of the field, and keeps whatever the host has typed since.
 * @param {string} submitted
 * @param {string[]} remaining the names that were not added
 */
async function clearField(submitted, remaining) {
  if (field.value !== submitted) await compositionEnded();
  if (field.value.startsWith(submitted)) field.value = remaining.join("\n") + field.value.slice(submitted.length);
}

/** @param {string} text */
async function addOne(text) {
  try {
    const person = await addPerson(text.trim());
    void clearField(text, []);
    if (!person.undrawable) showSuccess(phrase("host.added", { name: person.name }));
  } catch (error) {
    if (isDoneButUnsaved(error)) void clearField(text, []);
    throw error;
  }
}

/** @param {string} text */
async function addList(text) {
  const names = splitNames(text);
  const { problems, notAdded } = await addPeople(names);
  void clearField(text, notAdded);
  const reasons = problems.map(({ name, reason }) => styled("p.finding.fault", make("bdi", name), make("small", reason)));
  find("#not-added").replaceChildren(...reasons);
  if (notAdded.length > 0) showProblem(phrase("host.added-some", { added: names.length - notAdded.length, rest: notAdded.length }));
  if (problems.length === 0) showSuccess(phrase("host.added-all", { n: names.length }));
}

field.oninput = refreshPeople;
// Enter adds the name. The Enter that confirms a syllable inserts no line break, which typing.js makes sure of.
field.addEventListener("beforeinput", (event) => {
  if (!["insertLineBreak", "insertParagraph"].includes(event.inputType)) return;
  event.preventDefault();
  addButton.click();
});
find("#add").onsubmit = action(() => {
  field.focus(); // guests come in groups
  find("#not-added").replaceChildren();
  return splitNames(field.value).length > 1 ? addList(field.value) : addOne(field.value);
});
