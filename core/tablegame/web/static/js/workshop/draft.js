// @ts-check
// Which text a tab starts from: after a reload its own, and in a new tab the latest unsaved one.
// Nothing is lost when one of these is replaced, since the archive has every text.

import { keysOf, read, remove, write } from "../storage.js";

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string | null} [base] The stamp of the file's version that it was made from.
 * @property {boolean} [inStep] It is the file's text, as that was when it could last be read.
 * @property {boolean} [copied] It is an installed game's text, or a new game's, with no edit.
 * @property {number} [at]
 */

const FORMAT = 1;
const MOST_STAMPS = 200;

/** @type {(found: any) => boolean} */
const isDraft = (found) => found?.format === FORMAT && typeof found.text === "string";

export class Drafts {
  #name;
  /** @type {string | null} The unsaved text that this tab last had. */
  #unsaved = null;

  /** @param {string} id */
  constructor(id) {
    this.#name = `draft:${id}`;
  }

  /** @returns {Draft | null} The latest unsaved text of any tab. */
  get latest() {
    const found = keysOf("localStorage")
      .filter((key) => key === this.#name || key.startsWith(`${this.#name}:`))
      .map((key) => read("localStorage", key))
      .filter(isDraft);
    return found.sort((one, other) => (other.at ?? 0) - (one.at ?? 0))[0] ?? null;
  }

  /** @returns {Draft | null} */
  first() {
    const own = read("sessionStorage", this.#name);
    const draft = own ? (isDraft(own) ? own : null) : this.latest;
    this.#unsaved = draft?.text ?? null;
    return draft;
  }

  /**
   * @param {Draft} draft What the tab shows now.
   * @param {boolean} saved Whether the file has that text.
   */
  note(draft, saved) {
    const stored = { ...draft, format: FORMAT, at: Date.now() };
    // An older text must not come back in the place of one that there is no room for.
    if (!write("sessionStorage", this.#name, stored)) remove("sessionStorage", this.#name);
    if (saved) {
      const latest = read("localStorage", this.#name)?.text;
      if (latest === this.#unsaved || latest === draft.text) remove("localStorage", this.#name);
    } else if (draft.text.trim() && !draft.copied) {
      write("localStorage", this.#name, stored);
      this.#unsaved = draft.text;
    }
  }

  /** @returns {string[]} The stamps of the file's versions that Save has replaced, in any tab. */
  get savedOver() {
    const found = read("localStorage", `saved-over:${this.#name}`);
    return Array.isArray(found) ? found : [];
  }

  /**
   * @param {string} taken The stamp of a version that the user has saved or chosen.
   * @param {string | null} [replaced]
   */
  noteTaken(taken, replaced) {
    const stamps = [...this.savedOver, replaced].filter((each) => each && each !== taken);
    write("localStorage", `saved-over:${this.#name}`, stamps.slice(-MOST_STAMPS));
  }
}
