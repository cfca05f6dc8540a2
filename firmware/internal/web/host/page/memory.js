// What the page remembers across a reload.
//
// The tab's history entry holds it, because no privacy setting blocks the history. Local storage is used
// for the key and the language as well where the browser allows it, so that a new tab needs no new scan.

/** @type {{tab?: string, key?: string, language?: string}} */
const remembered = { ...history.state };

/** Removes the fragment, which may hold a key, from the address. */
export function cleanAddress() {
  history.replaceState(remembered, "", location.pathname);
}

function save() {
  history.replaceState(remembered, "");
}

export function loadTab() {
  return remembered.tab;
}

/** @param {string} name */
export function saveTab(name) {
  remembered.tab = name;
  save();
}

/** @param {"key" | "language"} name */
function load(name) {
  try {
    return remembered[name] ?? localStorage.getItem(name) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {"key" | "language"} name
 * @param {string} value
 */
function store(name, value) {
  try {
    localStorage.setItem(name, value);
    delete remembered[name]; // all tabs follow the stored value when one of them changes it
  } catch {
    remembered[name] = value;
  }
  save();
}

/** Returns the key of the table's API, or "" if this phone has none. */
export function loadKey() {
  return load("key");
}

/** @param {string} key */
export function saveKey(key) {
  store("key", key);
}

/** Returns the language that was chosen on this phone, or "". */
export function loadLanguage() {
  return load("language");
}

/** @param {string} code */
export function saveLanguage(code) {
  store("language", code);
}
