// The notice on the table when a game is over.

import { button } from "../controls.js";
import { counted, fill, html } from "../dom.js";
import { WENT_WRONG } from "./review.js";
import { clock } from "./status.js";

export class Ending {
  element = html("div", { hidden: true, "data-focus-group": true });
  #game;

  constructor(game) {
    this.#game = game;
  }

  show({ status, result, seconds, made, scoreIsMoves }) {
    const [element, game] = [this.element, this.#game];
    element.hidden = status === "playing";
    if (element.hidden) return;
    const length = scoreIsMoves ? "Played" : counted(made, "move");
    const close = () => (element.hidden = true);
    const review = () => game.adviser.review();
    element.className = `ending ${status}`;
    fill(
      element,
      button("Look at the table", close, { icon: "close", class: "button quiet bare close" }),
      html("h2", {}, result.verdict),
      html("p", {}, result.detail),
      html("p", { class: "small" }, `${length} in ${clock(seconds)}`),
      html(
        "div",
        { class: "actions" },
        status === "lost" && made > 0 && button("Take back", () => game.act("undo")),
        status !== "won" && made > 0 && button(WENT_WRONG, review),
        status !== "won" && made > 0 && button("Try again", () => game.act("restart")),
        button("Deal another", () => game.dealAgain(), { class: "button primary" }),
      ),
    );
  }
}
