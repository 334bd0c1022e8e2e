// Measure: has the server play many games, and plots the results as they come.

import { run } from "../api.js";
import { button } from "../controls.js";
import { counted, fill, html, prose } from "../dom.js";
import { plot } from "./plot.js";

const PLAYERS = ["greedy", "random", "solver"];
const INVITATION = "Play this text and its parent on the same deals, and compare them.";

const rulesOf = ({ text, options }) => JSON.stringify([text, options]);

export class Measure {
  #games = html("input", { type: "number", min: 1, max: 1000000, value: 1000, required: true });
  #player = html(
    "select",
    {},
    PLAYERS.map((name) => html("option", {}, name)),
  );
  #start = button("Measure", null, { type: "submit", icon: "statistics", class: "button primary" });
  #cancel = button("Cancel", () => this.#work?.abort(), { hidden: true });
  #progress = html("progress", { "aria-label": "Games played", hidden: true });
  #says = html("p", { role: "status" }, INVITATION);
  #plot = html("div", { class: "plot" });
  #stale = html(
    "p",
    { class: "stale", hidden: true },
    "The text or its options have changed since this was measured.",
  );
  #work = null;
  #measured = null;
  #request;

  constructor(request) {
    this.#request = request;
    const onsubmit = (event) => {
      event.preventDefault();
      if (!this.#work) this.#run();
    };
    const form = html(
      "form",
      { onsubmit },
      [this.#start, this.#cancel],
      html("label", {}, this.#games, "games"),
      html("label", {}, this.#player, "player"),
      [this.#progress, this.#says],
    );
    const attributes = { class: "measure", "aria-label": "Measure" };
    this.element = html("section", attributes, form, this.#plot, this.#stale);
  }

  /** Say so if the plot is no longer of the text in the editor. */
  noteEdit() {
    this.#stale.hidden = !this.#plot.firstChild || this.#measured === rulesOf(this.#request());
  }

  async #run() {
    const settings = { games: this.#games.valueAsNumber, player: this.#player.value };
    const request = { ...this.#request(), ...settings };
    let played = 0;
    const show = ({ lines, done, says }) => {
      if (!lines) return this.#say(says);
      this.#progress.value = done;
      this.#say(`Playing ${counted(settings.games, "game")} of each…`);
      if (!lines[0].games) return;
      const first = !played;
      [played, this.#measured] = [lines[0].games, rulesOf(request)];
      fill(this.#plot, plot(lines));
      this.noteEdit();
      if (first) this.#reveal();
    };
    this.#work = new AbortController();
    this.#setBusy(true);
    fill(this.#plot);
    this.noteEdit();
    this.#say("Getting ready…");
    try {
      const result = await run("workshop/measure", request, this.#work.signal, show);
      this.#say(result?.says ?? `Cancelled after ${counted(played, "game")} of each.`);
    } catch (error) {
      this.#say(error.message, "problem");
    } finally {
      this.#work = null;
      this.#setBusy(false);
      // The last words may be longer. Someone who has gone back to the editor is left there.
      if (this.element.getBoundingClientRect().top < innerHeight) this.#reveal();
    }
  }

  /** On a phone, the results are below the fold. */
  #reveal() {
    this.element.scrollIntoView({ block: "nearest" });
  }

  #setBusy(busy) {
    const [leaving, coming] = busy ? [this.#start, this.#cancel] : [this.#cancel, this.#start];
    const hadFocus = document.activeElement === leaving;
    [leaving.hidden, coming.hidden, this.#progress.hidden] = [true, false, !busy];
    this.#progress.removeAttribute("value");
    if (hadFocus) coming.focus();
  }

  #say(text, tone = "") {
    if (this.#says.textContent !== text) fill(this.#says, prose(text));
    this.#says.className = tone;
  }
}
