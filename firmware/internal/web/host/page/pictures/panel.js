// The panel in which a host replaces the four fruits with pictures of their own.

/** @import { OwnPicture } from "../types.js" */
import { get, request, send, timeoutSignal } from "../api.js";
import { find, make, styled } from "../dom.js";
import { button } from "../ui/actions.js";
import { keepFocus } from "../ui/focus.js";
import { hint } from "../ui/players.js";
import { askFirst, openSheet, sheetAction } from "../ui/sheet.js";
import { showProblem } from "../ui/toast.js";
import { phrase } from "../words.js";
import { Cropper } from "./cropper.js";
import { decode, readPhoto } from "./photo.js";

const fileInput = /** @type {HTMLInputElement} */ (find("#photo"));

/** @type {Cropper | undefined} the latest, whose memory is freed for the next */
let cropper;
/** The answer and the language that the panel shows. */
let drawn = "";

/** @param {OwnPicture} picture */
function nameOf(picture) {
  return phrase(`own-pictures.${picture.fruit}`);
}

/**
 * @param {OwnPicture} picture
 * @param {File} file
 */
async function crop(picture, file) {
  const photo = await readPhoto(file).catch(() => undefined);
  if (!photo) {
    showProblem(phrase("own-pictures.unreadable"));
    return;
  }
  cropper?.release();
  const current = new Cropper(photo);
  cropper = current;
  const upload = async () => request(`/pictures/${picture.fruit}`, { method: "PUT", body: await current.toFile(), signal: timeoutSignal() });
  const save = button("wide.primary.save", sheetAction(upload), phrase("own-pictures.use"));
  openSheet({ title: nameOf(picture), content: [hint(phrase("own-pictures.crop")), current.window, current.arrows, current.slider, save] });
}

/**
 * Opens the phone's camera roll. A browser allows that only directly after a tap.
 * @param {OwnPicture} picture
 */
function pickPhoto(picture) {
  fileInput.value = ""; // so that the same photo can be picked again
  fileInput.onchange = () => {
    const file = fileInput.files?.[0];
    if (file) void crop(picture, file);
  };
  fileInput.click();
}

/**
 * Makes the button for a change that drops the present picture. It asks first if that deletes an upload.
 * @param {OwnPicture} picture
 * @param {string} style
 * @param {string} title
 * @param {() => Promise<unknown>} work
 */
function goBackButton(picture, style, title, work) {
  const ask = () => askFirst({ title, text: phrase("own-pictures.deletes"), work });
  return button(`wide.${style}`, picture.source === "upload" ? ask : sheetAction(work), title);
}

/** @param {OwnPicture} picture */
function choose(picture) {
  const path = `/pictures/${picture.fruit}`;
  const content = [button("wide.primary.pick", () => pickPhoto(picture), phrase("own-pictures.pick"))];
  if (picture.in_config && picture.source !== "config") {
    content.push(goBackButton(picture, "to-config", phrase("own-pictures.to-config"), () => send("POST", `${path}/restore`)));
  }
  if (picture.source !== "fruit") {
    content.push(goBackButton(picture, "to-fruit", phrase("own-pictures.to-fruit"), () => send("DELETE", path)));
  }
  if (content.length === 1) pickPhoto(picture);
  else openSheet({ title: nameOf(picture), content });
}

/** @param {string} problem is in English, and names the file and its fault */
function describeProblem(problem) {
  return document.documentElement.lang === "en" ? problem : phrase("own-pictures.unusable");
}

/** @param {OwnPicture} picture */
async function makeRow(picture) {
  const response = await request(`/pictures/${picture.fruit}`, { signal: timeoutSignal() });
  const preview = await decode(await response.blob());
  preview.alt = "";
  const sources = { fruit: "own-pictures.is-fruit", config: "own-pictures.is-config", upload: "own-pictures.is-upload" };
  const about = styled("span.about", make("b", nameOf(picture)), make("small", phrase(sources[picture.source])));
  if (picture.waiting) about.append(styled("small.waiting", phrase("own-pictures.waiting")));
  if (picture.missing) about.append(make("small", phrase("own-pictures.missing")));
  else if (picture.problem) about.append(styled("small.problem", describeProblem(picture.problem)));
  return button(`row.${picture.fruit}`, () => choose(picture), preview, about);
}

export async function refreshPictures() {
  const answer = await get("/pictures");
  const latest = JSON.stringify([answer, document.documentElement.lang]);
  if (latest === drawn) return;
  const rows = await Promise.all(answer.pictures.map(makeRow));
  keepFocus(() => find("#own-pictures .content").replaceChildren(...rows));
  drawn = latest;
}
