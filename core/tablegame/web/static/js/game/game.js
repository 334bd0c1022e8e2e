// A game in play: sends what the player does to the server, and shows its answers.

import { ask, askInPassing } from "../api.js";
import { button } from "../controls.js";
import { askForDeal } from "../dealing.js";
import { capital, html } from "../dom.js";
import { Hand } from "../table/hand.js";
import { pickOf } from "../table/handles.js";
import { followKeyboard } from "../table/keyboard.js";
import { followPointer } from "../table/pointer.js";
import { TableView } from "../table/view.js";
import { Adviser } from "./adviser.js";
import { askWhatTurnsUp } from "./boards.js";
import { Choices } from "./choices.js";
import { Ending } from "./ending.js";
import { lookThrough } from "./looking.js";
import { Prompts } from "./prompts.js";
import { Status } from "./status.js";
import { Toolbar } from "./toolbar.js";

const OUT_OF_DATE = 409;
const MOST_NAMED = 5;
const POINTING = ["tap", "drop", "click", "obvious"];

const either = (words) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(words);

export class Game extends EventTarget {
  table = null;
  view = new TableView();
  choices = new Choices(this);
  hand = new Hand(this.view, this);
  status = new Status();
  adviser = new Adviser(this);
  #ending = new Ending(this);
  #prompts = new Prompts(this);
  #queue = Promise.resolve();
  #toolbar;

  constructor(showOptions) {
    super();
    this.#toolbar = new Toolbar(this, showOptions);
    this.view.element.append(this.#prompts.finish, this.#ending.element);
    const { guide } = this.#prompts;
    const below = [this.choices.element, this.status.element];
    const parts = [this.#toolbar.element, guide, this.view.element, below];
    this.element = html("section", { class: "game", "aria-label": "Game" }, parts);
    followPointer(this.view, this.hand, this.choices);
    followKeyboard(this.view, this.hand, this.choices, () => {
      const draws = this.table.draws.some((draw) => draw.legal);
      this.status.say(`No piece can move.${draws ? " D draws." : ""}`, "passing");
    });
    this.view.picture.addEventListener("contextmenu", (event) => {
      const [zone] = pickOf(event.target) ?? [];
      // A finger that rests on a piece may be about to drag it.
      if (event.pointerType === "touch" || !(this.table?.piles[zone]?.length > 1)) return;
      event.preventDefault();
      lookThrough(this.table, zone);
    });
    // A terminal or another tab may have played meanwhile.
    addEventListener("focus", () => this.table && this.inTurn(() => this.#refresh()));
    addEventListener("blur", () => this.#clock(true));
    addEventListener("focus", () => this.#clock(false));
    document.addEventListener("visibilitychange", () => this.#clock(document.hidden));
  }

  /** The clock stops while the player is away. */
  async #clock(away) {
    if (this.table?.status !== "playing") return;
    const { key, revision } = this.table;
    this.status.time(this.status.seconds, !away);
    const answer = await askInPassing("clock", { key, away });
    const same = key === this.table.key && revision === this.table.revision;
    if (answer && same && !away) this.status.time(answer.seconds, this.status.running);
  }

  /** Take up another game. */
  start(table, { dealt = false } = {}) {
    this.adviser.cancel();
    const left = this.table;
    if (left?.made && left.key !== table.key) askInPassing("clock", { key: left.key, away: true });
    this.#show(table, { fresh: true, dealt });
  }

  /** Resolves to whether it was done. */
  act(action, details = {}) {
    if (!this.table) return false;
    const made = action === "step" ? () => {} : this.adviser.interrupt();
    const seen = this.table;
    return this.inTurn(async () => {
      // Keys may run ahead of the answers, but pointing means the table that was in sight.
      const stale = seen.revision !== this.table.revision && POINTING.includes(action);
      if (stale && !(action === "tap" && this.hand.tapsOf(details.from).length)) return false;
      const { key, revision } = this.table;
      const answer = await ask("act", { key, revision, action, ...details });
      const { table, refused, untold } = answer;
      if (untold) {
        this.status.restore();
        askWhatTurnsUp(untold.count, (names) => this.#tell(untold.move, names));
      } else if (refused) this.status.say(refused, "refused");
      else if (key === this.table.key) {
        made();
        this.#show(table, action === "restart" ? { fresh: true, dealt: true } : {});
      }
      return !refused;
    });
  }

  /** Where a tap could make several moves, or one that may not be meant, the player chooses. */
  tap(pick, moves) {
    const asks = this.table.taps.some((each) => each.zone === pick[0] && each.asks);
    if (!asks) return this.act("tap", { from: [pick[0], null] });
    this.adviser.cancel();
    this.status.say(moves.length > 1 ? "Which move?" : `Do you want to ${moves[0][1]}?`, "passing");
    const choose = ([text, name]) => button(capital(name), () => this.act("move", { text }));
    this.status.offer(...moves.map(choose));
    this.status.focusOffer();
  }

  dealAgain() {
    return this.#begin("deal-again");
  }

  /** The focus goes to the table, or the next Enter would start the guide again. */
  async startGuide() {
    await this.#begin("guide");
    this.view.handles.querySelector('[tabindex="0"]')?.focus({ preventScroll: true });
  }

  #begin(request) {
    return this.inTurn(async () => {
      const { table } = await askForDeal(request, { key: this.table.key });
      this.start(table, { dealt: true });
    });
  }

  sayHeld([zone, at], targets, taps) {
    const { zones, piles } = this.table;
    // A piece to pair with is found sooner by its face, unless the board has letters.
    const byFace = ([to, at]) => at !== null && !zones[to].lettered;
    const called = ([to, at]) => (byFace([to, at]) ? piles[to][at].looks : zones[to].called);
    const places = [...new Set(targets.map(called))];
    const [link, noun] = targets.every(byFace) ? ["with", "others"] : ["to", "places"];
    const list = places.length > MOST_NAMED ? `any of ${places.length} ${noun}` : either(places);
    const looks = piles[zone][at]?.looks ?? "This piece";
    const goes = `${capital(looks)} ${list ? `can go ${link} ${list}` : "has nowhere to go"}.`;
    const again = taps.length ? ` Choose it again to ${either(taps.map(([, name]) => name))}.` : "";
    const text = piles[zone][at]?.text;
    this.status.say(goes + again + (text ? ` ${capital(text)}` : ""), "passing");
    if (!list) this.#sayWhy(goes, again);
  }

  async #sayWhy(goes, again) {
    const [{ key, revision }, from] = [this.table, this.hand.held];
    const { says } = await ask("stuck", { key, revision, from }).catch(() => ({}));
    if (says && from === this.hand.held) this.status.say(`${goes} ${says}${again}`, "passing");
  }

  async report(error) {
    if (error.status === OUT_OF_DATE) await this.#refresh().catch(() => {});
    this.status.say(error.message, "refused");
  }

  /** Resolves once the requests under way are answered. */
  idle() {
    return this.#queue;
  }

  async #tell(move, names) {
    const { key, revision } = this.table;
    const request = { key, revision, action: "move", text: `${move} = ${names}` };
    const { table, refused, untold } = await ask("act", request);
    if (untold) throw new Error(`Name ${untold.count}, with spaces between them.`);
    if (refused) throw new Error(refused);
    this.#show(table);
  }

  /** Requests are sent one at a time. */
  inTurn(request) {
    this.#queue = this.#queue.then(request).catch((error) => this.report(error).then(() => false));
    return this.#queue;
  }

  async #refresh() {
    const { key } = this.table;
    const { table } = await ask("look", { key });
    if (key === this.table.key && table.revision !== this.table.revision) {
      this.adviser.cancel();
      this.#show(table);
    }
  }

  #show(table, how) {
    this.table = table;
    this.hand.reset();
    this.choices.reset();
    this.#prompts.show(table);
    this.view.show(table, how);
    this.status.show(table);
    this.#toolbar.show(table);
    this.#ending.show(table);
    this.dispatchEvent(new Event("change"));
  }
}
