// How much the table is used, and which buttons are wearing out.

/** @import { Usage, UsageCounts } from "../types.js" */
import { get } from "../api.js";
import { find, make, styled } from "../dom.js";
import { onlyOnChange } from "../state.js";
import { hint } from "../ui/players.js";
import { buttonName, formatList, formatNumber, locale, phrase } from "../words.js";

/** @type {[keyof UsageCounts, string][]} */
const countPhrases = [["games", "host.usage-games"], ["players", "host.usage-players"], ["walk_aways", "host.walk-aways"]];

/** @param {Usage} usage */
function countTable({ today, total }) {
  const heading = make("tr", make("td"), make("th", phrase("host.today")), make("th", phrase("host.ever")));
  const rows = countPhrases.map(([count, id]) => {
    const label = make("th", phrase(id));
    label.scope = "row";
    return make("tr", label, make("td", formatNumber(today[count])), make("td", formatNumber(total[count])));
  });
  return make("table", heading, ...rows);
}

/** @param {number[]} gamesByHour */
function describeHours(gamesByHour) {
  const clock = new Intl.DateTimeFormat(locale(), { hour: "numeric", timeZone: "UTC" });
  const busy = gamesByHour.flatMap((n, hour) => (n > 0 ? [phrase("host.games-at", { n, time: clock.format(Date.UTC(2000, 0, 1, hour)) })] : []));
  return formatList(busy) || phrase("host.games", { n: 0 });
}

/** @param {number[]} gamesByHour */
function hourChart(gamesByHour) {
  const busiest = Math.max(1, ...gamesByHour);
  const columns = gamesByHour.map((games, hour) => {
    const bar = make("i");
    bar.style.height = `${(100 * games) / busiest}%`;
    return make("span", make("span", bar), make("small", hour % 6 === 0 ? String(hour) : ""));
  });
  const chart = styled("div.hours", ...columns);
  chart.setAttribute("role", "img");
  chart.setAttribute("aria-label", describeHours(gamesByHour));
  return chart;
}

const draw = onlyOnChange((/** @type {Usage} */ usage) => {
  const wearing = usage.buttons.filter((button) => button.wearing);
  const warnings = wearing.map(({ name }) => styled("p.finding.warning", phrase("host.wearing", { button: buttonName(name) })));
  find("#usage .content").replaceChildren(countTable(usage), hint(phrase("host.busy-hours")), hourChart(usage.hours), ...warnings);
});

export async function refreshUsage() {
  draw(await get("/usage"));
}
