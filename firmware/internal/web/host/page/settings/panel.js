// The panel of the config's keys that a host can change. Each row says where its value comes from.

/** @import { TableSetting } from "../records.js" */
/** @import { Form } from "./forms.js" */
import { send } from "../api.js";
import { find, make, styled } from "../dom.js";
import { onlyOnChange, seatsWithBells } from "../state.js";
import { button } from "../ui/actions.js";
import { phrase } from "../words.js";
import { describeSource, edit } from "./editor.js";
import { fixedForms, restoredForm, seatNameForm } from "./forms.js";

/**
 * @param {TableSetting} setting
 * @param {Form} form
 */
function settingRow(setting, form) {
  const about = styled("span.about", make("span", form.name), make("bdi", form.show(setting.value)), make("small", describeSource(setting)));
  if (setting.undrawable) about.append(styled("small.problem", phrase("host.undrawable", { letters: setting.undrawable })));
  const row = button(`row.${setting.source}`, () => edit(setting, form), about);
  row.setAttribute("name", setting.key);
  return row;
}

const draw = onlyOnChange((/** @type {TableSetting[]} */ settings) => {
  const forms = fixedForms(settings);
  for (const { seat } of seatsWithBells()) forms.set(`seat.${seat}.name`, seatNameForm(seat));
  // A backup can bring any key of its config. The host must see those too, and be able to take them back.
  for (const { key, source } of settings) {
    if (source === "backup" && !forms.has(key)) forms.set(key, restoredForm(key));
  }
  const rows = [...forms].flatMap(([key, form]) => settings.filter((setting) => setting.key === key).map((setting) => settingRow(setting, form)));
  find("#operator .content").replaceChildren(...rows);
});

export async function refreshSettings() {
  const [{ settings }, { code, source }] = await Promise.all([send("GET", "/settings"), send("GET", "/service-code")]);
  draw([...settings, { key: "operator.code", value: code, source, configured: "" }]);
}
