// The page's own words. Those on the glass come with its pixels.

const en = {
  duel: "Duel", party: "Party", quiz: "Quiz", level: "The computer's level",
  child: "Child", easy: "Easy", normal: "Normal", hard: "Hard",
  seat1: "Red", seat2: "Blue", seat3: "Yellow", seat4: "Green", seat5: "Purple", seat6: "Orange",
  human: "playing", computer: "Computer", free: "free seat", booked: "next game", noBell: "no bell", out: "out",
  stuck: "button stuck", noisy: "noisy wire",
  bell: "Bell", flip: "Flip", menu: "Menu", aid: "Counting aid", screen: "The table's screen", Space: "Space",
  rule: "Exactly five of one fruit? Ring!",
  howTo: "Your small button or your draw pile flips a card.",
  connecting: "Looking for the table… Is halligalli sim running?",
  workbench: "Workbench", workbenchIs: "Events, the last race, and faults to try",
  faults: "Faults", events: "Events", lastRace: "Last race",
  noRace: "Nobody has rung yet.",
  right: "right", wrong: "wrong", deadHeat: "dead heat, drawn by lot", behind: "behind", headStart: "head start",
  photo: "Photo finish", photoIs: "Two bells, closer than hands can manage. Wait for a five.",
  first: "First bell", gap: "Gap", second: "Second bell", ringBoth: "Ring both",
  bounce: "Bounce", bounceIs: "How long each contact chatters before it settles.",
  wire: "A bad button", wireIs: "Noise is a burst of spikes on its wire. A stuck button is reported after 10\u00a0s.",
  button: "Button", noise: "Add noise", stick: "Stuck",
};

/** @type {typeof en} */
const de = {
  duel: "Duell", party: "Party", quiz: "Quiz", level: "Stärke des Computers",
  child: "Kind", easy: "Leicht", normal: "Normal", hard: "Schwer",
  seat1: "Rot", seat2: "Blau", seat3: "Gelb", seat4: "Grün", seat5: "Lila", seat6: "Orange",
  human: "spielt mit", computer: "Computer", free: "freier Platz", booked: "nächstes Spiel", noBell: "keine Glocke", out: "raus",
  stuck: "Taste klemmt", noisy: "Leitung gestört",
  bell: "Glocke", flip: "Aufdecken", menu: "Menü", aid: "Zählhilfe", screen: "Der Bildschirm des Tisches", Space: "Leer",
  rule: "Genau fünf von einer Frucht? Klingeln!",
  howTo: "Deine kleine Taste oder dein Stapel deckt eine Karte auf.",
  connecting: "Suche den Tisch … Läuft halligalli sim?",
  workbench: "Werkbank", workbenchIs: "Ereignisse, das letzte Rennen und Fehler zum Ausprobieren",
  faults: "Fehler", events: "Ereignisse", lastRace: "Letztes Rennen",
  noRace: "Noch hat niemand geklingelt.",
  right: "richtig", wrong: "falsch", deadHeat: "Gleichstand, ausgelost", behind: "später", headStart: "Vorsprung",
  photo: "Fotofinish", photoIs: "Zwei Glocken, knapper als Hände es schaffen. Warte auf eine Fünf.",
  first: "Erste Glocke", gap: "Abstand", second: "Zweite Glocke", ringBoth: "Beide klingeln",
  bounce: "Prellen", bounceIs: "So lange flattert jeder Kontakt, bis er zur Ruhe kommt.",
  wire: "Eine defekte Taste", wireIs: "Eine Störung ist eine Salve von Spitzen auf der Leitung. Klemmen wird nach 10\u00a0s gemeldet.",
  button: "Taste", noise: "Stören", stick: "Klemmt",
};

/**
 * @param {string} key
 * @returns {string} the word in the page's language
 */
export function word(key) {
  /** @type {Record<string, string>} */
  const words = document.documentElement.lang === "de" ? de : en;
  return words[key] ?? key;
}

/**
 * Fills in every data-word as text, and every data-label as a name and tooltip.
 * @param {string} language
 */
export function speak(language) {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.getAttribute("data-word") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    const label = word(node.getAttribute("data-label") ?? "");
    node.setAttribute("aria-label", label);
    node.setAttribute("title", label);
  }
}

/**
 * @param {string} button bell1 to bell6, flip1 to flip6 or menu
 * @returns {string}
 */
export function buttonName(button) {
  return `${word(button.slice(0, 4))} ${button.slice(4)}`.trim();
}

/**
 * @param {number} micros
 * @returns {string} the time in µs or ms, whichever reads better
 */
export function duration(micros) {
  const short = Math.abs(micros) < 1000;
  const number = (short ? micros : micros / 1000).toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1, useGrouping: false });
  return `${number} ${short ? "µs" : "ms"}`;
}
