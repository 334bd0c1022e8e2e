// The piece that the player has picked up. What it may do comes from the server.

import { handleOf, rove, samePick } from "./handles.js";

export class Hand {
  held = null;
  #hinted = null;
  #pointed = null;
  #view;
  #game;

  constructor(view, game) {
    [this.#view, this.#game] = [view, game];
    view.addEventListener("settled", () => this.mark());
  }

  /** Forget what belonged to the position before. */
  reset() {
    this.held = this.#hinted = this.#pointed = null;
  }

  #routeOf(pick) {
    return this.#view.table.routes.find((route) => samePick(route.from, pick));
  }

  get targets() {
    return (this.held && this.#routeOf(this.held)?.to) ?? [];
  }

  /** Where the hint sends the piece in hand, if it is about that piece. */
  get advised() {
    return this.held && samePick(this.held, this.#hinted?.from) ? this.#hinted.to : null;
  }

  /** The moves that a tap here makes: pairs of a spelling and a name. */
  tapsOf([zone]) {
    return this.#view.table.taps.find((each) => each.zone === zone)?.moves ?? [];
  }

  isTarget(pick) {
    return this.targets.some(([zone, at]) => zone === pick[0] && (at ?? pick[1]) === pick[1]);
  }

  /** The piece that pointing here picks up, if any. */
  gripOf([zone, at]) {
    const grips = this.#view.table.grips[zone];
    const grip = grips[at ?? grips.length - 1] ?? null;
    return grip === null ? null : [zone, grip];
  }

  hold(pick) {
    const before = this.held || this.#game.choices.selection.picks.length;
    this.held = pick;
    this.#game.choices.showHeld(pick);
    this.mark();
    if (pick) this.#game.sayHeld(pick, this.targets, this.tapsOf(pick));
    else if (before) this.#game.status.restore();
  }

  /** The mouse or the keyboard's ring has come to a piece, whose attacks then show. */
  point(pick) {
    if (!this.#view.table?.attacks.length || samePick(pick, this.#pointed)) return;
    this.#pointed = pick;
    this.#view.catchUp();
    this.mark();
  }

  showHint(move) {
    [this.held, this.#hinted] = [null, move];
    this.#view.catchUp();
    this.#game.choices.showHint(move);
    // The keyboard's ring must not point elsewhere, and Enter then picks up the right piece.
    const layer = this.#view.handles;
    const first = move?.from ?? move?.picks?.[0];
    if (first) rove(layer, handleOf(layer, first), layer.contains(document.activeElement));
    this.mark();
  }

  /** A click on a piece that has no choice plays it. Returns whether it did. */
  playAtOnce(pick) {
    const grip = this.gripOf(pick);
    const aimed = this.held && this.isTarget(pick);
    return Boolean(grip && !aimed && this.#routeOf(grip)?.atOnce) && this.rush(pick);
  }

  /** Make the zone's own move, such as a draw, whatever could be done with its top piece. */
  tap(pick) {
    this.hold(null);
    return this.#game.tap(pick, this.tapsOf(pick));
  }

  /** A click, or Enter. */
  press(pick) {
    const [held, grip] = [this.held, this.gripOf(pick)];
    const aimed = this.isTarget(pick);
    const { choices } = this.#game;
    if (!aimed && choices.meant(pick)) {
      // A piece that can also be laid somewhere is in hand too, until another joins it.
      const alone = !choices.selection.picks.length && grip && this.#routeOf(grip);
      [this.held, this.#hinted] = [alone ? grip : null, null];
      if (choices.has(pick) && this.tapsOf(pick).length) return this.tap(pick);
      return choices.tap(pick);
    }
    if (held && (held[0] !== pick[0] || aimed)) return this.drop(pick, !aimed && grip, "click");
    const again = grip && samePick(grip, held);
    if (grip && !(again && this.tapsOf(pick).length)) return this.hold(again ? null : grip);
    return this.tap(pick);
  }

  /** If the drop is refused, the player may have meant to pick up `other` instead. */
  async drop(onto, other = null, action = "drop") {
    const from = this.held;
    this.#view.choose(from, onto);
    if (await this.#letGo(action, { from, to: onto })) return;
    this.#view.putBack();
    if (other && this.#routeOf(other)) {
      this.held = other;
      this.mark();
    } else this.#view.shake(from);
  }

  /** A double click: make the piece's move, if it has no real choice. */
  rush(pick) {
    const from = this.gripOf(pick);
    if (!from || !this.#routeOf(from)?.obvious) return false;
    this.#view.choose(from);
    this.#letGo("obvious", { from });
    return true;
  }

  /** The outlines stay until the answer comes, since a frame drawn meanwhile would hold it up. */
  async #letGo(action, details) {
    this.held = null;
    const made = await this.#game.act(action, details);
    if (!made) {
      this.#view.catchUp();
      this.mark();
    }
    return made;
  }

  mark() {
    const { held } = this;
    const hint = held ? null : this.#hinted;
    const { attacks, covers } = this.#view.table;
    const pointed = held || hint ? null : this.#pointed;
    const { selection, hinted } = this.#game.choices;
    const { picks, joinable } = selection;
    const outlines = [
      ...joinable.map((pick) => ["target single", pick]),
      ...picks.map((pick, n) => [`held single${hinted && " hint"}`, pick, selection.badges[n]]),
      ...this.targets.map((pick) => ["target", pick]),
      ...attacks.filter(([from]) => samePick(from, pointed)).map(([, to]) => ["prey", to]),
      ["held", picks.length ? null : held],
      ["held hint", hint?.from],
      ["target hint", hint?.to],
    ];
    const lands = ({ from, to }) =>
      samePick(from, held ?? hint?.from) && (held || to[0] === hint.to?.[0]);
    this.#view.mark(
      outlines.filter(([, pick]) => pick),
      attacks.filter(([, to]) => samePick(to, held ?? pointed)),
      covers.filter(lands),
    );
  }
}
