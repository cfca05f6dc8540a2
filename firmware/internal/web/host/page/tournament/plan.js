// The form that starts a tournament.

/** @import { Person } from "../types.js" */
import { send } from "../api.js";
import { make, setPressed, styled } from "../dom.js";
import { drawMatches, nameField } from "../people/list.js";
import { findPerson, state } from "../state.js";
import { action, button } from "../ui/actions.js";
import { hint, portrait, tileName } from "../ui/players.js";
import { locale, phrase } from "../words.js";
import { bellToggles } from "./bells.js";

const minPeople = 3;
const maxPeople = 32;
const roundChoices = [1, 2, 3, 4, 5, 6];
const secondsChoices = [30, 60, 120, 180, 300, 600];

/** What the host has chosen so far. Without seats the table uses every bell, and for a 0 it chooses the number. */
const plan = {
  /** @type {Set<number>} */
  people: new Set(),
  /** @type {number[] | undefined} */
  seats: undefined,
  rounds: 0,
  length_s: 0,
};

/** What the host has typed to find a person. */
let searchText = "";

async function start() {
  await send("POST", "/tournament", { ...plan, people: [...plan.people] });
  scrollTo(0, 0);
}

/** @param {number} seconds */
function formatLength(seconds) {
  const [count, unit] = seconds < 60 ? [seconds, "second"] : [seconds / 60, "minute"];
  return new Intl.NumberFormat(locale(), { style: "unit", unit }).format(count);
}

/**
 * @param {"rounds" | "length_s"} field
 * @param {string} label
 * @param {number[]} choices
 * @param {(choice: number) => string} format
 */
function numberRow(field, label, choices, format) {
  const entries = choices.map((choice) => new Option(format(choice), String(choice)));
  const list = make("select", new Option(phrase("value.auto"), "0"), ...entries);
  list.name = field;
  list.value = String(plan[field]);
  list.setAttribute("aria-label", label);
  list.onchange = () => (plan[field] = Number(list.value));
  return styled("div.row", styled("span.about", label), list);
}

/**
 * @param {Person} person
 * @param {() => void} onChange
 */
function personToggle(person, onChange) {
  const flip = () => {
    if (plan.people.has(person.id)) plan.people.delete(person.id);
    else plan.people.add(person.id);
    setPressed(toggle, plan.people.has(person.id));
    onChange();
  };
  const toggle = button("entrant", flip, portrait(person), tileName(person.name));
  setPressed(toggle, plan.people.has(person.id));
  return toggle;
}

/** @param {() => void} onChange */
function peopleChoice(onChange) {
  if (state.people.length <= maxPeople) searchText = ""; // the field is not shown
  const search = nameField(phrase("host.search"));
  const list = styled("div.entrants");
  search.value = searchText;
  const drawList = () => {
    searchText = search.value;
    list.replaceChildren(...drawMatches(state.people, search.value, (person) => personToggle(person, onChange)));
    onChange();
  };
  const toggleAll = () => {
    const allChosen = plan.people.size === state.people.length;
    plan.people = new Set(allChosen ? [] : state.people.map((person) => person.id));
    drawList();
  };
  search.oninput = drawList;
  drawList();
  const heading = styled("div.line", make("h2", phrase("lobby.who-plays")), button("small.all", toggleAll, phrase("host.everybody")));
  return [state.people.length <= maxPeople ? heading : search, list];
}

export function drawPlan() {
  if (state.table.kiosk) return [hint(phrase("refusal.kiosk"))];
  const introduction = hint(phrase("host.tournament-is"));
  if (state.people.length < minPeople) return [introduction, hint(phrase("host.too-few"))];

  plan.people = new Set([...plan.people].filter(findPerson));
  const startButton = button("wide.primary.begin", action(start));
  const labelStartButton = () => {
    const count = plan.people.size;
    const possible = count >= minPeople && count <= maxPeople;
    startButton.textContent = possible ? phrase("host.begin", { n: count }) : phrase("host.choose-people");
    startButton.toggleAttribute("disabled", !possible);
  };
  const settings = styled("div.card.plan",
    numberRow("rounds", phrase("host.rounds"), roundChoices, String),
    numberRow("length_s", phrase("host.heat-length"), secondsChoices, formatLength),
    styled("div.row.above", phrase("host.bells-used")),
    bellToggles(plan.seats, (seats) => (plan.seats = seats)),
  );
  return [introduction, ...peopleChoice(labelStartButton), settings, startButton];
}
