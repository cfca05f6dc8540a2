// The shelf of games, and the select elements for the settings.

/** @import { Setting } from "./options.js" */
import { send } from "./connection.js";
import { pauseForPopup, playChosenGame } from "./controls.js";
import { find, findSelect, make } from "./dom.js";
import { optionEntries, settingGroups } from "./options.js";
import { closePopup, isPopupOpen, openPopup } from "./popups.js";
import { buildShelf, showOnShelf } from "./shelf.js";
import { phrase } from "./words.js";

const shelf = find("#shelf .shelf");

/** @type {Setting[]} */
let options = [];
/** Whether the shelf and the select elements have been made in the page's language. */
let isBuilt = false;

/** @param {string} key */
function selectFor(key) {
  return findSelect(`[data-option="${key}"]`);
}

/**
 * @param {string} option
 * @param {string} word
 */
function choose(option, word) {
  send({ type: "option", option, word });
  if (option === "rules") playChosenGame();
}

/** @param {Setting} option */
function settingRow({ key }) {
  const list = make("select");
  list.dataset.option = key;
  return make("label", make("span", phrase(`menu.${key}`)), list);
}

function build() {
  buildShelf(shelf, choose);
  const rows = find("#more-options");
  rows.replaceChildren();
  for (const { title, members } of settingGroups(options)) {
    const notInHeader = members.filter((option) => !selectFor(option.key));
    rows.append(make("section", make("h3", title), ...notInHeader.map(settingRow)));
  }
  isBuilt = true;
}

/**
 * Leaves a select element alone while it is right, because somebody may be choosing from it.
 * @param {Setting} option
 */
function showSetting(option) {
  const list = selectFor(option.key);
  const shown = [document.documentElement.lang, option.value, option.in_force, option.blocked].join();
  if (list.dataset.shown === shown && list.value === option.in_force) return;
  list.dataset.shown = shown;
  list.replaceChildren(...optionEntries(option));
}

/** @param {Setting[]} latest */
export function showOptions(latest) {
  options = latest;
  if (options.length === 0) return;
  if (!isBuilt) build();
  showOnShelf(shelf, options);
  const settings = settingGroups(options).flatMap((group) => group.members);
  settings.forEach(showSetting);
}

export function relabelOptions() {
  isBuilt = false;
  showOptions(options);
}

find("nav").onchange = (event) => {
  const list = /** @type {HTMLSelectElement} */ (event.target);
  choose(list.dataset.option ?? "", list.value);
};

for (const [opener, popup] of [[find("#games"), find("#shelf")], [find("#more"), find("#options")]]) {
  opener.onclick = () => {
    if (isPopupOpen(popup)) {
      closePopup();
      return;
    }
    pauseForPopup();
    openPopup(popup, opener);
  };
}
