// The table's screen. The picture is scaled to fit its place, which changes nothing while the table draws at that size.

/** @import { Parts, Rectangle } from "./protocol.js" */
import { find } from "./dom.js";

const place = find("#window");
const picture = find("#picture");
/** Holds the pixels at their true size. */
const canvas = /** @type {HTMLCanvasElement} */ (find("#pixels"));
/** Holds a panel's pixels enlarged by a whole factor. The browser smooths only the remainder, so they stay sharp and even. */
const enlarged = /** @type {HTMLCanvasElement} */ (find("#enlarged"));
const canvasContext = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const enlargedContext = /** @type {CanvasRenderingContext2D} */ (enlarged.getContext("2d", { alpha: false }));
let panel = { width: 0, height: 0 };
let zoom = 1;

/** @param {Rectangle} rectangle */
function enlarge([x, y, width, height]) {
  if (zoom > 1) enlargedContext.drawImage(canvas, x, y, width, height, x * zoom, y * zoom, width * zoom, height * zoom);
}

function fitPicture() {
  const { width, height } = canvas;
  const room = place.getBoundingClientRect();
  const scale = Math.min(room.width / width, room.height / height);
  picture.style.width = `${width * scale}px`;
  picture.style.height = `${height * scale}px`;
  const isPanel = width === panel.width && height === panel.height;
  zoom = isPanel ? Math.ceil(scale * devicePixelRatio) : 1;
  enlarged.hidden = zoom <= 1;
  if (enlarged.hidden) return;
  enlarged.width = width * zoom;
  enlarged.height = height * zoom;
  enlargedContext.imageSmoothingEnabled = false;
  enlarge([0, 0, width, height]);
}

new ResizeObserver(fitPicture).observe(place);
addEventListener("resize", fitPicture); // devicePixelRatio can change while the place keeps its size

/** @param {Parts} parts */
export function setUpScreen({ width, height }) {
  panel = { width, height };
  find("#table").style.setProperty("--aspect", String(width / height));
  fitPicture(); // the first pixels come before the parts
}

/**
 * @param {DataView} data the screen's width and height, and then rectangles: for each, x, y, width and height,
 *   and its RGBA bytes. The numbers have 16 bits.
 */
export function paint(data) {
  let offset = 0;
  function nextNumber() {
    offset += 2;
    return data.getUint16(offset - 2, true);
  }
  const screenWidth = nextNumber();
  const screenHeight = nextNumber();
  const resized = screenWidth !== canvas.width || screenHeight !== canvas.height;
  if (resized) {
    canvas.width = screenWidth;
    canvas.height = screenHeight;
  }
  /** @type {Rectangle[]} */
  const changed = [];
  while (offset < data.byteLength) {
    const [x, y, width, height] = [nextNumber(), nextNumber(), nextNumber(), nextNumber()];
    const bytes = new Uint8ClampedArray(/** @type {ArrayBuffer} */ (data.buffer), data.byteOffset + offset, 4 * width * height);
    canvasContext.putImageData(new ImageData(bytes, width, height), x, y);
    offset += bytes.length;
    changed.push([x, y, width, height]);
  }
  // Reading the canvas between two writes would make the browser copy all of it.
  if (resized) fitPicture();
  else changed.forEach(enlarge);
}

/**
 * Lays an element over a part of the picture.
 * @param {HTMLElement} element
 * @param {Rectangle} rectangle in shares of the picture's width and height
 */
export function placeOver(element, [x, y, width, height]) {
  element.hidden = width === 0;
  element.style.left = `${100 * x}%`;
  element.style.top = `${100 * y}%`;
  element.style.width = `${100 * width}%`;
  element.style.height = `${100 * height}%`;
}
