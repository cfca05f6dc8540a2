// How each setting is named, shown and changed.

/** @import { TableSetting } from "../records.js" */
import { make, styled } from "../dom.js";
import { button } from "../ui/actions.js";
import { seatName } from "../ui/players.js";
import { sheetAction } from "../ui/sheet.js";
import { formatNumber, phrase } from "../words.js";
import { logoControls } from "./logo.js";

/** @typedef {(value: string) => Promise<void>} Save */

/**
 * @typedef {object} Form
 * @property {string} name
 * @property {string} help says what the setting does, and which values it takes
 * @property {(value: string) => string} show
 * @property {(value: string, save: Save) => HTMLElement[]} controls
 * @property {boolean} [isSecret] is true if the table does not tell the config's value
 */

const volumes = [100, 80, 60, 40, 20, 10, 0];

/** @param {string} value */
function textOrNone(value) {
  return value || phrase("operating.none");
}

/** @param {boolean} on */
function onOrOff(on) {
  return phrase(on ? "page.on" : "page.off");
}

/**
 * @param {string} label
 * @param {string} value
 * @param {Record<string, string>} [attributes]
 */
function field(label, value, attributes = {}) {
  const input = make("input");
  for (const [name, text] of Object.entries({ autocomplete: "off", dir: "auto", "aria-label": label, ...attributes })) input.setAttribute(name, text);
  input.value = value;
  return input;
}

/**
 * @param {HTMLElement} fields
 * @param {() => Promise<void>} work
 */
function withSaveButton(fields, work) {
  const saveButton = make("button", phrase("host.save"));
  saveButton.className = "wide primary save";
  const form = make("form", fields, saveButton);
  form.onsubmit = sheetAction(work);
  return form;
}

/**
 * @param {string} name
 * @param {string} help
 * @param {Record<string, string>} [attributes] of the field
 * @returns {Form}
 */
function textForm(name, help, attributes) {
  /** @type {Form["controls"]} */
  const controls = (value, save) => {
    const input = field(name, value, attributes);
    return [withSaveButton(input, () => save(input.value))];
  };
  return { name, help, show: textOrNone, controls };
}

/**
 * @param {string} name
 * @param {string} help
 * @param {string} on the value that shows as on
 * @returns {Form}
 */
function switchForm(name, help, on) {
  /** @type {Form["controls"]} */
  const controls = (value, save) => {
    const label = phrase(value === on ? "operating.switch-off" : "operating.switch-on");
    return [button("wide.primary.save", sheetAction(() => save(String(value !== "true"))), label)];
  };
  return { name, help, show: (value) => onOrOff(value === on), controls };
}

/**
 * @param {string} name
 * @returns {Form}
 */
function volumeForm(name) {
  /** @type {Form["controls"]} */
  const controls = (_, save) => [
    styled("div.volumes", ...volumes.map((volume) => button("volume", sheetAction(() => save(String(volume))), formatNumber(volume)))),
  ];
  return { name, help: phrase("operating.volume-is"), show: (value) => formatNumber(Number(value)), controls };
}

/** @type {Form["controls"]} */
function hoursControls(value, save) {
  const times = (value || "22:00-07:00").split("-");
  const names = [phrase("operating.from"), phrase("operating.until")];
  const inputs = names.map((name, index) => field(name, times[index], { type: "time", required: "" }));
  const labels = names.map((name, index) => make("label", name, inputs[index]));
  const form = withSaveButton(styled("div.hours-range", ...labels), () => save(inputs.map((input) => input.value).join("-")));
  return value ? [form, button("wide.remove", sheetAction(() => save("")), phrase("operating.switch-off"))] : [form];
}

/** @returns {Form} */
function zoneForm() {
  const form = textForm(phrase("operating.zone"), phrase("operating.zone-is"), { autocapitalize: "words", spellcheck: "false" });
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return {
    ...form,
    show: (value) => value || phrase("operating.usual-zone"),
    controls: (value, save) => [
      ...form.controls(value, save),
      button("wide.own-zone", sheetAction(() => save(zone)), phrase("operating.phones-zone", { zone })),
    ],
  };
}

/**
 * Returns the forms that every table has, by the config's keys, in the order of the panel.
 * @param {TableSetting[]} settings
 * @returns {Map<string, Form>}
 */
export function fixedForms(settings) {
  const code = settings.find((setting) => setting.key === "operator.code")?.value ?? "";
  const showLogo = (/** @type {string} */ value) => phrase(value ? "operating.a-picture" : "operating.none");
  return new Map([
    ["kiosk.enabled", switchForm(phrase("operating.kiosk"), phrase("operating.kiosk-is", { code }), "true")],
    ["operator.code", { ...textForm(phrase("host.service-code"), phrase("operating.code-is"), { inputmode: "numeric" }), isSecret: true }],
    ["operator.title", textForm(phrase("operating.title"), phrase("operating.title-is"))],
    ["operator.logo", { name: phrase("operating.logo"), help: phrase("operating.logo-is"), show: showLogo, controls: logoControls }],
    ["sound.mute", switchForm(phrase("menu.sound"), phrase("operating.sound-is"), "false")],
    ["sound.volume", volumeForm(phrase("menu.volume"))],
    ["operator.quiet_hours", {
      name: phrase("operating.quiet-hours"), help: phrase("operating.quiet-hours-is"),
      show: (value) => value.replace("-", "–") || onOrOff(false), controls: hoursControls,
    }],
    ["operator.quiet_volume", volumeForm(phrase("operating.quiet-volume"))],
    ["operator.time_zone", zoneForm()],
  ]);
}

/** @param {number} seat */
export function seatNameForm(seat) {
  return textForm(phrase("operating.seat-name", { seat: seatName(seat) }), phrase("operating.seat-name-is"), { autocapitalize: "words" });
}

/**
 * @param {string} key
 * @returns {Form}
 */
export function restoredForm(key) {
  return { name: phrase("operating.key", { key }), help: phrase("operating.key-is"), show: textOrNone, controls: () => [] };
}
