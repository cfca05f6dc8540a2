// The workbench's chart of the last race.

/** @import { Bell, Race, State } from "../protocol.js" */
import { find, make } from "../dom.js";
import { seatName } from "../seats.js";
import { formatDuration, formatList, phrase } from "../words.js";

/** @typedef {Bell & {seat: number}} Ring */

/**
 * @param {Race} race
 * @param {Ring} ring
 */
function describeRing(race, ring) {
  const remarks = [];
  if (ring.seat === race.seat) {
    remarks.push(phrase(race.right ? "workbench.right" : "workbench.wrong"));
    if (race.dead_heat) remarks.push(phrase("workbench.dead-heat"));
  } else if (ring.behind_us > 0) {
    remarks.push(phrase("workbench.behind", { time: formatDuration(ring.behind_us) }));
  }
  if (ring.head_start_us) remarks.push(phrase("workbench.head-start", { time: formatDuration(ring.head_start_us) }));
  return formatList(remarks);
}

/** @param {State} state */
export function showRace({ race, seats }) {
  const rings = race.bells.map((bell, index) => ({ ...bell, seat: index + 1 })).filter((bell) => bell.rang);
  const rank = (/** @type {Ring} */ ring) => (ring.seat === race.seat ? -Infinity : ring.behind_us);
  rings.sort((a, b) => rank(a) - rank(b));
  const slowest = Math.max(1, ...rings.map((ring) => ring.after_us));
  const rows = rings.map((ring) => {
    const row = make("li",
      make("b", make("bdi", seatName(seats[ring.seat - 1], ring.seat))),
      make("i"),
      make("span", formatDuration(ring.after_us)),
      make("small", describeRing(race, ring)),
    );
    row.className = `seat-${ring.seat}`;
    row.style.setProperty("--share", `${(100 * Math.max(0, ring.after_us)) / slowest}%`);
    return row;
  });
  find("#no-race").hidden = rows.length > 0;
  find("#race").replaceChildren(...rows);
}
