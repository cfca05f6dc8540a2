// The shelf of games, with the same pictures, ages and lengths as on the table's screen.

/** @import { Game } from "./games.js" */
/** @import { Setting } from "./options.js" */
import { assetURL } from "./assets.js";
import { find, make, setPressed, setText, styled } from "./dom.js";
import games from "./games.js";
import { auto } from "./options.js";
import { hasPhrase, phrase } from "./words.js";

/**
 * A game's own explanation, or else its goal.
 * @param {Game} game
 */
function explain(game) {
  const own = `about.${game.name}`;
  return phrase(hasPhrase(own) ? own : `ring-at.${game.goal}`);
}

/** @param {Game} game */
function makeBox(game) {
  const cover = make("img");
  cover.alt = "";
  cover.src = assetURL(`covers/${game.name}.png`);
  const facts = phrase("games.facts", { age: game.age, minutes: game.minutes });
  const box = make("button", cover, make("b", phrase(`value.${game.name}`)), make("small", facts));
  box.className = "box";
  box.dataset.game = game.name;
  box.title = explain(game);
  return box;
}

function makeFamilySwitch() {
  const about = make("span", make("b", phrase("menu.for-family")), make("small", phrase("about.for-family")));
  const toggle = make("button", about);
  toggle.className = "for-family";
  toggle.setAttribute("role", "switch");
  return toggle;
}

/**
 * Fills an element with the shelf, in the page's language.
 * @param {HTMLElement} shelf
 * @param {(key: string, value: string, event: Event) => void} onChoice is asked to set an option
 */
export function buildShelf(shelf, onChoice) {
  const boxes = games.map((game) => {
    const box = makeBox(game);
    box.onclick = (event) => onChoice("rules", game.name, event);
    return box;
  });
  const toggle = makeFamilySwitch();
  toggle.onclick = (event) => onChoice("for-family", toggle.getAttribute("aria-checked") === "true" ? "off" : "on", event);
  const caption = styled("p.caption");
  caption.setAttribute("role", "status");
  shelf.replaceChildren(caption, styled("div.boxes", ...boxes), toggle);
}

/**
 * Marks the game that would start now, and explains it.
 * @param {HTMLElement} shelf
 * @param {Setting[]} options
 */
export function showOnShelf(shelf, options) {
  const rules = options.find((option) => option.key === "rules");
  const next = games.find((game) => game.name === rules?.in_force);
  if (!rules || !next) return;
  for (const game of games) setPressed(find(`[data-game="${game.name}"]`, shelf), game === next);
  const gaveWay = rules.value !== auto && rules.value !== next.name;
  const names = { chosen: phrase(`value.${rules.value}`), next: phrase(`value.${next.name}`) };
  const text = gaveWay ? phrase("games.gave-way", names) : phrase("games.caption", { game: names.next, about: explain(next) });
  setText(find(".caption", shelf), text);
  const forFamily = options.some((option) => option.key === "for-family" && option.in_force === "on");
  find(".for-family", shelf).setAttribute("aria-checked", String(forFamily));
}
