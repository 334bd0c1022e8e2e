// Says which measured game the table shows, while it is not the text's own trial game.

import { button } from "../controls.js";
import { counted, fill, html } from "../dom.js";

export class Visit {
  element = html("div", { class: "visit", role: "status" });
  /** The key of the game on show, if it is a measured one. */
  key = null;
  #game;
  #onLeave;
  #asked = 0;

  constructor(game, onLeave) {
    [this.#game, this.#onLeave] = [game, onLeave];
  }

  async show({ role, player, seed }, coming) {
    const asked = ++this.#asked;
    const say = (text) => {
      fill(this.element, html("p", {}, text), button("Back to the text", this.#onLeave));
    };
    say(`Playing seed ${seed} again…`);
    this.element.scrollIntoView({ block: "start" });
    try {
      const found = await coming;
      if (!found || asked !== this.#asked) return;
      this.key = found.table.key;
      this.#game.start(found.table);
      const how = found.moves
        ? `as the ${player} player left it. Undo steps back through its ${counted(found.moves, "move")}.`
        : `as dealt. The ${player} player has no moves to show.`;
      const caution = found.hurried ? " Time was short, so the measured game may differ." : "";
      say(`Seed ${seed}, ${role}, ${how}${caution}`);
    } catch (error) {
      if (asked === this.#asked) say(error.message);
    }
  }

  end() {
    this.#asked += 1;
    this.key = null;
    fill(this.element);
  }
}
