// Unpacks the table's program and runs it. The program then takes over the worker's messages.

/** @import { Report, Start } from "./messages.js" */

/**
 * Reverses base85 in main.go. Five digits give four bytes, and a short last group is filled with the highest digit.
 * @param {string} text
 */
function decode(text) {
  const [zero, highest, lessThan, tilde] = [33, 117, 60, 126];
  const words = new DataView(new ArrayBuffer(Math.ceil(text.length / 5) * 4));
  for (let group = 0; group * 5 < text.length; group++) {
    let word = 0;
    for (let i = group * 5; i < group * 5 + 5; i++) {
      const code = i < text.length ? text.charCodeAt(i) : highest;
      word = (Math.imul(word, 85) + (code === tilde ? lessThan : code) - zero) | 0;
    }
    words.setInt32(group * 4, word);
  }
  return new Uint8Array(words.buffer, 0, Math.floor((text.length * 4) / 5));
}

/** @param {string} text */
async function unpack(text) {
  const packed = new Response(decode(text));
  const program = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(program, { headers: { "Content-Type": "application/wasm" } });
}

/** @param {Start} start */
async function run(start) {
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(unpack(start.program), go.importObject);
  globalThis.tableStart = start;
  // A panic ends the program too, and the browser's console then has its cause.
  await go.run(instance);
  throw new Error("the program has ended");
}

onmessage = (event) => {
  run(event.data).catch((error) => postMessage(/** @type {Report} */ ({ kind: "failed", text: String(error) })));
};
