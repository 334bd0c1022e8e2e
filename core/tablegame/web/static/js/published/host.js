// @ts-check
// Answers the page's requests in a published game, as the server does for `serve`.

import { Refusal } from "../api.js";
import { pause } from "../dom.js";
import { EARLY, firstAnswer, lastingAnswer, rulesOf } from "./early.js";
import { sync, takeNews } from "./home.js";
import { send, started } from "./python.js";

/** @typedef {Record<string, any>} Json */

/** @type {Promise<unknown>} */
let queue = started;
let asked = false;
/** @type {Set<string>} The object URLs that keep jobs going. */
const jobs = new Set();
/** The game that was shown before Python had started, and the key that Python then gave it. */
const early = { game: "", key: EARLY };

/** @type {(name: string, body: Json, wanted?: string, onProgress?: (news: any) => void) => Promise<Json>} */
function inTurn(name, body, wanted = "", onProgress = () => {}) {
  const reply = queue.then(async () => {
    asked = true;
    // The clock is told as the page is left, which is no time to begin a transaction.
    if (name !== "clock") await sync();
    const key = body.key === EARLY ? early.key : body.key;
    const request = { name, body: { ...body, key }, files: takeNews() };
    const found = await send(request, wanted, onProgress);
    if (found.files.length) await sync(found.files);
    return found;
  });
  queue = reply.catch(() => {});
  return reply;
}

/** @param {Json} reply */
function resultOf({ result, error, status }) {
  if (error) throw new Refusal(error, status);
  return result;
}

/** @param {string} wanted */
function stop(wanted) {
  URL.revokeObjectURL(wanted);
  jobs.delete(wanted);
}

/** @type {(name: string, body: Json) => Promise<any>} */
export async function ask(name, body) {
  let known = await lastingAnswer(name, body);
  if (name === "rules" && body.key === EARLY) known = await rulesOf(early.game);
  if (!known && !asked) known = await firstAnswer(name, body);
  if (known && name === "open") {
    early.game = body.game;
    queue = inTurn(name, { ...body, key: null }).then(({ result }) => (early.key = result?.table.key));
  }
  if (known) return known;
  // Python does one thing at a time, and a move must not wait for a search.
  if (name !== "clock") jobs.forEach(stop);
  return resultOf(await inTurn(name, body));
}

/**
 * A job that gave way to another request starts again, unless that has cancelled it.
 * @type {(name: string, body: Json, signal: AbortSignal, onProgress: (news: any) => void) => Promise<any>}
 */
export async function run(name, body, signal, onProgress) {
  jobs.forEach(stop);
  while (!signal.aborted) {
    const wanted = URL.createObjectURL(new Blob(["wanted"]));
    const cancel = () => stop(wanted);
    jobs.add(wanted);
    signal.addEventListener("abort", cancel);
    const reply = await inTurn(name, body, wanted, (news) => signal.aborted || onProgress(news));
    signal.removeEventListener("abort", cancel);
    stop(wanted);
    if (!reply.stopped && !signal.aborted) return resultOf(reply);
    await queue;
    await pause(0);
  }
  return null;
}
