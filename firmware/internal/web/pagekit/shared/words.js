// The pages' phrases, which come from the same catalogues as the screen's.

import { assetURL } from "./assets.js";
import { setText } from "./dom.js";
import codes from "./languages.js";

/** Hebrew, Arabic and the other scripts that run from right to left. */
const rightToLeft = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** @type {Record<string, string | Record<string, string>>} each phrase's text or plural forms, by its ID */
let catalogue = {};
/** The language of the catalogue, and the language that was asked for last. */
let loaded = "";
let wanted = "";
/** Making these takes far longer than using them. */
let formats = makeFormats();
let fruitIsReplaced = false;

/**
 * Says whether the table shows the host's own pictures. Phrases then stop speaking of fruit, as on its screen.
 * @param {boolean} replaced
 */
export function setFruitReplaced(replaced) {
  fruitIsReplaced = replaced;
}

/** @param {string} tag such as "de-AT" */
function codeOf(tag) {
  return tag.toLowerCase().split("-")[0];
}

/** Returns the first of the browser's languages that has a catalogue, or else English. */
export function browserLanguage() {
  return navigator.languages.map(codeOf).find((code) => codes.includes(code)) ?? codes[0];
}

/** Returns the locale for Intl: the page's language, with the region that the browser names for it. */
export function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => /^[a-z]+-([a-z]{2}|\d{3})$/i.test(tag) && codeOf(tag) === lang) ?? lang;
}

function makeFormats() {
  return {
    plural: new Intl.PluralRules(locale()),
    number: new Intl.NumberFormat(locale()),
    tenths: new Intl.NumberFormat(locale(), { minimumFractionDigits: 1, useGrouping: false }),
    list: new Intl.ListFormat(locale(), { style: "narrow" }),
  };
}

/** @param {number} number */
export function formatNumber(number) {
  return formats.number.format(number);
}

/** @param {string[]} items */
export function formatList(items) {
  return formats.list.format(items.map(isolate));
}

/**
 * Keeps a name that runs from right to left from reordering the text around it, as a bdi element would.
 * @param {string} text
 */
export function isolate(text) {
  return rightToLeft.test(text) ? `\u2068${text}\u2069` : text;
}

/** @param {string} id */
export function hasPhrase(id) {
  return id in catalogue;
}

/**
 * Returns a phrase in the page's language, or its ID if there is no such phrase.
 * @param {string} id the phrase's section and key, such as "page.party"
 * @param {Record<string, string | number>} [values] fill in the names in braces; n also chooses the plural form
 */
export function phrase(id, values = {}) {
  const reworded = fruitIsReplaced ? catalogue[`no-fruit.${id}`] : undefined;
  const forms = reworded ?? catalogue[id] ?? id;
  const text = typeof forms === "string" ? forms : forms[formats.plural.select(Number(values.n))] ?? forms.other;
  return text.replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? formatNumber(value) : isolate(value);
  });
}

/**
 * Loads a language, and translates the page's HTML. data-word names an element's text, and data-label its accessible
 * name and tooltip. If the server does not answer, it throws and the page stays as it is.
 * @param {string} code
 * @returns {Promise<boolean>} whether the page's language has changed
 */
export async function setLanguage(code) {
  wanted = code;
  if (code === loaded) return false;
  const response = await fetch(assetURL(`languages/${code}.json`));
  const phrases = await response.json();
  if (code !== wanted || code === loaded) return false; // another call has overtaken this one
  catalogue = phrases;
  loaded = code;
  document.documentElement.lang = code;
  formats = makeFormats();
  for (const element of document.querySelectorAll("[data-word]")) {
    setText(element, phrase(element.getAttribute("data-word") ?? ""));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = phrase(element.getAttribute("data-label") ?? "");
    element.setAttribute("aria-label", label);
    element.setAttribute("title", label);
  }
  return true;
}

/** @param {string} button bell1 to bell6, flip1 to flip6, or menu */
export function buttonName(button) {
  const kind = button.slice(0, 4);
  const seat = button.slice(4);
  return `${phrase(`button.${kind}`)} ${seat}`.trim();
}

/**
 * Formats a time as the table's screen does. Any human reaction is in whole milliseconds, and is never rounded up.
 * @param {number} micros
 * @returns {string}
 */
export function formatDuration(micros) {
  if (micros < 0) return `−${formatDuration(-micros)}`;
  if (micros < 1000) return `${micros}\u00a0µs`;
  if (micros < 10_000) return `${formats.tenths.format(Math.trunc(micros / 100) / 10)}\u00a0ms`;
  if (micros < 10_000_000) return `${Math.trunc(micros / 1000)}\u00a0ms`;
  return `${formats.tenths.format(Math.trunc(micros / 100_000) / 10)}\u00a0s`;
}

/**
 * Formats how far a ring was behind the deciding ring, as the table's screen does.
 * @param {number} micros
 */
export function formatMargin(micros) {
  if (micros === 0) return phrase("race.tied");
  return micros < 0 ? formatDuration(micros) : `+${formatDuration(micros)}`;
}
