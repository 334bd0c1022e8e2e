// @ts-check
// Starts Python in a worker as soon as the page loads, and passes it one message at a time.

import { site } from "./site.js";

/** @typedef {(message: any) => void} Listener */

const TROUBLE = {
  download:
    "A part of the game could not be downloaded, or was not the right file. Check the connection.",
  start: "This browser can't start the game. Try a newer one, or close other tabs.",
  crash: "The game has stopped, perhaps for lack of memory. Your moves are saved.",
};

/** @type {(text: string) => void} */
let fail;
/** @type {Promise<string>} Says why Python does not run, or no longer does. */
export const failed = new Promise((resolve) => (fail = resolve));

/** @type {Listener} */
let listener = () => {};
/** @type {Worker} */
let worker;

/** @type {Promise<void>} It stays open if Python fails to start. */
export const started = new Promise((resolve) => {
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  } catch {
    return fail(TROUBLE.start);
  }
  // A script that could not be fetched gives a bare event.
  worker.onerror = (event) => fail(event.message ? TROUBLE.start : TROUBLE.download);
  worker.onmessage = ({ data }) => {
    if (data.started) resolve();
    else if (data.failed) fail(TROUBLE[/** @type {keyof typeof TROUBLE} */ (data.failed)]);
    else listener(JSON.parse(data));
  };
  worker.postMessage({ site, page: new URL(".", location.href).href });
});

/**
 * A job goes on for as long as `wanted`, an object URL, is not revoked.
 * @param {object} request
 * @param {string} wanted
 * @param {Listener} onProgress
 * @returns {Promise<any>}
 */
export function send(request, wanted, onProgress) {
  return new Promise((resolve) => {
    listener = (message) => (message.progress ? onProgress(message.progress) : resolve(message));
    worker.postMessage({ request: JSON.stringify(request), wanted });
  });
}
