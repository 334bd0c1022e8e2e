// The line under the table: what just happened, the score and the clock.

import { tellsOfSilence } from "../api.js";
import { fill, html, prose } from "../dom.js";

const FIRST_WORDS = "Drag a piece, or click it and then where it goes.";
/** Seconds. As on the server, a longer wait is a break. */
const LONGEST_THOUGHT = 600;

export function clock(seconds) {
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const [first, ...rest] = parts[0] ? parts : parts.slice(1);
  return [first, ...rest.map((part) => `${part}`.padStart(2, "0"))].join(":");
}

export class Status {
  #says = html("p", { class: "says", role: "status" });
  #waiting = html("p", { class: "waiting", role: "status" });
  #offers = html("div", { class: "offers", "data-focus-group": true });
  #score = html("b", { class: "score" });
  #counters = html("span", { class: "counters" });
  #seed = html("span");
  #clock = html("span", { role: "timer" });
  #time = { seconds: 0, since: 0 };
  running = false;
  #standing = "";
  element = html(
    "footer",
    { class: "status" },
    html("div", { class: "message" }, this.#says, this.#waiting, this.#offers),
    html("div", { class: "facts" }, this.#score, this.#counters, this.#seed, this.#clock),
  );

  constructor() {
    setInterval(() => this.#tick(), 500);
    addEventListener("server-back", () => tellsOfSilence(this.#says) && this.restore());
  }

  get seconds() {
    const { seconds, since } = this.#time;
    return seconds + Math.min(this.running ? (performance.now() - since) / 1000 : 0, LONGEST_THOUGHT);
  }

  /** Set the clock. */
  time(seconds, running) {
    [this.#time, this.running] = [{ seconds, since: performance.now() }, running];
    this.#tick();
  }

  show(table) {
    this.time(table.seconds, table.status === "playing");
    this.#score.textContent = table.score;
    const counters = table.counters.map((text) => html("b", { class: "counter" }, text));
    fill(this.#counters, counters);
    this.#seed.textContent = table.shuffled ? `seed ${table.seed}` : "";
    const opening = table.made ? "" : table.summary || FIRST_WORDS;
    // The notice on the table gives a win's score.
    const ending = table.status === "won" ? table.result.verdict : table.ending;
    this.say(`${table.says} ${ending}`.trim() || opening);
  }

  say(text, tone = "") {
    if (!tone) this.#standing = text;
    fill(this.#says, prose(text)).className = `says ${tone}`;
  }

  /** Go back to the last message that had no tone, as those that have one soon pass. */
  restore() {
    this.say(this.#standing);
  }

  /** What a search is doing, beside whatever else is said meanwhile. */
  wait(text) {
    fill(this.#waiting, prose(text));
  }

  /** Buttons that go with the message. */
  offer(...buttons) {
    fill(this.#offers, buttons);
  }

  focusOffer() {
    this.#offers.firstChild?.focus();
  }

  #tick() {
    const text = clock(this.seconds);
    if (text !== this.#clock.textContent) this.#clock.textContent = text;
  }
}
