// The buttons over the table, and their keys.

import { button } from "../controls.js";
import { capital, fill, html } from "../dom.js";
import { isTaken } from "../table/keyboard.js";
import { showRules } from "./rules.js";

export class Toolbar {
  element = html("div", { class: "toolbar", role: "group", "aria-label": "Actions" });
  #draws = html("div", { class: "group draws" });
  #tools = [];
  #drawn = "";
  #game;

  constructor(game, showOptions) {
    this.#game = game;
    const playing = (table) => table.status === "playing";
    const group = (...tools) =>
      html(
        "div",
        { class: "group" },
        tools.map((t) => this.#tool(...t)),
      );
    fill(
      this.element,
      this.#draws,
      group(
        ["Undo", "undo", "u", () => game.act("undo"), (table) => table.made],
        ["Redo", "redo", "r", () => game.act("redo"), (table) => table.undone],
        ["Hint", "hint", "h", () => game.adviser.hint(), playing],
        ["Solve", "solve", "s", () => game.adviser.solve(), playing],
      ),
      group(
        ["Restart", "restart", null, () => game.act("restart"), (table) => table.made],
        ["New deal", "deal", "n", () => game.dealAgain()],
        ["Options", "options", "o", showOptions],
        ["Rules", "rules", "?", () => showRules(game)],
      ),
    );
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  #tool(label, icon, key, action, ready = () => true) {
    const title = key ? `${label} (${key.toUpperCase()})` : label;
    const act = () => this.#game.table && ready(this.#game.table) && action();
    // Not `disabled`, which would drop the keyboard's focus at the last undo.
    const attributes = { icon, title, "aria-keyshortcuts": key, "aria-disabled": "true" };
    const element = button(label, act, { ...attributes, class: "button quiet" });
    this.#tools.push({ element, key, act, ready });
    return element;
  }

  show(table) {
    for (const { element, ready } of this.#tools) element.ariaDisabled = !ready(table);
    const drawn = JSON.stringify(table.draws.map(({ name, help }) => [name, help]));
    if (drawn !== this.#drawn)
      fill(
        this.#draws,
        table.draws.map((each) => this.#draw(each)),
      );
    this.#drawn = drawn;
    table.draws.forEach(({ legal }, n) => (this.#draws.children[n].ariaDisabled = !legal));
  }

  #draw({ name, help }) {
    const attributes = { icon: "draw", class: "button primary", title: `${help || name} (D)` };
    return button(capital(name), () => this.#game.act("move", { text: name }), attributes);
  }

  #onKey(event) {
    if (event.altKey || isTaken(event)) return;
    let key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) key = { z: event.shiftKey ? "r" : "u", y: "r" }[key];
    if (key === "escape") {
      this.#game.adviser.cancel();
      if (this.#game.hand.held) this.#game.hand.hold(null);
    } else if (key === "d") {
      const legal = this.#game.table?.draws.findIndex((each) => each.legal);
      this.#draws.children[Math.max(0, legal)]?.click();
    } else {
      const tool = key && this.#tools.find((each) => each.key === key);
      if (!tool) return;
      tool.act();
    }
    event.preventDefault();
  }
}
