// Measure: has the server play many games, and shows the results as they come.

import { BLANK, GIVEN } from "../address.js";
import { run, tellsOfSilence } from "../api.js";
import { button } from "../controls.js";
import { counted, fill, html, prose } from "../dom.js";
import { clock } from "../game/status.js";
import { plot } from "./plot.js";
import { showReport } from "./report.js";

const PLAYERS = {
  greedy: "greedy",
  random: "random",
  planner: "planner",
  solver: "solver",
  all: "all four",
};
const UNTIMED = ["greedy", "random"];
const INVITATION = "Play this text and another on the same deals, and compare them.";

const LONG_SECONDS = 20;

/** How a run stands once a share of it is `done`, which took so many `seconds`. */
function standing({ games, player, report }, done, seconds) {
  const playing = `Playing ${counted(games, "game")} of each…`;
  if (!done || seconds < 2) return playing;
  const left = (seconds * (1 - done)) / done;
  const slowed = left > LONG_SECONDS && report && UNTIMED.includes(player);
  const advice = slowed ? " It is much faster without the report." : "";
  return `${playing} About ${clock(Math.ceil(left))} left.${advice}`;
}

const choice = (labels) =>
  html(
    "select",
    {},
    Object.entries(labels).map(([value, label]) => label && html("option", { value }, label)),
  );

export class Measure {
  #games = html("input", { type: "number", min: 1, max: 1000000, value: 200, required: true });
  #player = choice(PLAYERS);
  #seconds = html("input", {
    type: "number",
    min: 0.01,
    max: 3600,
    step: "any",
    value: 10,
    required: true,
  });
  #timed = html("label", { hidden: true }, this.#seconds, "seconds a game");
  #reports = html("input", { type: "checkbox", checked: true });
  #against;
  #vary = html("input", {
    type: "text",
    placeholder: "zones.main.count=4,5,6",
    title: "An option or a key's path, and the values to compare",
    spellcheck: "false",
    autocapitalize: "off",
    oninput: () => (this.#against.disabled = Boolean(this.#vary.value.trim())),
  });
  #start = button("Measure", null, { type: "submit", icon: "statistics", class: "button primary" });
  // Not for the second click of a double one, which may land here as the page moves.
  #cancel = button("Cancel", ({ detail }) => detail < 2 && this.#work?.abort(), { hidden: true });
  #progress = html("progress", { "aria-label": "Games played", hidden: true });
  #says = html("p", { role: "status" }, INVITATION);
  #stale = html("p", { class: "stale", role: "status" });
  #plot = html("div", { class: "plot" });
  #report = html("div", { class: "report" });
  #work = null;
  #opening = null;
  /** What the results are of. */
  #measured = null;
  #request;
  #files;
  #onGame;

  /** `files` is the text's `Source`, and `onGame` gets a game that was clicked. */
  constructor(game, request, files, onGame) {
    [this.#request, this.#files, this.#onGame] = [request, files, onGame];
    const start = game === GIVEN ? "the saved file" : game !== BLANK && "the original";
    this.#against = choice({ parent: "its parent", start, nothing: "nothing" });
    this.#player.addEventListener("change", () => {
      this.#timed.hidden = this.#seconds.disabled = UNTIMED.includes(this.#player.value);
    });
    addEventListener("server-back", () => tellsOfSilence(this.#says) && this.#say(INVITATION));
    const onsubmit = (event) => {
      event.preventDefault();
      if (!this.#work) this.#run();
    };
    const form = html(
      "form",
      { onsubmit },
      this.#start,
      html("label", {}, this.#games, "games"),
      html("label", {}, this.#player, "player"),
      this.#timed,
      html("label", {}, "against", this.#against),
      html("label", {}, "or vary", this.#vary),
      html("label", { title: "Slower" }, this.#reports, "report"),
      html("div", {}, this.#progress, this.#says, this.#cancel),
    );
    const attributes = { class: "measure", "aria-label": "Measure" };
    this.element = html("section", attributes, form, this.#stale, this.#plot, this.#report);
  }

  /** Say so if the results are no longer of the rules in the editor. */
  noteEdit() {
    const words = this.#measured && this.#change(this.#measured);
    const says = words ? `Out of date: ${words} changed since this was measured.` : "";
    if (this.#stale.textContent !== says) this.#stale.textContent = says;
    this.element.classList.toggle("outdated", Boolean(says));
    const first = this.#report.querySelector(".command span");
    const { request, saved } = this.#measured ?? {};
    // Once the text is saved, the command needs nothing done first.
    if (first && request?.game === GIVEN && !saved)
      first.hidden = request.text === this.#files.saved;
  }

  #change({ request, files, saved }) {
    const [now, disk] = [this.#request(), this.#files.stamps];
    if (now.text !== request.text) return "the text has";
    if (JSON.stringify(now.options) !== JSON.stringify(request.options)) return "the options have";
    if (files.parents !== disk.parents) return "a parent has";
    return saved && files.stamp !== disk.stamp ? "the saved file has" : "";
  }

  async #run() {
    const request = {
      ...this.#request(),
      games: this.#games.valueAsNumber,
      player: this.#player.value,
      seconds: this.#timed.hidden ? null : this.#seconds.value,
      against: this.#against.value,
      vary: this.#vary.value,
      report: this.#reports.checked,
    };
    const { stamp } = this.#files.stamps;
    let [latest, began] = [null, null];
    const show = (found) => {
      const { lines, done, says, parents } = found;
      if (!lines) return this.#say(says);
      this.#progress.value = done;
      began ??= performance.now();
      this.#say(standing(request, done, (performance.now() - began) / 1000));
      if (!lines[0].games) return;
      fill(this.#plot, plot(lines));
      if (!latest) this.#reveal();
      latest = found;
      const saved = lines.some(({ role }) => role === "as saved");
      this.#measured = { request, saved, files: { stamp, parents } };
      this.noteEdit();
    };
    [this.#work, this.#measured] = [new AbortController(), null];
    this.#setBusy(true);
    fill(this.#plot);
    fill(this.#report);
    this.noteEdit();
    this.#say("Getting ready…");
    try {
      const result = await run("workshop/measure", request, this.#work.signal, show);
      const played = counted(latest?.lines[0].games ?? 0, "game");
      this.#say(result?.says ?? `Cancelled after ${played} of each.`);
    } catch (error) {
      this.#say(error.message, "problem");
    } finally {
      if (latest) showReport(this.#report, latest, (game) => this.#open({ ...request, ...game }));
      this.#work = null;
      this.#setBusy(false);
      // Someone who has gone back to the editor is left there.
      if (this.element.getBoundingClientRect().top < innerHeight) this.#reveal();
    }
  }

  /** The player plays the game again, which may take the solver or the planner its seconds. */
  #open(request) {
    this.#opening?.abort();
    const { signal } = (this.#opening = new AbortController());
    this.#onGame(
      request,
      run("workshop/replay", request, signal, () => {}),
    );
  }

  /** On a phone, the results are below the fold. */
  #reveal() {
    this.#plot.scrollIntoView({ block: "nearest" });
  }

  #setBusy(busy) {
    if (document.activeElement === this.#cancel) this.#start.focus();
    [this.#start.ariaDisabled, this.#cancel.hidden, this.#progress.hidden] = [busy, !busy, !busy];
    this.#progress.removeAttribute("value");
    // A screen reader is told the outcome, and not each second that is left.
    this.#says.ariaBusy = busy;
  }

  #say(text, tone = "") {
    if (this.#says.textContent !== text) fill(this.#says, prose(text));
    this.#says.className = tone;
  }
}
