// The tournament's ranking and its champion.

/** @import { Standing, Tournament } from "../types.js" */
import { make, styled } from "../dom.js";
import { button } from "../ui/actions.js";
import { portrait, rowContent } from "../ui/players.js";
import { formatList, phrase } from "../words.js";
import { entrant, hasChampion } from "./current.js";
import { askToLeaveOrReturn } from "./entries.js";

const tieBreakPhrases = { wins: "host.tie-by-wins", fives: "host.tie-by-fives", lot: "host.tie-by-lot" };

/** @param {Standing} standing */
function describeStanding({ left, played, wins, fives, tie_break }) {
  if (left) return [phrase("host.left")];
  const counts = [phrase("host.games", { n: played }), phrase("host.wins", { n: wins }), phrase("host.fives", { n: fives })];
  const line = formatList(counts.map((count) => count.replaceAll(" ", "\u00a0")));
  return tie_break ? [line, styled("span.tie-break", phrase(tieBreakPhrases[tie_break]))] : [line];
}

/**
 * @param {Tournament} tournament
 * @param {Standing} standing
 */
function standingRow(tournament, standing) {
  const person = entrant(standing.person);
  const isOver = tournament.stage === "over";
  // The final has decided the finalists' places, so their points from the heats would only puzzle.
  const placedByFinal = Boolean(standing.finalist);
  const details = placedByFinal && !standing.left ? [] : describeStanding(standing);
  const content = [
    styled("span.place", standing.place > 0 ? String(standing.place) : "–"),
    ...rowContent(person, person.name, ...details),
    make("b", placedByFinal ? phrase("host.final") : phrase("host.points", { n: standing.points })),
  ];
  const isFixed = isOver || standing.person === 0;
  const row = isFixed ? styled("div.row", ...content) : button("row", () => askToLeaveOrReturn(tournament, standing), ...content);
  row.classList.toggle("left", standing.left);
  row.classList.toggle("leader", standing.place === 1 && (isOver || placedByFinal || standing.points > 0));
  return row;
}

/** @param {Tournament} tournament */
export function drawRanking(tournament) {
  return styled("div.card.ranking", ...tournament.ranking.map((standing) => standingRow(tournament, standing)));
}

/** @param {Tournament} tournament */
export function drawChampion(tournament) {
  if (!hasChampion(tournament)) return [];
  const champion = entrant(tournament.winner);
  return [styled("div.champion", portrait(champion), make("bdi", champion.name), make("p", phrase("host.champion")))];
}
