// Downloading the table's data, and resetting its records.

import { request, send } from "../api.js";
import { find, make } from "../dom.js";
import { action } from "../ui/actions.js";
import { askFirst } from "../ui/sheet.js";
import { showProblem, showSuccess } from "../ui/toast.js";
import { phrase } from "../words.js";

/** A browser may ask where to save a file before it reads the file. */
const keepFileMillis = 60_000;

/**
 * A plain link could not send the key, so the page fetches the file and then hands it to the browser.
 * @param {string} path
 */
async function download(path) {
  const response = await request(path);
  const link = make("a");
  link.download = response.headers.get("Content-Disposition")?.split('"')[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keepFileMillis);
  if (response.headers.has("Salvaged")) showProblem(phrase("host.salvaged"));
}

async function resetRecords() {
  await send("DELETE", "/records");
  showSuccess(phrase("host.done"));
}

for (const button of document.querySelectorAll("[data-download]")) {
  button.addEventListener("click", action(() => download(button.getAttribute("data-download") ?? "")));
}
find("#reset").onclick = () => askFirst({ title: phrase("host.reset"), text: phrase("host.reset-is"), work: resetRecords });
