// The shelf of games on the Table tab. It asks the table for news only while it is unfolded.

import { get, send } from "../api.js";
import { find } from "../dom.js";
import { buildShelf, showOnShelf } from "../shelf.js";
import { state } from "../state.js";
import { action } from "../ui/actions.js";

const panel = find("#games");
const shelf = find(".shelf", panel);
let builtInLanguage = "";

/**
 * @param {string} key
 * @param {string} value
 * @param {Event} event
 */
function choose(key, value, event) {
  action(() => send("PUT", `/options/${key}`, { value }))(event);
}

async function draw() {
  const { options } = await get("/options");
  if (builtInLanguage !== document.documentElement.lang) buildShelf(shelf, choose);
  builtInLanguage = document.documentElement.lang;
  showOnShelf(shelf, options);
  find(".hint", panel).hidden = state.table.game === "none";
}

export async function refreshGames() {
  if (panel.hasAttribute("open")) await draw();
}

async function toggle() {
  const opens = !panel.hasAttribute("open");
  if (opens) await draw();
  panel.toggleAttribute("open", opens);
  if (opens) panel.scrollIntoView({ block: "start" });
}

find("summary", panel).onclick = action(toggle);
