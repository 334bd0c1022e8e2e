// What the game puts to the player: the guide's next step, and the offer to finish.

import { button } from "../controls.js";
import { fill, html } from "../dom.js";

export class Prompts {
  guide = html("p", { class: "guide", role: "status", hidden: true });
  finish;
  #next = null;

  constructor(game) {
    const attributes = { icon: "solve", class: "button primary finish", hidden: true };
    const keys = { title: "It is as good as won (F)", "aria-keyshortcuts": "f" };
    this.finish = button("Finish the game", () => game.act("finish"), { ...attributes, ...keys });
    // Once the pieces have come to rest, so that the last move is seen.
    game.view.addEventListener("settled", () => {
      const move = this.#next;
      this.#next = null;
      if (move) game.hand.showHint(move);
    });
  }

  show({ guide, canFinish }) {
    this.finish.hidden = !canFinish;
    fill(this.guide, guide?.says).hidden = !guide;
    this.#next = guide?.move;
  }
}
