// Who was first at the last ring, and by how much.

/** @import { Race, Ring } from "../types.js" */
import { find, make, styled } from "../dom.js";
import { onlyOnChange } from "../state.js";
import { hint, playerName, rowContent } from "../ui/players.js";
import { formatDuration, formatMargin, phrase } from "../words.js";

/**
 * @param {Race} race
 * @param {Ring} ring
 */
function describeTime(race, ring) {
  if (ring === race.bells[0]) return race.right ? formatDuration(ring.after_us) : phrase("workbench.wrong");
  return formatMargin(ring.behind_us);
}

/**
 * @param {Race} race
 * @param {Ring} ring
 */
function ringRow(race, ring) {
  const longestGap = Math.max(1, ...race.bells.map((other) => other.behind_us));
  const bar = styled(`span.track.seat-${ring.seat}`);
  bar.style.width = `${100 - (70 * Math.max(0, ring.behind_us)) / longestGap}%`;
  const headStart = ring.head_start_us ? phrase("workbench.head-start", { time: formatDuration(ring.head_start_us) }) : "";
  return styled("div.row", ...rowContent(ring, playerName(ring), bar, headStart), make("b", describeTime(race, ring)));
}

export const drawRace = onlyOnChange((/** @type {Race} */ race) => {
  const rows = race.bells.map((ring) => ringRow(race, ring));
  if (race.bells.length === 0) rows.push(hint(phrase("race.no-ring")));
  if (race.dead_heat) rows.push(hint(phrase("race.dead-heat")));
  find("#race").replaceChildren(...rows);
});
