// The heat that is called or being played, the list of all heats, and playing a heat again.

/** @import { Heat, HeatPlayer, Tournament } from "../types.js" */
import { send } from "../api.js";
import { make, styled } from "../dom.js";
import { action, button } from "../ui/actions.js";
import { portrait, rowContent, seatName, tileName } from "../ui/players.js";
import { askFirst, openSheet } from "../ui/sheet.js";
import { showSuccess } from "../ui/toast.js";
import { formatList, phrase } from "../words.js";
import { entrant, hasChampion, hasMovedOn } from "./current.js";

/**
 * @param {Tournament} tournament
 * @param {Heat} heat
 */
function heatName({ heats }, heat) {
  if (!heat.final) return phrase("host.heat", { number: heat.number });
  const firstFinal = heats.find((other) => other.final);
  return phrase(heat === firstFinal ? "host.final" : "host.play-off");
}

/** @param {HeatPlayer} player */
function describeRole({ extra, seat }) {
  return extra ? phrase("host.stand-in") : seatName(seat);
}

/**
 * The finalists follow from the heats, so a replay also erases every final and play-off after that heat.
 * @param {Tournament} tournament
 * @param {Heat} heat
 */
function askToReplay(tournament, heat) {
  const erasesFinal = tournament.heats.some((later) => later.number > heat.number && later.final && later.played);
  const consequences = [phrase("host.replay-is", { heat: heatName(tournament, heat) })];
  if (erasesFinal) consequences.push(phrase(heat.final ? "host.replay-erases-play-off" : "host.replay-erases-final"));
  if (hasChampion(tournament)) consequences.push(phrase("host.replay-erases-title", { name: entrant(tournament.winner).name }));
  askFirst({
    title: phrase("host.replay"),
    text: consequences.join(" "),
    answer: phrase(erasesFinal ? "host.erase-and-replay" : "host.replay"),
    work: () => send("POST", `/tournament/heats/${heat.number}/replay`),
    isOutdated: hasMovedOn(tournament),
  });
}

/**
 * @param {Tournament} tournament
 * @param {Heat} heat
 */
function replayButton(tournament, heat) {
  return button("wide.replay", () => askToReplay(tournament, heat), phrase("host.replay"));
}

/** The table counts to three before it deals, and nothing else on the page changes meanwhile. */
async function deal() {
  await send("POST", "/tournament/deal");
  showSuccess(phrase("host.dealing"));
}

/** @param {Tournament} tournament */
export function drawCurrentHeat(tournament) {
  const heat = tournament.heats[tournament.next - 1];
  const tiles = heat.players.map((player) => {
    const { name, picture } = entrant(player.person);
    const face = portrait({ seat: player.seat, picture });
    return styled(`div.seat.seat-${player.seat}`, face, tileName(name), make("small", describeRole(player)));
  });
  const dealButton = button("wide.primary.deal", action(deal), phrase("host.deal"));
  return [
    styled("h2.now", phrase(tournament.playing ? "host.now" : "host.next", { heat: heatName(tournament, heat) })),
    styled("div.seats", ...tiles),
    tournament.playing ? replayButton(tournament, heat) : dealButton,
  ];
}

/**
 * @param {Heat} heat
 * @param {HeatPlayer} player
 */
function describeResult(heat, player) {
  const earnsPoints = heat.played && !heat.final && !player.extra;
  if (earnsPoints) return phrase("host.points", { n: player.points });
  return player.won ? "★" : "";
}

/**
 * @param {Tournament} tournament
 * @param {Heat} heat
 */
function showHeat(tournament, heat) {
  const content = heat.players.map((player) => {
    const person = entrant(player.person);
    const row = styled("div.row", ...rowContent(person, person.name, describeRole(player)), make("b", describeResult(heat, player)));
    row.classList.toggle("leader", player.won);
    return row;
  });
  if (heat.played) content.push(replayButton(tournament, heat));
  openSheet({ title: heatName(tournament, heat), content, isOutdated: hasMovedOn(tournament) });
}

/** @param {Tournament} tournament */
export function drawHeats(tournament) {
  const rows = tournament.heats.map((heat) => {
    const title = heatName(tournament, heat) + (heat.played ? " ✓" : "");
    const faces = heat.players.map((player) => styled(player.won ? "span.won" : "span", portrait(entrant(player.person))));
    const names = heat.players.map((player) => entrant(player.person).name + (player.won ? "\u00a0★" : ""));
    return button("row.heat", () => showHeat(tournament, heat),
      styled("span.about", make("b", title)),
      styled("span.faces", ...faces),
      make("small", formatList(names)),
    );
  });
  return styled("div.card.heats", ...rows);
}
