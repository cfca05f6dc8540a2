// The Scores tab: this evening's standings, and the records of each edition.

/** @import { Answers, Records, Score } from "../types.js" */
import { get } from "../api.js";
import { find, make, styled } from "../dom.js";
import games from "../games.js";
import "../history/occasions.js";
import { onlyOnChange } from "../state.js";
import { hint, playerName, rowContent } from "../ui/players.js";
import { formatDuration, formatList, phrase } from "../words.js";

/**
 * @param {Score} score
 * @param {number | string} place
 * @param {string} detail
 * @param {string} figure
 */
function scoreRow(score, place, detail, figure) {
  const row = styled("div.row", styled("span.place", String(place)), ...rowContent(score, playerName(score), detail), make("b", figure));
  row.classList.toggle("leader", place === 1);
  return row;
}

/** @param {Score} score */
function standingRow(score) {
  const detail = formatList([phrase("host.games", { n: score.games }), phrase("host.fives", { n: score.fives })]);
  return scoreRow(score, score.place, detail, phrase("host.wins", { n: score.wins }));
}

/**
 * @param {string} goal
 * @param {Records} records
 */
function recordRows(goal, { quickest = [], most_fives, sprints = [] }) {
  const times = quickest.map((score) => formatDuration(score.reaction_us));
  // Records that show the same time share a place.
  const rows = quickest.map((score, index) => scoreRow(score, times.indexOf(times[index]) + 1, "", times[index]));
  const most = phrase(goal === "fives" ? "scores.most-fives" : "scores.most-rings");
  if (most_fives) rows.push(scoreRow(most_fives, "★", most, String(most_fives.fives)));
  const bestSprints = sprints.map((score) => scoreRow(score, "★", phrase("host.best-sprint"), formatDuration(score.reaction_us)));
  return [...rows, ...bestSprints];
}

/**
 * Makes a card for each edition that has records, in the order of the shelf.
 * @param {Answers["/scores"]["records"]} records
 */
function editionCards(records) {
  const byGoal = new Map(Object.entries({ ...records.editions, fives: records }));
  const firstOfEachGoal = games.filter((game) => game === games.find((other) => other.goal === game.goal));
  return firstOfEachGoal.flatMap(({ name, goal }) => {
    const rows = recordRows(goal, byGoal.get(goal) ?? {});
    if (rows.length === 0) return [];
    const cover = make("img");
    cover.alt = "";
    cover.src = `covers/${name}.png`;
    const title = phrase(goal === "fives" ? "scores.of-fives" : `value.${name}`);
    return [styled("div.card", make("h3", title, cover), ...rows)];
  });
}

/**
 * @param {string} selector
 * @param {HTMLElement[]} rows
 * @param {string} ifEmpty
 */
function fill(selector, rows, ifEmpty) {
  find(selector).replaceChildren(...(rows.length > 0 ? rows : [hint(ifEmpty)]));
}

const draw = onlyOnChange((/** @type {Answers["/scores"]} */ { standings, records }) => {
  fill("#standings", standings.map(standingRow), phrase("scores.no-winners"));
  fill("#records", editionCards(records), phrase("scores.no-records"));
});

export async function refreshScores() {
  draw(await get("/scores"));
}
