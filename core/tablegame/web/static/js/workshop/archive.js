// @ts-check
// The history of the workshop's texts. Each is put in the browser's storage at once, and stays
// there until the server has it on disk. An entry never changes, so any tab may hand it over.

import { ask, askInPassing } from "../api.js";
import { keysOf, read, remove, write } from "../storage.js";

/** @typedef {"typed" | "saved" | "found"} Kind */
/** @typedef {{text: string, kind: Kind, at: number}} Entry */

/** A text that stands this long is one of its own, whatever is added to it. */
const REST_MILLISECONDS = 2000;

/**
 * Whether `whole` is `part` with something put in at one place.
 * @type {(whole: string, part: string) => boolean}
 */
function holds(whole, part) {
  let head = 0;
  while (head < part.length && part[head] === whole[head]) head += 1;
  return whole.length > part.length && whole.endsWith(part.slice(head));
}

export class Archive {
  /** Why the server last failed to keep a text, if it did. */
  problem = "";
  #id;
  #prefix;
  /** @type {Map<string, Entry>} What the browser's storage would not take. */
  #unstored = new Map();
  /** @type {{key: string, at: number, text: string, shrank: boolean} | null} */
  #typing = null;

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
    this.#prefix = `draft:${id}:`;
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) return;
      for (const [, entry] of this.#waiting()) askInPassing("workshop/keep", { ...entry, id });
    });
  }

  /** Whether closing the tab now would lose a text. */
  get atRisk() {
    return this.#unstored.size > 0;
  }

  /**
   * @param {string | null} text
   * @param {Kind} kind
   */
  keep(text, kind) {
    if (!text?.trim()) return;
    if (this.#waiting().some(([, each]) => each.text === text && each.kind === kind)) return;
    this.#add({ text, kind, at: Date.now() });
  }

  /**
   * Keep what an edit has made of `before`. A text on the way through a run of typing, or of
   * deleting, is let go, since the longer end of that run has all of it.
   * @param {string} before
   * @param {string} text
   */
  keepEdit(before, text) {
    const [last, at, shrank] = [this.#typing, Date.now(), holds(before, text)];
    const key = text.trim() ? this.#add({ text, kind: "typed", at }) : "";
    this.#typing = { key, at, text, shrank };
    if (last?.text !== before || at - last.at >= REST_MILLISECONDS) return;
    if (holds(text, before) || (last.shrank && shrank)) this.#forget(last.key);
  }

  /** Hand the server each text that has come to rest. */
  async send() {
    for (const [key, entry] of this.#waiting()) {
      if (entry.kind === "typed" && Math.abs(Date.now() - entry.at) < REST_MILLISECONDS) continue;
      try {
        ({ problem: this.problem = "" } = await ask("workshop/keep", { ...entry, id: this.#id }));
      } catch (error) {
        this.problem = /** @type {Error} */ (error).message;
        // One that is too large must not hold up the others.
        if (/** @type {{status: number}} */ (error).status === 413) continue;
      }
      if (this.problem) return;
      this.#forget(key);
    }
  }

  /**
   * Each text once, latest first. Without a server, those that the browser holds.
   * @param {number} count
   * @returns {Promise<{entries: Entry[], problem: string}>}
   */
  async latest(count) {
    // Read first: an entry that is handed over meanwhile is then in one list or both.
    const waiting = this.#waiting().map(([, entry]) => entry);
    const { texts = [], message = "" } = await ask("workshop/history", {
      id: this.#id,
      count,
    }).catch((error) => error);
    /** @type {Map<string, Entry>} */
    const found = new Map();
    for (const entry of [...texts, ...waiting].sort((one, other) => one.at - other.at)) {
      const first = found.get(entry.text) ?? entry;
      found.set(entry.text, entry.kind === "saved" ? { ...first, kind: "saved" } : first);
    }
    return { entries: [...found.values()].reverse().slice(0, count), problem: message };
  }

  /** @returns {[string, Entry][]} Those of every tab, open or closed, oldest first. */
  #waiting() {
    /** @type {[string, Entry][]} */
    const stored = keysOf("localStorage")
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => [key, { kind: "typed", at: 0, ...read("localStorage", key) }]);
    return [...stored, ...this.#unstored]
      .filter(([, { text }]) => typeof text === "string")
      .sort(([, one], [, other]) => one.at - other.at);
  }

  /** @param {Entry} entry */
  #add(entry) {
    const key = this.#prefix + crypto.randomUUID();
    if (!write("localStorage", key, entry)) this.#unstored.set(key, entry);
    return key;
  }

  /** @param {string} key */
  #forget(key) {
    if (!this.#unstored.delete(key)) remove("localStorage", key);
  }
}
