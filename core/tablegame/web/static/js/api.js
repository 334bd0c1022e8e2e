// Talks to the server, or to the host that stands in for it in a published game.

import { storedToken } from "./token.js";

export const NO_TOKEN = 401;
/** Tells the server whose trial games are whose. */
const TAB = crypto.getRandomValues(new Uint32Array(4)).join();

/** Null under `serve`. See published/main.js. */
export let host = null;
export const useHost = (published) => (host = published);

export class Refusal extends Error {
  constructor(message, status = 0) {
    super(message);
    this.status = status;
  }
}

const SILENT =
  "The server does not answer, so what you just did may not be saved. Start `tablegame serve` again.";

let silent = false;

/** Whether an element shows the message that the server does not answer. */
export const tellsOfSilence = (element) => element.textContent.includes(SILENT.split(",")[0]);

/** Once the server answers again, the window gets the event "server-back". */
async function reaching(promise) {
  try {
    const found = await promise;
    if (silent && found instanceof Response) {
      silent = false;
      dispatchEvent(new Event("server-back"));
    }
    return found;
  } catch (error) {
    if (error.name === "AbortError") throw error;
    silent = true;
    throw new Refusal(SILENT);
  }
}

async function post(name, body, signal, keepalive = false, token = storedToken()) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  const content = JSON.stringify({ ...body, tab: TAB });
  const request = { method: "POST", headers, body: content, signal, keepalive };
  const response = await reaching(fetch(`api/${name}`, request));
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  throw new Refusal(error ?? "This failed. The server's terminal says why.", response.status);
}

export async function ask(name, body = {}) {
  if (host) return host.ask(name, body);
  return reaching((await post(name, body)).json());
}

/** The server's token, for itself or for a ticket. For anything else, null. */
export async function exchange(offered) {
  try {
    return (await (await post("enter", {}, null, false, offered)).json()).token;
  } catch (error) {
    if (error.status === NO_TOKEN) return null;
    throw error;
  }
}

/** A request that outlives the page. If it fails, the answer is null. */
export function askInPassing(name, body) {
  if (host) return host.ask(name, body).catch(() => null);
  return post(name, body, null, true)
    .then((response) => response.json())
    .catch(() => null);
}

/** Run a long job. Its result is null if the signal cancels it. */
export async function run(name, body, signal, onProgress) {
  if (host) return host.run(name, body, signal, onProgress);
  try {
    const response = await post(name, body, signal);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = "";
    for (let part; !(part = await reaching(reader.read())).done;) {
      const lines = (rest + part.value).split("\n");
      rest = lines.pop();
      for (const { progress, error, result } of lines.map((line) => JSON.parse(line))) {
        if (signal.aborted) return null;
        if (error) throw new Refusal(error);
        if (result) return result;
        onProgress(progress);
      }
    }
    throw new Refusal(SILENT);
  } catch (error) {
    if (signal.aborted) return null;
    throw error;
  }
}
