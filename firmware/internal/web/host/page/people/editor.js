// The sheet in which a person is renamed, given another picture, merged or deleted.

/** @import { Person } from "../types.js" */
import { send } from "../api.js";
import { make, setPressed, styled } from "../dom.js";
import { showCareer } from "../history/career.js";
import { findPerson, state } from "../state.js";
import { action, button } from "../ui/actions.js";
import { hint, portrait } from "../ui/players.js";
import { askFirst, openSheet, sheetAction } from "../ui/sheet.js";
import { formatDuration, formatList, phrase } from "../words.js";
import { nameField, summarise } from "./list.js";
import { pickPerson } from "./picker.js";
import { changePerson } from "./save.js";

/**
 * Makes the test for whether another phone has renamed or deleted one of the people.
 * @param {...Person} people
 */
function anyRenamedOrGone(...people) {
  return () => people.some((person) => findPerson(person.id)?.name !== person.name);
}

/** @param {Person} person */
function askToDelete(person) {
  askFirst({
    title: phrase("host.delete"),
    text: phrase("host.delete-is", { name: person.name }),
    work: () => send("DELETE", `/people/${person.id}`),
    isOutdated: anyRenamedOrGone(person),
  });
}

/** @param {Person} from */
function askToMerge(from) {
  pickPerson({
    title: phrase("host.same-as", { name: from.name }),
    offers: (person) => person.id !== from.id,
    handlerFor: (into) => () => askFirst({
      title: phrase("host.merge"),
      text: phrase("host.merge-is", { from: from.name, into: into.name }),
      work: () => send("POST", `/people/${from.id}/merge`, { into: into.id }),
      isOutdated: anyRenamedOrGone(from, into),
    }),
  });
}

/**
 * @param {string} current
 * @param {(picture: string) => void} onChoose
 */
function pictureChoices(current, onChoose) {
  const choices = state.table.pictures.map((picture) => {
    const choose = () => {
      for (const other of choices) setPressed(other, other === choice);
      onChoose(picture);
    };
    const choice = button("plain", choose, portrait({ picture }));
    choice.setAttribute("aria-label", phrase(`picture.${picture}`));
    setPressed(choice, picture === current);
    return choice;
  });
  return styled("div.pictures", ...choices);
}

/** @param {Person} person */
export function editPerson(person) {
  const name = nameField(phrase("host.rename"));
  name.value = person.name;
  let picture = person.picture;
  const saveButton = make("button", phrase("host.save"));
  saveButton.className = "wide primary save";
  const form = make("form", name, pictureChoices(picture, (chosen) => (picture = chosen)), saveButton);
  form.onsubmit = sheetAction(() => changePerson(person.id, { name: name.value, picture }));

  const facts = [summarise(person)];
  if (person.typical_us) facts.push(phrase("host.typical", { time: formatDuration(person.typical_us) }));
  const career = button("wide.show-career", action(() => showCareer(person)), phrase("history.career"));
  const otherChanges = styled("div.line",
    button("wide.merge", () => askToMerge(person), phrase("host.merge")),
    button("wide.danger.delete", () => askToDelete(person), phrase("host.delete")),
  );
  openSheet({ title: person.name, content: [hint(formatList(facts)), form, career, otherChanges], isOutdated: anyRenamedOrGone(person) });
}
