// What stands above every tab: the controls of the running game, and the warning that the table cannot save.

import { send } from "./api.js";
import { find, setText } from "./dom.js";
import { state } from "./state.js";
import { action } from "./ui/actions.js";
import { keepFocus } from "./ui/focus.js";
import { askFirst } from "./ui/sheet.js";
import { phrase } from "./words.js";

const notSavingPhrases = {
  "disk-full": "host.disk-full",
  "read-only": "host.disk-read-only",
  "in-use": "host.disk-in-use",
  "newer-format": "host.disk-newer-format",
  failed: "host.disk-failed",
};

export function refreshHeader() {
  const { game, not_saving } = state.table;
  keepFocus(() => {
    find("#pause").hidden = game !== "playing";
    find("#resume").hidden = game !== "paused";
    find("#endings").hidden = game !== "paused";
  });
  find("#not-saving").hidden = !not_saving;
  setText(find("#not-saving span"), not_saving ? phrase(notSavingPhrases[not_saving]) : "");
}

find("#pause").onclick = action(() => send("POST", "/pause"));
find("#resume").onclick = action(() => send("POST", "/resume"));
find("#finish").onclick = () => askFirst({
  title: phrase("confirm.finish-game"),
  text: phrase("loss.finish-game"),
  answer: phrase("menu.finish"),
  style: "primary",
  work: () => send("POST", "/game/finish"),
  isOutdated: () => state.table.game !== "paused",
});
find("#end-game").onclick = () => askFirst({
  title: phrase("menu.quit"),
  text: phrase("host.quit-is"),
  work: () => send("DELETE", "/game"),
  isOutdated: () => state.table.game !== "paused",
});
