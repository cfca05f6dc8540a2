// Turns the table's messages into calls, and requests into messages, whatever carries them.

/** @import { Request, Update } from "./protocol.js" */

/**
 * @typedef {object} Handlers
 * @property {(update: Update) => void} onUpdate
 * @property {(rectangles: DataView, packed: boolean) => void} onPixels
 * @property {(samples: DataView) => void} onSamples
 * @property {() => void} onLost
 */

/** The first byte of a binary message that holds samples, and of one that holds packed pixels. The others hold plain pixels. */
const samplesTag = 2;
const runsTag = 3;

/** @param {Request} request */
export function encode(request) {
  return JSON.stringify({ ...request, sent: performance.now() });
}

/**
 * @param {string | ArrayBuffer} message
 * @param {Handlers} handlers
 * @param {(request: Request) => void} send
 */
export function dispatch(message, handlers, send) {
  if (typeof message === "string") {
    send({ type: "seen" });
    handlers.onUpdate(JSON.parse(message));
    return;
  }
  const tag = new DataView(message).getUint8(0);
  const payload = new DataView(message, 1);
  if (tag === samplesTag) handlers.onSamples(payload);
  else handlers.onPixels(payload, tag === runsTag);
}
