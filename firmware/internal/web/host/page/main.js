// The host's page. It polls the table's API and shows the answers; it knows no rule of the game.

import { adoptKeyFromLink, send } from "./api.js";
import { refreshHeader } from "./header.js";
import { refreshLanguage } from "./language.js";
import { keepRefreshing, refreshNow } from "./polling.js";
import { loadState, sortPeople, state } from "./state.js";
import { refreshOpenTab, setUpTabs } from "./tabs.js";
import { watchPresses } from "./ui/pressing.js";
import { refreshSheet } from "./ui/sheet.js";
import { ignoreDoubleTaps } from "./ui/taps.js";

/** A Pi has no clock of its own, and without a router only a phone can tell it the time. */
async function setTableClock() {
  const now = new Date();
  const time = { unix: Math.floor(now.getTime() / 1000), offset: -60 * now.getTimezoneOffset() };
  // The page works without the clock, and the next refresh tries again.
  await send("PUT", "/clock", time).catch(() => {});
}

async function refresh() {
  try {
    await adoptKeyFromLink();
    await loadState();
  } finally {
    await refreshLanguage(); // a page without the key needs its words too
  }
  sortPeople();
  document.body.classList.toggle("calm", state.table.calm);
  refreshHeader();
  await refreshOpenTab();
  refreshSheet();
  if (!state.table.clock_known) await setTableClock();
}

ignoreDoubleTaps();
watchPresses();
setUpTabs();
addEventListener("hashchange", refreshNow);
void keepRefreshing(refresh);
