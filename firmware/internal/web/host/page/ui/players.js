// How a player looks in a list or on a seat's tile.

/** @import { Child } from "../dom.js" */
/** @import { Player } from "../types.js" */
import { make, styled } from "../dom.js";
import { state } from "../state.js";
import { phrase } from "../words.js";

/** @typedef {{picture?: string, seat?: number}} Looks */

/**
 * Draws a person's picture. Without a picture it draws the seat's number in the seat's colour.
 * @param {Looks} looks
 */
export function portrait({ picture = "", seat }) {
  const { pictures } = state.table;
  const index = pictures.indexOf(picture);
  if (index < 0) return styled(`span.portrait.seat-${seat}`, String(seat ?? "?"));
  const face = styled("span.portrait.drawn");
  face.style.backgroundPosition = `${(100 * index) / (pictures.length - 1)}% 0`; // pictures.png has them in one row
  return face;
}

/** @param {number} seat */
export function seatName(seat) {
  return phrase(`seat.${seat}`);
}

/**
 * Returns what the table's screen calls a player.
 * @param {Player} player
 */
export function playerName({ seat, player, name, nickname }) {
  if (player !== "human") return phrase("lobby.computer", { name: phrase(`character.${seat}`), level: phrase(`value.${player}`) });
  if (name) return name;
  return nickname ? phrase(`nickname.${nickname}`) : seatName(seat);
}

/**
 * Draws the inside of a row in a list.
 * @param {Looks} looks
 * @param {string} name
 * @param {...Child} details each on a line of its own, under the name
 */
export function rowContent(looks, name, ...details) {
  const lines = details.map((detail) => make("small", detail));
  return [portrait(looks), styled("span.about", make("bdi", name), ...lines)];
}

/**
 * Draws a name for a narrow tile, in letters as small as its longest word needs.
 * @param {string} name
 */
export function tileName(name) {
  const wordLengths = name.split(/[ -]/).map((word) => word.length);
  const label = make("bdi", name);
  label.style.setProperty("--letters", String(Math.max(...wordLengths)));
  return label;
}

/** @param {string} text */
export function hint(text) {
  return styled("p.hint", text);
}
