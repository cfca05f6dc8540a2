// Requests to the table's API.

/** @import { Answers } from "./types.js" */
import { cleanAddress, loadKey, saveKey } from "./memory.js";
import { phrase } from "./words.js";

const timeoutMillis = 8000;

/** The table has answered a request with an error. The message is meant for the host. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {{code: string}} body
   */
  constructor(status, body) {
    super(phrase(`refusal.${body.code}`));
    this.status = status;
    this.code = body.code;
  }
}

/** @param {unknown} error */
export function isWrongKey(error) {
  return error instanceof Refusal && error.status === 401;
}

/**
 * Reports whether the table has made a change in spite of the error, and has only failed to save it.
 * @param {unknown} error
 */
export function isDoneButUnsaved(error) {
  return error instanceof Refusal && error.code === "not-saved-yet";
}

/**
 * Sends a request without a timeout. It throws a Refusal if the table answers with an error.
 * @param {string} path after /api/v1
 * @param {RequestInit} [init]
 */
export async function request(path, init = {}) {
  const headers = { Authorization: `Bearer ${loadKey()}`, ...init.headers };
  const response = await fetch(`/api/v1${path}`, { ...init, headers });
  if (response.status >= 400) throw new Refusal(response.status, await response.json());
  return response;
}

/** Returns a signal that aborts a request, and the reading of its answer, when the table takes too long. */
export function timeoutSignal() {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), timeoutMillis);
  return controller.signal;
}

/**
 * @template {keyof Answers} Path
 * @param {Path} path
 * @returns {Promise<Answers[Path]>}
 */
export function get(path) {
  return send("GET", path);
}

/**
 * @param {"GET" | "POST" | "PUT" | "DELETE"} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>} the answer's JSON, or null if the answer has no content
 */
export async function send(method, path, body) {
  const response = await request(path, { method, body: JSON.stringify(body), signal: timeoutSignal() });
  return response.status === 204 ? null : response.json();
}

/**
 * Takes the key from the address, where a scanned link has put it. The key replaces the phone's own only
 * if the table accepts it. If the table does not answer, the key stays in the address for the next try.
 */
export async function adoptKeyFromLink() {
  const fragment = location.hash;
  if (fragment === "") return;
  const key = fragment.replace(/\W/g, "");
  try {
    await request("/table", { headers: { Authorization: `Bearer ${key}` }, signal: timeoutSignal() });
    saveKey(key);
  } catch (error) {
    if (!isWrongKey(error)) throw error;
  }
  if (location.hash === fragment) cleanAddress(); // otherwise a newer link was opened meanwhile
}
