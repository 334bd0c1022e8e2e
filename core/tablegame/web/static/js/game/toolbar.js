// The buttons over the table, and their keys. Those that do not fit go under "More".

import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { capital, fill, html } from "../dom.js";
import { isTaken } from "../table/keyboard.js";
import { lookThrough } from "./looking.js";
import { showRules } from "./rules.js";
import { showSettings } from "./settings.js";

const always = () => true;
const playing = (table) => table.status === "playing";
const begun = (table) => table.made;
const unwon = (table) => table.made && table.status !== "won";

/**
 * A tool has a `label`, an `icon` and an `action`. It may have a `key`; `ready` and `offered`, which
 * say from the table whether it works and whether it is there at all; and a `rank`. When room is
 * short, the lowest rank leaves the bar first.
 */
function toolsOf(game, showOptions) {
  const act = (action) => () => game.act(action);
  const [hint, solve] = [() => game.adviser.hint(), () => game.adviser.solve()];
  const [review, guide] = [() => game.adviser.review(), () => game.startGuide()];
  // In the middle of a choice, the choice is what is taken back.
  const choosing = () => game.choices.selection.picks.length > 0 && !game.choices.hinted;
  const undo = () => (choosing() ? game.choices.clear() : game.act("undo"));
  const undoable = (table) => begun(table) || choosing();
  return [
    [
      { label: "Undo", icon: "undo", key: "u", action: undo, ready: undoable, rank: 8 },
      { label: "Redo", icon: "redo", key: "r", action: act("redo"), ready: (t) => t.undone, rank: 3 },
      { label: "Hint", icon: "hint", key: "h", action: hint, ready: playing, rank: 7 },
      { label: "Solve", icon: "solve", key: "s", action: solve, ready: playing, rank: 4 },
      { label: "Look back", icon: "back", key: "w", action: review, ready: unwon, rank: 0.5 },
      { label: "Piles", icon: "draw", key: "v", action: () => lookThrough(game.table), rank: 0.2 },
    ],
    [
      { label: "Restart", icon: "restart", action: act("restart"), ready: begun, rank: 1 },
      { label: "New deal", icon: "deal", key: "n", action: () => game.dealAgain(), rank: 5 },
      { label: "Options", icon: "options", key: "o", action: showOptions, rank: 2 },
      { label: "Settings", icon: "settings", action: () => showSettings(game) },
      { label: "Guide", icon: "play", action: guide, offered: (t) => t.hasGuide, rank: 5.5 },
      { label: "Rules", icon: "rules", key: "?", action: () => showRules(game), rank: 6 },
    ],
  ];
}

export class Toolbar {
  element = html("div", { class: "toolbar", role: "group", "aria-label": "Actions" });
  #drawGroup = html("div", { class: "group draws" });
  #more = button("More", () => this.#showMore(), {
    icon: "more",
    class: "button quiet",
    "aria-haspopup": "dialog",
    hidden: true,
  });
  #tools;
  #draws = [];
  #leftOut = [];
  #drawn = "";
  #fitted = "";
  #game;

  constructor(game, showOptions) {
    this.#game = game;
    const groups = toolsOf(game, showOptions).map((tools) => tools.map((t) => this.#tool(t)));
    this.#tools = groups.flat();
    const elements = groups.map((tools) => tools.map((tool) => tool.element));
    elements.at(-1).push(this.#more);
    fill(
      this.element,
      this.#drawGroup,
      elements.map((group) => html("div", { class: "group" }, group)),
    );
    addEventListener("keydown", (event) => this.#onKey(event));
    // In the next frame, since fitting may change the size that is observed.
    new ResizeObserver(() => requestAnimationFrame(() => this.#fit())).observe(this.element);
  }

  #tool({ label, icon, key, action, ready = always, offered = always, rank = 0 }) {
    const title = key ? `${label} (${key.toUpperCase()})` : label;
    const works = () => this.#game.table && offered(this.#game.table) && ready(this.#game.table);
    const act = () => works() && action();
    // Not `disabled`, which would drop the keyboard's focus at the last undo.
    const attributes = { icon, title, "aria-keyshortcuts": key, "aria-disabled": "true" };
    const element = button(label, act, { ...attributes, class: "button quiet" });
    return { element, label, icon, key, act, ready, offered, rank };
  }

  #draw({ name, help }, n) {
    // A move may be named like a tool.
    const taken = this.#tools.some((tool) => tool.label.toLowerCase() === name.toLowerCase());
    const [label, icon] = [taken ? `Play ${name}` : capital(name), "draw"];
    const act = () => this.#game.act("move", { text: name });
    const attributes = { icon, class: "button primary", title: `${help || name} (D)` };
    const [element, ready] = [button(label, act, attributes), (table) => table.draws[n].legal];
    return { element, label, icon, act, ready, offered: (table) => !table.choosing, rank: n ? 6.5 : 9 };
  }

  show(table) {
    const drawn = JSON.stringify(table.draws.map(({ name, help }) => [name, help]));
    if (drawn !== this.#drawn) {
      this.#draws = table.draws.map((each, n) => this.#draw(each, n));
      fill(
        this.#drawGroup,
        this.#draws.map((tool) => tool.element),
      );
    }
    this.#drawn = drawn;
    for (const { element, ready } of [...this.#draws, ...this.#tools])
      element.setAttribute("aria-disabled", !ready(table));
    const wanted = drawn + [...this.#draws, ...this.#tools].map((tool) => Boolean(tool.offered(table)));
    if (wanted !== this.#fitted) this.#fit();
    this.#fitted = wanted;
  }

  #fit() {
    const [bar, { table }, focused] = [this.element, this.#game, document.activeElement];
    const all = [...this.#draws, ...this.#tools];
    for (const tool of all) tool.element.hidden = table && !tool.offered(table);
    this.#more.hidden = true;
    const offered = all.filter((tool) => !tool.element.hidden);
    for (const tool of [...offered].reverse().sort((a, b) => a.rank - b.rank)) {
      if (bar.scrollWidth <= bar.clientWidth && bar.scrollHeight <= bar.clientHeight) break;
      [tool.element.hidden, this.#more.hidden] = [true, false];
    }
    this.#leftOut = offered.filter((tool) => tool.element.hidden);
    if (bar.contains(focused)) focused.focus();
  }

  #showMore() {
    const choices = this.#leftOut.map(({ label, icon, act, element }) => {
      const choose = () => {
        dialog.close();
        act();
      };
      return button(label, choose, { icon, "aria-disabled": element.getAttribute("aria-disabled") });
    });
    const dialog = openDialog("More", html("div", { class: "menu" }, choices));
  }

  #onKey(event) {
    if (event.altKey || isTaken(event)) return;
    let key = event.key.toLowerCase();
    if (event.ctrlKey || event.metaKey) key = { z: event.shiftKey ? "r" : "u", y: "r" }[key];
    if (key === "escape") {
      this.#game.adviser.cancel();
      this.#game.choices.clear();
      if (this.#game.hand.held) this.#game.hand.hold(null);
    } else if (key === "f" && this.#game.table?.canFinish) {
      this.#game.act("finish");
    } else if (key === "d") {
      const legal = this.#game.table?.draws.findIndex((each) => each.legal);
      this.#draws[Math.max(0, legal)]?.act();
    } else {
      const tool = key && this.#tools.find((each) => each.key === key);
      if (!tool) return;
      tool.act();
    }
    event.preventDefault();
  }
}
