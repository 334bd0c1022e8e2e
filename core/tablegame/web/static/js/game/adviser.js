// Hints, "can I still win?", and watching the solver play. Any move of the player's cancels them.

import { run } from "../api.js";
import { button } from "../controls.js";
import { counted, pause } from "../dom.js";
import { GLIDE } from "../table/sprite.js";
import { showReview } from "./review.js";

const STEP_MILLISECONDS = 450;

export class Adviser {
  #game;
  #work = new AbortController();
  #busy = false;

  constructor(game) {
    this.#game = game;
  }

  cancel() {
    this.#work.abort();
    this.#work = new AbortController();
    if (this.#busy) this.#game.status.say("Cancelled.");
    this.#busy = false;
    this.#game.status.wait("");
    this.#game.status.offer();
  }

  /** The player is trying a move. A search outlasts a refusal: call the result once it is made. */
  interrupt() {
    if (!this.#busy) this.cancel();
    const work = this.#work;
    const searching = this.#busy;
    return () => searching && work === this.#work && this.cancel();
  }

  async hint() {
    const found = await this.#ask("hint", "Looking for a hint…");
    if (found) this.#game.hand.showHint(found.move);
  }

  async solve() {
    const found = await this.#ask("outlook", "Looking for a win…");
    if (found?.line) this.#offerLine(found.line);
  }

  async review() {
    const found = await this.#ask("review", "Looking back through the game…");
    if (!found?.point) return;
    this.#game.status.say("");
    showReview(this.#game, found);
  }

  async #ask(name, waiting) {
    const { status } = this.#game;
    this.cancel();
    const { signal } = this.#work;
    await this.#game.idle();
    if (signal.aborted) return null;
    const { key, revision } = this.#game.table;
    this.#busy = true;
    status.say("");
    status.wait(waiting);
    status.offer(button("Cancel", () => this.cancel()));
    try {
      const found = await run(name, { key, revision }, signal, (p) => status.wait(p.says));
      if (found) status.say(found.says);
      return found;
    } catch (error) {
      await this.#game.report(error);
      return null;
    } finally {
      if (!signal.aborted) {
        this.#busy = false;
        status.wait("");
        status.offer();
      }
    }
  }

  #offerLine(length) {
    const watch = button(`Watch ${counted(length, "move")}`, () => this.#play(), { icon: "play" });
    const step = button("Step", async () => {
      if (await this.#game.act("step")) this.#rest();
    });
    this.#game.status.offer(watch, step);
  }

  #rest() {
    this.cancel();
    if (this.#game.table.line) this.#offerLine(this.#game.table.line);
  }

  async #play() {
    const [game, { signal }] = [this.#game, this.#work];
    const stop = async () => {
      this.#work.abort();
      await game.idle();
      this.#rest();
    };
    game.status.offer(button("Pause", stop, { icon: "pause" }));
    while (!signal.aborted && (await game.act("step")) && game.table.line) {
      await pause(STEP_MILLISECONDS + game.table.frames.length * GLIDE);
    }
    if (!signal.aborted) this.cancel();
  }
}
