// The sheets of past champions and past evenings. Each entry unfolds to show everybody's place.

/** @import { Occasion, Placing } from "../records.js" */
import { find, make, styled } from "../dom.js";
import { pickPerson } from "../people/picker.js";
import { state } from "../state.js";
import { action } from "../ui/actions.js";
import { playerName, rowContent } from "../ui/players.js";
import { openSheet } from "../ui/sheet.js";
import { formatList, formatNumber, phrase } from "../words.js";
import { showCareer } from "./career.js";
import { formatDay, pagedList } from "./lists.js";

/** @param {Placing} placing */
function nameOf(placing) {
  return placing.person || placing.seat ? playerName(placing) : phrase("host.deleted-person");
}

/** @param {Placing} placing */
function looksOf({ picture, seat }) {
  return { picture, seat: seat || undefined };
}

/**
 * @param {Placing} placing
 * @param {string} figure
 */
function placingRow(placing, figure) {
  const place = styled("span.place", placing.place ? formatNumber(placing.place) : "–");
  const row = styled("div.row", place, ...rowContent(looksOf(placing), nameOf(placing)), make("b", figure));
  row.classList.toggle("leader", placing.place === 1);
  return row;
}

/**
 * @param {Occasion} occasion
 * @param {string} undated its title if the table did not know the date
 * @param {(placing: Placing) => string} figureOf
 */
function occasionEntry({ ended, places }, undated, figureOf) {
  const winners = formatList(places.filter((placing) => placing.place === 1).map(nameOf));
  const facts = formatList([ended ? formatDay(ended) : undated, phrase("history.players", { n: places.length })]);
  const heading = styled("summary.row", ...rowContent(looksOf(places[0]), winners, facts));
  return make("details", heading, ...places.map((placing) => placingRow(placing, figureOf(placing))));
}

/** @param {Occasion} tournament */
function tournamentEntry(tournament) {
  const undated = phrase("history.tournament", { number: tournament.number });
  return occasionEntry(tournament, undated, (placing) => phrase("host.points", { n: placing.points }));
}

/** @param {Occasion} evening */
function eveningEntry(evening) {
  const undated = phrase("history.evening", { number: evening.number });
  return occasionEntry(evening, undated, (placing) => phrase("host.wins", { n: placing.wins }));
}

/**
 * @param {string} title
 * @param {HTMLElement[]} content
 */
function show(title, content) {
  const known = state.people.length;
  openSheet({ title, content, isOutdated: () => state.people.length < known }); // a deleted name must not stay on a phone
}

find("#champions").onclick = action(async () => {
  show(phrase("history.champions"), await pagedList("/history/tournaments", tournamentEntry, phrase("history.no-champions")));
});
find("#evenings").onclick = action(async () => {
  show(phrase("history.evenings"), await pagedList("/history/evenings", eveningEntry, phrase("history.no-evenings")));
});
find("#careers").onclick = () => pickPerson({ title: phrase("history.career"), handlerFor: (person) => action(() => showCareer(person)) });
