// The Tournament tab. It shows the running tournament, or else the form that starts one.

/** @import { Answers, Tournament } from "../types.js" */
import { get, send } from "../api.js";
import { find, make, styled } from "../dom.js";
import { onlyOnChange } from "../state.js";
import { isComposing } from "../typing.js";
import { action, button } from "../ui/actions.js";
import { hint } from "../ui/players.js";
import { askFirst, openSheet, sheetAction } from "../ui/sheet.js";
import { phrase } from "../words.js";
import { bellToggles } from "./bells.js";
import { hasMovedOn, setLatest } from "./current.js";
import { pickLatecomer } from "./entries.js";
import { drawCurrentHeat, drawHeats } from "./heats.js";
import { drawPlan } from "./plan.js";
import { drawChampion, drawRanking } from "./ranking.js";

/** @param {Tournament} tournament */
function chooseOtherBells(tournament) {
  let seats = tournament.seats;
  const toggles = bellToggles(seats, (chosen) => (seats = chosen));
  const save = button("wide.primary", sheetAction(() => send("PUT", "/tournament/seats", { seats })), phrase("host.save"));
  openSheet({ title: phrase("host.bells"), content: [toggles, save], isOutdated: hasMovedOn(tournament) });
}

/** @param {Tournament} tournament */
function endButton(tournament) {
  const title = phrase(tournament.stage === "over" ? "host.new-tournament" : "host.end");
  const end = async () => {
    await send("DELETE", "/tournament");
    scrollTo(0, 0);
  };
  const ask = () => askFirst({ title, text: phrase("host.end-is"), work: end, isOutdated: hasMovedOn(tournament) });
  return button("wide.danger.end", ask, title);
}

/** @param {Tournament} tournament */
function drawTournament(tournament) {
  const isOver = tournament.stage === "over";
  const parts = isOver ? drawChampion(tournament) : drawCurrentHeat(tournament);
  parts.push(make("h2", phrase("menu.standings")), drawRanking(tournament));
  if (tournament.stage === "heats") parts.push(button("wide.late", () => pickLatecomer(tournament), phrase("host.late")));
  parts.push(make("h2", phrase("host.heats")), drawHeats(tournament));
  if (!isOver) parts.push(button("wide.move", () => chooseOtherBells(tournament), phrase("host.bells")));
  parts.push(endButton(tournament));
  return parts;
}

function restoreOffer() {
  const restore = action(() => send("POST", "/tournament/restore"));
  return styled("div.card.offer", hint(phrase("host.restore-is")), button("wide.restore", restore, phrase("host.restore")));
}

const draw = onlyOnChange((/** @type {Answers["/tournament"]} */ { tournament, ended }) => {
  setLatest(tournament);
  const parts = tournament ? drawTournament(tournament) : drawPlan();
  if (!tournament && ended) parts.unshift(restoreOffer());
  find("#tournament").replaceChildren(...parts);
});

export async function refreshTournament() {
  const answer = await get("/tournament");
  const isSearching = isComposing() && find("#tournament").contains(document.activeElement);
  if (!isSearching) draw(answer);
}
