// The health check, which runs the table's doctor.

/** @import { Finding } from "../types.js" */
import { request } from "../api.js";
import { find, make, styled } from "../dom.js";
import { hint } from "../ui/players.js";
import { phrase } from "../words.js";

const grades = {
  ok: { sign: "✓", id: "health.ok" },
  warning: { sign: "!", id: "health.warning" },
  fault: { sign: "✕", id: "health.fault" },
};

/** The name of each part that the doctor examines, and what a host can try if it is unwell. */
const parts = new Map([
  ["config", ["health.config", "health.mend-config"]],
  ["boot", ["health.boot", "health.mend-boot"]],
  ["model", ["health.model", "health.mend-model"]],
  ["gpio", ["health.gpio", "health.mend-wires"]],
  ["display", ["health.display", "health.mend-wires"]],
  ["buzzer", ["health.buzzer", "health.mend-wires"]],
  ["speaker", ["health.sound", "health.mend-wires"]],
  ["sound", ["health.sound", "health.mend-config"]],
  ["usb", ["health.usb", "health.mend-wires"]],
  ["power", ["health.power", "health.mend-power"]],
  ["store", ["health.store", "health.mend-store"]],
]);

/**
 * The doctor's own report is in English, as on the command line. In another language it is folded away under a summary.
 * @param {Finding} finding
 */
function findingLine({ grade, part, text, remedy = "" }) {
  const [name, advice] = parts.get(part) ?? [];
  const { sign, id } = grades[grade];
  const title = make("b", `${sign} ${phrase(id, { part: name ? phrase(name) : part })}`);
  const report = make("p", text, make("small", remedy));
  report.lang = "en";
  const line = styled(`div.finding.${grade}`, title);
  if (document.documentElement.lang === report.lang) {
    line.append(report);
  } else if (grade !== "ok") {
    line.append(make("p", advice ? phrase(advice) : ""), make("details", make("summary", phrase("health.details")), report));
  }
  return line;
}

/** @type {Finding[]} */
let findings = [];
let drawnInLanguage = "";

export async function checkHealth() {
  const response = await request("/doctor");
  ({ findings } = await response.json());
  drawnInLanguage = "";
}

export function refreshHealth() {
  if (drawnInLanguage === document.documentElement.lang) return;
  drawnInLanguage = document.documentElement.lang;
  const allWell = findings.every((finding) => finding.grade === "ok");
  find("#doctor .content").replaceChildren(hint(phrase(allWell ? "host.well" : "host.unwell")), ...findings.map(findingLine));
}
