// The More tab: folding panels, of which one is open at a time, and the power switch.

import { send } from "../api.js";
import { find } from "../dom.js";
import { refreshPictures } from "../pictures/panel.js";
import { refreshSettings } from "../settings/panel.js";
import { offerUndo } from "../settings/restore.js";
import { action } from "../ui/actions.js";
import { askFirst } from "../ui/sheet.js";
import { showSuccess } from "../ui/toast.js";
import { phrase } from "../words.js";
import { refreshAddresses, refreshServiceCode } from "./access.js";
import { beginButtonTest, endButtonTest, refreshButtonTest } from "./buttons.js";
import "./data.js";
import { checkHealth, refreshHealth } from "./health.js";
import { refreshOptions } from "./options.js";
import { refreshUsage } from "./usage.js";

/**
 * @typedef {object} Panel
 * @property {() => Promise<void>} [onOpen] the panel stays closed if this fails
 * @property {() => Promise<void> | void} [refresh] runs before the panel opens, and then while it is open
 * @property {() => Promise<void>} [onClose]
 */

/** @type {Record<string, Panel>} by the ID of the panel's details element */
const panels = {
  options: { refresh: refreshOptions },
  operator: { refresh: refreshSettings },
  "own-pictures": { refresh: refreshPictures },
  buttons: { onOpen: beginButtonTest, refresh: refreshButtonTest, onClose: endButtonTest },
  usage: { refresh: refreshUsage },
  doctor: { onOpen: checkHealth, refresh: refreshHealth },
  data: {},
  restoring: { onOpen: offerUndo },
  "service-code": { refresh: refreshServiceCode },
  phones: { refresh: refreshAddresses },
};

function openPanelIds() {
  return Object.keys(panels).filter((id) => find(`#${id}`).hasAttribute("open"));
}

/** @param {string} id */
async function togglePanel(id) {
  const openIds = openPanelIds();
  for (const openId of openIds) {
    find(`#${openId}`).removeAttribute("open");
    await panels[openId].onClose?.();
  }
  if (openIds.includes(id)) return;
  await panels[id].onOpen?.();
  await panels[id].refresh?.();
  find(`#${id}`).setAttribute("open", "");
  find(`#${id}`).scrollIntoView({ block: "nearest" });
}

export async function refreshMore() {
  for (const id of openPanelIds()) await panels[id].refresh?.();
}

async function powerOff() {
  await send("POST", "/power-off");
  showSuccess(phrase("host.powering-off"));
}

for (const id of Object.keys(panels)) find(`#${id} summary`).onclick = action(() => togglePanel(id));
find("#power-off").onclick = () => askFirst({ title: phrase("host.power-off"), text: phrase("host.power-off-is"), work: powerOff });
