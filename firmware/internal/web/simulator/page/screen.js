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
/** The alpha byte of a pixel that is read as one little-endian number. */
const opaque = 0xff << 24;
/** The pixels of one rectangle. New memory for each would take longer than the unpacking. */
let unpacked = new Int32Array(canvas.width * canvas.height);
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
 * Fills the start of unpacked from runs of pixels.
 * @param {DataView} data
 * @param {number} offset where the runs begin
 * @param {number} count of pixels
 * @returns {number} where the runs end
 */
function unpack(data, offset, count) {
  for (let filled = 0; filled < count; offset += 4) {
    const run = data.getInt32(offset, true);
    const end = filled + (run >>> 24);
    unpacked.fill(run | opaque, filled, end);
    filled = end;
  }
  return offset;
}

/**
 * @param {DataView} data the screen's width and height, and then rectangles: for each, x, y, width and height,
 *   and its RGBA bytes. The numbers have 16 bits.
 * @param {boolean} packed is true if the pixels come as runs of red, green, blue and a count
 */
export function paint(data, packed) {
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
    unpacked = new Int32Array(screenWidth * screenHeight);
  }
  /** @type {Rectangle[]} */
  const changed = [];
  while (offset < data.byteLength) {
    const [x, y, width, height] = [nextNumber(), nextNumber(), nextNumber(), nextNumber()];
    const length = 4 * width * height;
    const [buffer, start] = packed ? [unpacked.buffer, 0] : [/** @type {ArrayBuffer} */ (data.buffer), data.byteOffset + offset];
    offset = packed ? unpack(data, offset, width * height) : offset + length;
    canvasContext.putImageData(new ImageData(new Uint8ClampedArray(buffer, start, length), width, height), x, y);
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
