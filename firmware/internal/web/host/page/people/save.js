// Adding and changing people.

/** @import { Person } from "../types.js" */
import { isDoneButUnsaved, Refusal, send } from "../api.js";
import { describeFailure } from "../ui/actions.js";
import { showProblem } from "../ui/toast.js";
import { phrase } from "../words.js";

/** @param {Person} person */
function warnIfUndrawable(person) {
  if (person.undrawable) showProblem(phrase("host.saved-undrawable", { letters: person.undrawable }));
  return person;
}

/** @param {string} name */
export async function addPerson(name) {
  return warnIfUndrawable(await send("POST", "/people", { name }));
}

/**
 * @param {number} id
 * @param {{name: string, picture: string}} fields
 */
export async function changePerson(id, fields) {
  return warnIfUndrawable(await send("PUT", `/people/${id}`, fields));
}

/**
 * Splits pasted text into names, one for each line that is not blank. The lines of a list lose their
 * bullets, numbers and trailing commas, and a spreadsheet's columns are joined.
 * @param {string} text
 */
export function splitNames(text) {
  const lines = text.split(/[\n\r\v\u0085\u2028\u2029]/).filter((line) => line.trim() !== "");
  if (lines.length < 2) return lines;
  const withoutMarkers = lines.map((line) => line.replace(/^\s*(?:[-*–]\s|[•◦・]|\d+(?:[.)]\s|[、．]))|[,;、，；]\s*$/g, ""));
  return withoutMarkers.map((line) => line.replace(/\s+/g, " ").trim());
}

/**
 * Adds one person after another. A name that the table refuses does not stop the others. Any other failure does.
 * @param {string[]} names
 */
export async function addPeople(names) {
  /** @type {{name: string, reason: string}[]} */
  const problems = [];
  /** @type {string[]} */
  const notAdded = [];
  for (const [index, name] of names.entries()) {
    try {
      await addPerson(name);
    } catch (error) {
      problems.push({ name, reason: describeFailure(error) });
      if (!isDoneButUnsaved(error)) notAdded.push(name);
      const onlyThisName = error instanceof Refusal && [400, 413].includes(error.status);
      if (!onlyThisName) return { problems, notAdded: [...notAdded, ...names.slice(index + 1)] };
    }
  }
  return { problems, notAdded };
}
