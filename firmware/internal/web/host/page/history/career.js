// The sheet of one person's past: their progress, their record against each of the others, and their games.

/** @import { Career, Opponent, PastGame } from "../records.js" */
/** @import { Person } from "../types.js" */
import { make, styled } from "../dom.js";
import { findPerson } from "../state.js";
import { hint, playerName, rowContent } from "../ui/players.js";
import { openSheet } from "../ui/sheet.js";
import { formatList, phrase } from "../words.js";
import { formatDay, pagedList, readSlowly } from "./lists.js";
import { progressChart } from "./progress.js";

/** @param {Opponent} opponent */
function opponentRow({ person: id, games, won, lost }) {
  const person = findPerson(id);
  const together = phrase("history.together", { n: games });
  const record = styled("span.record", make("b", phrase("history.won-of", { n: won })), make("small", phrase("history.lost-of", { n: lost })));
  return styled("div.row.opponent", ...rowContent(person ?? {}, person?.name ?? phrase("host.deleted-person"), together), record);
}

/**
 * @param {Person} person
 * @param {PastGame} game
 */
function gameRow(person, { number, ended, rules, players }) {
  const own = players.filter((player) => player.person === person.id); // two, after a merge of opponents
  const others = players.filter((player) => !own.includes(player));
  const names = others.map((player) => findPerson(player.person ?? 0)?.name ?? playerName(player));
  const when = ended ? formatDay(ended) : phrase("history.game", { number });
  const about = styled("span.about", make("span", formatList([phrase(`value.${rules}`), when])));
  if (names.length > 0) about.append(make("small", phrase("history.against", { names: formatList(names) })));
  const outcome = own.some((player) => player.won) ? phrase("history.won") : "";
  return styled("div.row", about, styled("span.record", make("b", outcome), make("small", phrase("host.fives", { n: own[0].fives }))));
}

/** @param {Person} person */
export async function showCareer(person) {
  /** @type {Career} */
  const { titles, progress, opponents } = await readSlowly(`/people/${person.id}/career`);
  const games = await pagedList(`/people/${person.id}/games`, (/** @type {PastGame} */ game) => gameRow(person, game), phrase("host.no-games"));
  const facts = [phrase("host.games", { n: person.games }), phrase("host.wins", { n: person.wins })];
  if (titles > 0) facts.push(phrase("history.titles", { n: titles }));

  const content = [];
  if (progress.length > 0) content.push(hint(formatList(facts)), make("h3", phrase("history.progress")), progressChart(progress));
  if (opponents.length > 0) content.push(make("h3", phrase("history.opponents")), styled("div.past", ...opponents.map(opponentRow)));
  if (progress.length > 0) content.push(make("h3", phrase("history.games")));
  openSheet({ title: person.name, content: [styled("div.career", ...content, ...games)], isOutdated: () => !findPerson(person.id) });
}
