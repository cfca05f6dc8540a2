// The round window in which a host moves and zooms a photo.

/** @import { Photo } from "./photo.js" */
import { make, styled } from "../dom.js";
import { phrase } from "../words.js";
import { contextOf, makeCanvas, release } from "./photo.js";

/** The side of the picture that is sent, which is as much as the table keeps for a television. */
const uploadSide = 512;
const maxZoom = 5;
/** An arrow moves the photo by this share of the window. */
const arrowStep = 1 / 8;
const arrows = [
  { sign: "←", id: "own-pictures.left", x: -1, y: 0 },
  { sign: "↑", id: "own-pictures.up", x: 0, y: -1 },
  { sign: "↓", id: "own-pictures.down", x: 0, y: 1 },
  { sign: "→", id: "own-pictures.right", x: 1, y: 0 },
];

export class Cropper {
  /** @param {Photo} photo */
  constructor(photo) {
    const { width, height } = photo.canvas;
    this.photo = photo;
    /** The centre of the window, in the photo's pixels. */
    this.centre = { x: width / 2, y: height / 2 };
    /** The window has twice the size of the upload, so that a browser's simple scaling skips no pixels. */
    this.window = makeCanvas(2 * uploadSide, 2 * uploadSide);
    this.window.className = "cropper";
    this.window.setAttribute("role", "img");
    this.window.setAttribute("aria-label", phrase("own-pictures.preview"));

    // The slider has the logarithm of the zoom. At 0 the photo fills the window, and at the minimum all of it shows.
    this.slider = make("input");
    this.slider.type = "range";
    this.slider.className = "zoom";
    this.slider.step = "any";
    this.slider.min = String(Math.log(Math.min(width, height) / Math.hypot(width, height)));
    this.slider.max = String(Math.log(maxZoom));
    this.slider.value = photo.isCutOut ? this.slider.min : "0";
    this.slider.setAttribute("aria-label", phrase("own-pictures.zoom"));
    this.slider.oninput = () => this.draw();

    this.arrows = styled("div.arrows", ...arrows.map((arrow) => this.arrowButton(arrow)));
    this.followFinger();
    this.draw();
  }

  /** Returns the width of the window in the photo's pixels. */
  span() {
    const { width, height } = this.photo.canvas;
    return Math.min(width, height) / Math.exp(Number(this.slider.value));
  }

  /**
   * Moves the photo.
   * @param {number} x in widths of the window
   * @param {number} y
   */
  move(x, y) {
    this.centre.x -= x * this.span();
    this.centre.y -= y * this.span();
    this.draw();
  }

  /** @param {typeof arrows[number]} arrow */
  arrowButton({ sign, id, x, y }) {
    const button = make("button", sign);
    button.className = "repeats";
    button.setAttribute("aria-label", phrase(id));
    button.onclick = () => this.move(x * arrowStep, y * arrowStep);
    return button;
  }

  followFinger() {
    /** @type {PointerEvent | undefined} */
    let last;
    this.window.onpointerdown = (event) => {
      if (event.isPrimary) last = event;
    };
    this.window.onpointermove = (event) => {
      if (!last || !event.isPrimary) return;
      const side = this.window.clientWidth;
      this.move((event.clientX - last.clientX) / side, (event.clientY - last.clientY) / side);
      last = event;
    };
    const stop = () => (last = undefined);
    this.window.onpointerup = stop;
    this.window.onpointerleave = stop;
  }

  draw() {
    const { canvas, backdrop } = this.photo;
    const span = this.span();
    this.centre.x = keepInside(this.centre.x, span, canvas.width);
    this.centre.y = keepInside(this.centre.y, span, canvas.height);
    const side = this.window.width;
    const scale = side / span;
    const context = contextOf(this.window);
    context.fillStyle = backdrop;
    context.fillRect(0, 0, side, side);
    context.drawImage(canvas, side / 2 - this.centre.x * scale, side / 2 - this.centre.y * scale, canvas.width * scale, canvas.height * scale);
  }

  /** Returns what the window shows as a JPEG, which has none of the photo's location or other metadata. */
  async toFile() {
    const upload = makeCanvas(uploadSide, uploadSide);
    contextOf(upload).drawImage(this.window, 0, 0, uploadSide, uploadSide);
    /** @type {Blob | null} */
    const file = await new Promise((resolve) => upload.toBlob(resolve, "image/jpeg", 0.9));
    release(upload);
    return file;
  }

  release() {
    release(this.window);
    release(this.photo.canvas);
  }
}

/**
 * Limits the centre of a window along one axis, so that the smaller of window and photo stays inside the larger.
 * @param {number} centre
 * @param {number} span the window's length
 * @param {number} length the photo's length
 */
function keepInside(centre, span, length) {
  const slack = Math.abs(length - span) / 2;
  return Math.min(Math.max(centre, length / 2 - slack), length / 2 + slack);
}
