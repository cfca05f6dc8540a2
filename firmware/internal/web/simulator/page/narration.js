// What a screen reader gets in place of the screen's pixels: its text to browse, and the news as they happen.

/** @import { Narration } from "./protocol.js" */
import { find, make, setText } from "./dom.js";

const transcript = find("#transcript");

/** @param {Narration} narration */
export function narrate({ language, lines, news, urgent }) {
  find("#narration").lang = language;
  // A line that stays keeps its element, so that a reader keeps their place.
  lines.forEach((line, i) => setText(transcript.children[i] ?? transcript.appendChild(make("li")), line));
  while (transcript.children.length > lines.length) transcript.lastElementChild?.remove();
  if (news.length === 0) return;
  // New elements are announced even if their text is the same as before.
  find(urgent ? "#urgent-news" : "#news").replaceChildren(...news.map((line) => make("span", line)));
  find(urgent ? "#news" : "#urgent-news").replaceChildren();
}
