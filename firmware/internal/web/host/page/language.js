// The page's language. The phone's own choice comes first, then a language that was chosen for the table, then the browser's.

import { find } from "./dom.js";
import codes from "./languages.js";
import { loadLanguage, saveLanguage } from "./memory.js";
import { refreshNow } from "./polling.js";
import { state } from "./state.js";
import { browserLanguage, phrase, setLanguage } from "./words.js";

const list = /** @type {HTMLSelectElement} */ (find("#language"));

function wantedLanguage() {
  const own = loadLanguage();
  if (codes.includes(own)) return own;
  return state.table.language_chosen ? state.table.language : browserLanguage();
}

/** @param {string} code */
function languageEntry(code) {
  const entry = new Option(phrase(`value.${code}`), code);
  entry.lang = code;
  return entry;
}

export async function refreshLanguage() {
  const changed = await setLanguage(wantedLanguage());
  if (changed) list.replaceChildren(...codes.map(languageEntry), new Option(phrase("value.auto"), ""));
  if (changed || list.value === "") list.value = document.documentElement.lang;
}

list.onchange = () => {
  saveLanguage(list.value);
  void refreshNow();
};
