// @ts-check
// A move with named choices while it is being made: what is selected, and the buttons that end it.

import { ask } from "../api.js";
import { button } from "../controls.js";
import { classes, fill, html } from "../dom.js";
import { samePick } from "../table/handles.js";

/**
 * @typedef {[number, number | null]} Pick
 * @typedef {{ label: string, text: string, direction: string, legal: boolean, help: string }} Offer
 * @typedef {{ picks: Pick[], joinable: Pick[], offers: Offer[], badges?: string[] }} Selection
 */

/** @type {Selection} */
const NOTHING = { picks: [], joinable: [], offers: [] };

export class Choices {
  element = html("div", { class: "choices", role: "group", "aria-label": "Moves", hidden: true });
  selection = NOTHING;
  /** The move that a hint has named. */
  hinted = "";
  /** Counts the times that the selection was dropped, so that a late answer is not shown. */
  #round = 0;
  #game;

  /** @param {any} game */
  constructor(game) {
    this.#game = game;
    this.element.setAttribute("data-focus-group", "");
  }

  /** Forget what is selected, as after a move. */
  reset() {
    const { choosing } = this.#game.table;
    this.element.hidden = !choosing;
    this.#round += 1;
    this.#show(choosing?.idle ?? NOTHING, "");
  }

  /**
   * A piece has been picked up or put down.
   * @param {Pick | null} held
   */
  showHeld(held) {
    this.reset();
    /** @type {[Pick, Offer[]][]} */
    const all = this.#game.table.choosing?.held ?? [];
    const offers = all.find(([pick]) => samePick(pick, held))?.[1];
    if (offers?.length) this.#show({ ...NOTHING, offers }, "");
  }

  /** The player has thought better of it. */
  clear() {
    if (!this.selection.picks.length) return;
    this.reset();
    this.#game.hand.mark();
    this.#game.status.restore();
  }

  /**
   * What a tap there would select, if anything.
   * @param {Pick | null} pick
   * @returns {Pick | undefined}
   */
  meant(pick) {
    /** @type {[Pick, Pick][]} */
    const taps = this.#game.table.choosing?.taps ?? [];
    return taps.find(([tap]) => samePick(tap, pick))?.[1];
  }

  /** @param {Pick | null} pick */
  has(pick) {
    return this.selection.picks.some((each) => samePick(each, this.meant(pick)));
  }

  /** @param {Pick} tap */
  async tap(tap) {
    this.#game.adviser.interrupt();
    const found = await this.#ask(() => ({ picks: this.selection.picks, tap }), "");
    if (found?.move) return this.#game.act("move", { text: found.move });
    if (found?.refused) this.#game.view.shake(tap);
    if (found?.says) this.#game.status.say(found.says, found.refused ? "refused" : "passing");
    else if (found) this.#game.status.restore();
  }

  /** @param {{ picks?: Pick[], text: string } | null} move */
  showHint(move) {
    this.reset();
    const picks = move?.picks ?? [];
    if (move && picks.length) this.#ask(() => ({ picks }), move.text);
    else this.#show(this.selection, move?.text ?? "");
  }

  /** Enter: make the move that is complete, or go to the buttons if there are several. */
  confirm() {
    const { picks, offers } = this.selection;
    const advised = offers.find(({ text }) => text === this.hinted);
    if (!advised && !(picks.length && offers.length)) return false;
    if (advised || offers.length === 1) this.#make(advised ?? offers[0]);
    else this.element.querySelector("button").focus();
    return true;
  }

  /**
   * An arrow key or a swipe. Returns whether it means a move.
   * @param {string} direction
   */
  go(direction) {
    const offer = this.selection.offers.find((each) => each.direction === direction);
    if (offer) this.#make(offer);
    return Boolean(offer);
  }

  /** @param {Offer} offer */
  #make({ text }) {
    this.#game.view.choose(...this.selection.picks);
    return this.#game.act("move", { text });
  }

  /**
   * In turn with the moves, so that fast taps each build on the one before.
   * @param {() => object} details
   * @param {string} hinted
   */
  #ask(details, hinted) {
    const round = this.#round;
    return this.#game.inTurn(async () => {
      if (round !== this.#round) return null;
      const { key, revision } = this.#game.table;
      const found = await ask("select", { key, revision, ...details() });
      if (round !== this.#round) return null;
      this.#show(found.picks.length ? found : this.#game.table.choosing.idle, hinted);
      this.#game.hand.mark();
      return found;
    });
  }

  /**
   * @param {Selection} selection
   * @param {string} hinted
   */
  #show(selection, hinted) {
    [this.selection, this.hinted] = [selection, hinted];
    const { choosing } = this.#game.table;
    // Beside pieces to select, a move that needs none is the exception.
    const aside = selection === choosing?.idle && choosing.starts.length > 0;
    const buttons = selection.offers.map((offer) =>
      // The second half of a double click would land on a button of the next position.
      button(offer.label, ({ detail = 0 }) => (offer.direction || detail < 2) && this.#make(offer), {
        icon: offer.direction || undefined,
        class: classes("button", !aside && "primary", offer.direction && "way", offer.text === hinted && "hinted"),
        title: offer.help || null,
        "aria-label": offer.label,
        "aria-disabled": !offer.legal && "true",
      }),
    );
    const some = selection.picks.length > 0;
    const prompt = choosing?.prompt;
    this.element.classList.toggle("prompted", Boolean(prompt));
    const words = prompt && html("p", {}, prompt);
    fill(this.element, words, buttons, some && button("Clear", () => this.clear(), { icon: "close" }));
  }
}
