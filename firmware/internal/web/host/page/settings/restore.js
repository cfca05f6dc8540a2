// The panel that restores a backup, or undoes the latest restore. Both first show what would come back.

/** @import { BackupContents } from "../records.js" */
import { request } from "../api.js";
import { find, make, styled } from "../dom.js";
import { formatDay } from "../history/lists.js";
import { action, button } from "../ui/actions.js";
import { hint } from "../ui/players.js";
import { closeSheet, openSheet, sheetAction } from "../ui/sheet.js";
import { showProblem, showSuccess } from "../ui/toast.js";
import { formatNumber, phrase } from "../words.js";

/** The table's limit. It would close the connection on a larger file, and a browser would then not show its answer. */
const maxBytes = 128 << 20;

const fileInput = /** @type {HTMLInputElement} */ (find("#backup-file"));
const pickButton = find("#pick-backup");
const undoButton = find("#undo-restore");

/** @param {BackupContents} contents */
function contentsTable({ people, games, tournaments, last_day, settings, pictures }) {
  const facts = [
    [phrase("host.people"), formatNumber(people)],
    [phrase("host.usage-games"), formatNumber(games)],
    [phrase("restoring.tournaments"), formatNumber(tournaments)],
    [phrase("restoring.last-day"), last_day && formatDay(last_day)],
    [phrase("operating.title"), settings?.["operator.title"]],
    [phrase("operating.kiosk"), settings?.["kiosk.enabled"] && phrase(settings["kiosk.enabled"] === "true" ? "page.on" : "page.off")],
    [phrase("operating.logo"), settings?.["operator.logo"] && phrase("operating.a-picture")],
    [phrase("own-pictures.title"), pictures > 0 ? formatNumber(pictures) : ""],
  ];
  return styled("table.contents", ...facts.flatMap(([name = "", value]) => (value ? [make("tr", make("th", name), make("td", make("bdi", value)))] : [])));
}

/**
 * @param {string} title
 * @param {BackupContents} contents
 * @param {() => Promise<unknown>} work
 */
function askToReplace(title, contents, work) {
  const replace = async () => {
    await work();
    undoButton.hidden = false;
    showSuccess(phrase("host.done"));
  };
  const content = [
    make("p", phrase(contents.settings ? "restoring.replaces" : "restoring.replaces-data")),
    contentsTable(contents),
    hint(phrase("restoring.keeps")),
    button("wide.yes.danger", sheetAction(replace), phrase("restoring.replace")),
    button("wide.no", closeSheet, phrase("host.cancel")),
  ];
  openSheet({ title, content });
}

async function previewFile() {
  const body = fileInput.files?.[0];
  if (!body) return;
  if (body.size > maxBytes) {
    showProblem(phrase("refusal.large-backup"));
    return;
  }
  pickButton.classList.add("busy");
  const response = await request("/restore/preview", { method: "POST", body }).finally(() => pickButton.classList.remove("busy"));
  askToReplace(phrase("restoring.title"), await response.json(), () => request("/restore", { method: "POST", body }));
}

/** @returns {Promise<BackupContents | undefined>} */
async function readUndo() {
  const response = await request("/restore/undo");
  undoButton.hidden = response.status === 204;
  return undoButton.hidden ? undefined : response.json();
}

export async function offerUndo() {
  await readUndo();
}

pickButton.onclick = () => {
  fileInput.value = ""; // so that the same file can be picked again
  fileInput.click();
};
fileInput.onchange = action(previewFile);
undoButton.onclick = action(async () => {
  const contents = await readUndo();
  if (contents) askToReplace(phrase("restoring.undo"), contents, () => request("/restore/undo", { method: "POST" }));
});
