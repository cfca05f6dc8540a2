// The settings behind the shelf: their groups, and the entries of their select elements.

import codes from "./languages.js";
import { hasPhrase, phrase } from "./words.js";

/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} group the key of the menu that has it
 * @property {string} value what was chosen, which may be auto
 * @property {string} in_force what the next game would really have
 * @property {string[]} choices
 * @property {string[]} [blocked] the choices that another option overrides at present
 */

/** The value of an option that is left to the game. */
export const auto = "auto";

/**
 * Sorts the options that are not on the shelf into their groups.
 * @param {Setting[]} options
 */
export function settingGroups(options) {
  const groups = new Set(options.map((option) => option.group));
  groups.delete("shelf");
  return [...groups].map((group) => ({
    title: phrase(`menu.${group}`),
    members: options.filter((option) => option.group === group),
  }));
}

/**
 * Translates the value of an option. A number, or a value without a phrase, stays as it is.
 * @param {string} value
 */
function label(value) {
  const id = { on: "page.on", off: "page.off" }[value] ?? `value.${value}`;
  return hasPhrase(id) ? phrase(id) : value;
}

/**
 * Makes the entries of an option's select element, with the value in force selected. Once somebody has chosen
 * a value, a last entry leaves the option to the game again. A config file can set a value that is not
 * among the choices, such as 7 minutes. That value is shown, but cannot be chosen again.
 * @param {Setting} option
 */
export function optionEntries({ key, value, in_force, choices, blocked = [] }) {
  const values = new Set([...choices, in_force]);
  const canBeAuto = values.delete(auto);
  const entries = [...values].map((each) => {
    const entry = new Option(label(each), each, false, each === in_force);
    if (codes.includes(each)) entry.lang = each; // each language is listed in its own name
    entry.disabled = !choices.includes(each) || blocked.includes(each);
    return entry;
  });
  if (canBeAuto && value !== auto && !blocked.includes(auto)) entries.push(new Option(phrase(key === "language" ? "value.auto" : "games.usual"), auto));
  return entries;
}
