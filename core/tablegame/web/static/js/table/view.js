// The table on screen: draws a game's state, and animates the way from the one before.

import { arrange, fill, html, keptElements, pause, svg } from "../dom.js";
import { drawBoards, drawSigns, drawZone, lookOf } from "./ground.js";
import { drawHandles } from "./handles.js";
import { layOut, usualShape } from "./layout.js";
import { cover, ordinal, outline, threat } from "./marks.js";
import { carry, putLast } from "./origins.js";
import { around, placesOf } from "./piles.js";
import { GLIDE, mayAnimate, Sprite } from "./sprite.js";

const DEALING = 350;

export class TableView extends EventTarget {
  #ground = svg("g", { "aria-hidden": "true" });
  #pieces = svg("g", { "aria-hidden": "true" });
  #marks = svg("g", { "aria-hidden": "true" });
  #signs = svg("g", { "aria-hidden": "true" });
  #hand = svg("g", { class: "hand", "aria-hidden": "true" });
  handles = svg("g", { "data-focus-home": true });
  picture = svg("svg", { class: "table", role: "application", "aria-label": "The table" }, [
    this.#ground,
    this.#pieces,
    this.#marks,
    this.#signs,
    this.#hand,
    this.handles,
  ]);
  element = html("div", { class: "felt" }, this.picture);
  table = null;
  #sprites = [];
  #places = [];
  #showing = 0;
  /** The positions that are still to be shown, each with where its pieces come from. */
  #ahead = [];
  #chosen = [];
  #shape;
  #longest;
  #layout;
  #kept = keptElements();

  constructor() {
    super();
    new ResizeObserver(() => this.table && this.#settle(false)).observe(this.element);
  }

  /** Show a state. With `fresh` it is another game, and with `dealt` its pieces fly in. */
  async show(table, { fresh = false, dealt = false } = {}) {
    const showing = ++this.#showing;
    const animate = mayAnimate() && !fresh;
    this.#advance(Infinity);
    const chosen = table.origins.length ? this.#chosen : [];
    for (const [zone, at] of chosen) putLast(this.#sprites[zone], at);
    this.#chosen = [];
    this.table = table;
    const whole = (frame) => frame.map((pile, zone) => pile ?? table.piles[zone]);
    const frames = [...table.frames.map(whole), table.piles];
    this.#ahead = frames.map((piles, n) => [piles, table.origins[n] ?? []]);
    if (fresh) [this.#sprites, this.#shape, this.#longest] = [[], usualShape(table.piles), 0];
    this.#marks.replaceChildren();
    // The handles wait until the pieces have landed, so that they do not hold up the first frame.
    for (const piles of animate ? frames : []) {
      this.#advance(1);
      this.#draw(piles, true);
      await pause(GLIDE * 0.8);
      if (showing !== this.#showing) return;
    }
    this.#settle(animate);
    if (dealt && mayAnimate()) this.#flyIn();
  }

  /** Skip what is left of an animation, so that what is pointed at is what is there. */
  catchUp() {
    if (this.picture.dataset.revision !== this.table.revision) this.#settle(true);
  }

  #advance(count) {
    for (const [piles, origins] of this.#ahead.splice(0, count)) {
      const carried = carry(this.#sprites, piles, origins);
      this.#sprites = carried.map((pile) => pile.map((sprite) => sprite ?? new Sprite()));
    }
  }

  #settle(animate) {
    this.#showing += 1;
    this.#advance(Infinity);
    this.#draw(this.table.piles, animate);
    const boxOf = (pick) => this.boxOf(pick);
    drawHandles(this.handles, this.table, this.#places, boxOf, this.#kept);
    this.picture.dataset.revision = this.table.revision;
    this.dispatchEvent(new Event("settled"));
  }

  #draw(piles, animate) {
    const { table } = this;
    const fans = piles.filter((_, zone) => table.zones[zone].show === "fan");
    const depth = (pile) => Math.ceil(pile.reduce((sum, piece) => sum + (piece ? 1 : 0.4), 0));
    this.#longest = Math.max(this.#longest, ...fans.map(depth));
    const window = { w: this.element.clientWidth || 800, h: this.element.clientHeight || 600 };
    const layout = (this.#layout = layOut(table, this.#shape, window, this.#longest));
    const viewBox = `0 0 ${layout.w} ${layout.h}`;
    if (this.picture.getAttribute("viewBox") !== viewBox)
      this.picture.setAttribute("viewBox", viewBox);
    this.#drawGround(piles);

    const [staying, arriving] = [[], []];
    this.#places = piles.map((pile, zone) => placesOf(pile, layout.slots[zone], this.#shape));
    piles.forEach((pile, zone) =>
      pile.forEach((piece, at) => {
        const sprite = this.#sprites[zone][at];
        // What arrives flies over the other piles, and what lies on it stays on top.
        const arrives = sprite.zone !== zone && !layout.slots[zone].overlaps;
        const rises = arrives || arriving.at(-1)?.zone === zone;
        (rises ? arriving : staying).push(Object.assign(sprite, { zone }));
        sprite.wear(piece, this.#shape, animate);
        sprite.moveTo(this.#places[zone][at], animate);
        sprite.element.classList.toggle("hemmed-in", table.zones[zone].hemmedIn);
      }),
    );
    fill(this.#signs, drawSigns(table, this.#places, layout));
    this.#hand.replaceChildren();
    this.picture.classList.remove("dragging");
    for (const sprite of arriving) sprite.element.remove();
    arrange(
      this.#pieces,
      [...staying, ...arriving].map((sprite) => sprite.element),
    );
  }

  #drawGround(piles) {
    const [{ table }, layout] = [this, this.#layout];
    const facts = [layout.boards, layout.labels, layout.letters, table.boards];
    const boards = this.#kept("boards", facts, () => svg("g", {}, drawBoards(table, layout)));
    const zones = layout.slots.map((slot, zone) => {
      const look = lookOf(table, piles, zone);
      return this.#kept(`zone ${zone}`, [look, slot], () => drawZone(look, slot));
    });
    arrange(this.#ground, [boards, ...zones]);
  }

  /** The zones' numbers, in the order of reading. */
  get order() {
    return this.#layout.order;
  }

  #flyIn() {
    const sprites = this.#sprites.flat();
    const from = { x: this.#layout.w / 2, y: this.#layout.h, scale: 0.6 };
    sprites.forEach((sprite, n) => sprite.enter(from, (DEALING * n) / sprites.length));
  }

  /** The indices of a piece and of those that come with it. */
  #carried([zone, at]) {
    const all = [...this.#sprites[zone].keys()];
    const { show, whole } = this.table.zones[zone];
    return show === "loose" ? [at] : all.slice(whole ? 0 : at);
  }

  /** The box round a whole zone, or round a piece and those on it. */
  boxOf([zone, at]) {
    const places = this.#places[zone];
    const boxes =
      at === null
        ? [this.#layout.slots[zone], ...places.map((place) => place.whole)]
        : this.#carried([zone, at]).map((each) => places[each].whole);
    return around(boxes);
  }

  /** `outlines` each have a class, a pick and perhaps a number.
   * `attacks` and `covers` are some of the table's. */
  mark(outlines, attacks = [], covers = []) {
    const { slots, scale } = this.#layout;
    fill(
      this.#marks,
      covers.map((each) => {
        const [zone, at] = each.to;
        return cover(each, this.table.piles[zone][at].face, this.#places[zone][at]);
      }),
      outlines.map(([name, pick, number]) => {
        const [slot, places] = [slots[pick[0]], this.#places[pick[0]]];
        const piled = slot.show !== "loose" && ["outline", "well"].includes(slot.look);
        // A piece that is chosen brings no others with it.
        const own = name.includes("single") && (places[pick[1]]?.box ?? places[pick[1]]?.whole);
        const box = own || (pick[1] === null && piled && places.at(-1)?.whole) || this.boxOf(pick);
        return [outline(name, box, slot, !places.length, scale), number && ordinal(number, box)];
      }),
      attacks.map(([from, [to]]) => threat(this.boxOf(from), slots[from[0]], slots[to], scale)),
    );
  }

  /** Note the pieces that are about to move, since they may have twins. */
  choose(...picks) {
    const { zones } = this.table;
    this.#chosen = picks.filter(([zone, at]) => at !== null && zones[zone].show === "loose");
  }

  drag(pick, right, down) {
    this.picture.classList.add("dragging");
    this.#sprites[pick[0]][pick[1] - 1]?.element.classList.remove("fanned");
    for (const at of this.#carried(pick)) {
      const [sprite, place] = [this.#sprites[pick[0]][at], this.#places[pick[0]][at]];
      if (sprite.element.parentNode !== this.#hand) this.#hand.append(sprite.element);
      sprite.moveTo({ ...place, x: place.x + right, y: place.y + down }, false);
    }
  }

  /** Let dragged pieces glide back. */
  putBack() {
    this.#chosen = [];
    if (this.#hand.firstChild) this.#draw(this.table.piles, mayAnimate());
  }

  shake([zone, at]) {
    if (this.#sprites[zone]?.[at]) {
      for (const each of this.#carried([zone, at])) this.#sprites[zone][each].shake();
    }
  }

  pointOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM().inverse());
  }
}
