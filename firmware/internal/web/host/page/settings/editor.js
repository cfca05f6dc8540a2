// The sheet in which a setting is changed, or given back to the config.

/** @import { TableSetting } from "../records.js" */
/** @import { Form } from "./forms.js" */
import { Refusal, send } from "../api.js";
import { make, styled } from "../dom.js";
import { button } from "../ui/actions.js";
import { hint } from "../ui/players.js";
import { openSheet, sheetAction } from "../ui/sheet.js";
import { phrase } from "../words.js";

const sources = { config: "operating.from-config", table: "operating.from-table", chosen: "operating.chosen", backup: "operating.from-backup" };

/** @param {TableSetting} setting */
export function describeSource({ source }) {
  return phrase(sources[source]);
}

/**
 * @param {TableSetting} setting
 * @param {Form} form
 */
export function edit(setting, form) {
  const path = `/settings/${setting.key}`;

  /** @param {string} value */
  async function save(value) {
    try {
      await send("PUT", path, { value });
    } catch (error) {
      if (error instanceof Refusal && error.status === 400) error.message = form.help; // which says what the table takes
      throw error;
    }
  }

  const content = [make("p", form.help), ...form.controls(setting.value, save)];
  if (setting.source === "chosen" || setting.source === "backup") {
    content.push(button("wide.to-config", sheetAction(() => send("DELETE", path)), phrase("operating.to-config")));
    if (!form.isSecret) content.push(hint(phrase("operating.config-has", { value: form.show(setting.configured) })));
  }
  openSheet({ title: form.name, content: [styled("div.setting", ...content)] });
}
