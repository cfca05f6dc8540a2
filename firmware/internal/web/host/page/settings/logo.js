// The controls of the logo. The phone shrinks a picture, so that the table never has to decode a big one.

/** @import { Save } from "./forms.js" */
import { request, timeoutSignal } from "../api.js";
import { make, styled } from "../dom.js";
import { contextOf, decode, makeCanvas, readPhoto, release } from "../pictures/photo.js";
import { button } from "../ui/actions.js";
import { sheetAction } from "../ui/sheet.js";
import { showProblem } from "../ui/toast.js";
import { phrase } from "../words.js";

/** So many pixels fit the table's limit of 1 MiB as a PNG, however little they compress. */
const maxPixels = 240_000;

/**
 * @param {HTMLCanvasElement} picture
 * @returns {Promise<Blob | null>}
 */
function shrunk(picture) {
  const scale = Math.min(1, Math.sqrt(maxPixels / (picture.width * picture.height)));
  const small = makeCanvas(picture.width * scale, picture.height * scale);
  contextOf(small).drawImage(picture, 0, 0, small.width, small.height);
  release(picture);
  return new Promise((resolve) => small.toBlob(resolve, "image/png"));
}

/** @param {File} file */
async function upload(file) {
  const photo = await readPhoto(file).catch(() => undefined);
  if (photo) await request("/logo", { method: "PUT", body: await shrunk(photo.canvas), signal: timeoutSignal() });
  else showProblem(phrase("own-pictures.unreadable"));
}

/** @param {HTMLElement} place */
async function showPreview(place) {
  const response = await request("/logo", { signal: timeoutSignal() });
  const preview = await decode(await response.blob());
  preview.alt = phrase("operating.logo");
  place.replaceChildren(preview);
}

/**
 * @param {string} value is empty if the table has no logo
 * @param {Save} save
 */
export function logoControls(value, save) {
  const input = make("input");
  input.type = "file";
  input.accept = "image/*";
  input.hidden = true;
  input.onchange = sheetAction(async () => {
    const file = input.files?.[0];
    if (file) await upload(file);
  });
  const pick = button("wide.primary.pick", () => input.click(), phrase("operating.pick-logo"));
  if (value === "") return [input, pick];
  const preview = styled("div.logo");
  showPreview(preview).catch(() => preview.remove()); // the controls work without it
  return [preview, input, pick, button("wide.remove", sheetAction(() => save("")), phrase("operating.no-logo"))];
}
