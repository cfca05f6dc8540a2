// What the lists of the past have in common: their dates, and the button that shows earlier entries.

/** @import { ListPage } from "../records.js" */
import { request } from "../api.js";
import { styled } from "../dom.js";
import { action, button } from "../ui/actions.js";
import { hint } from "../ui/players.js";
import { locale, phrase } from "../words.js";

/**
 * Reading a long history may take a Pi longer than an ordinary request is given.
 * @param {string} path
 */
export async function readSlowly(path) {
  const response = await request(path);
  return response.json();
}

/**
 * Formats the day that it was at the table, whatever this phone's time zone is.
 * @param {string} time begins with a date such as 2026-03-14
 */
export function formatDay(time) {
  const format = new Intl.DateTimeFormat(locale(), { day: "numeric", month: "short", year: "numeric", timeZone: "UTC" });
  return format.format(new Date(time.slice(0, 10)));
}

/**
 * @template {{number: number}} Entry
 * @param {string} path
 * @param {(entry: Entry) => HTMLElement} draw
 * @param {string} ifEmpty
 */
export async function pagedList(path, draw, ifEmpty) {
  const rows = styled("div.past");
  const earlier = button("wide.earlier", action(addPage), phrase("history.earlier"));
  let before = 0;

  async function addPage() {
    /** @type {ListPage<Entry>} */
    const { entries, more } = await readSlowly(`${path}?before=${before}`);
    rows.append(...entries.map(draw));
    before = entries[entries.length - 1]?.number ?? before;
    earlier.hidden = !more;
  }

  await addPage();
  return rows.childElementCount > 0 ? [rows, earlier] : [hint(ifEmpty)];
}
