// One piece on screen, which can glide, flip and turn.

import { fill, svg } from "../dom.js";
import { drawPiece } from "./pieces.js";

export const GLIDE = 230;
const EASE = "cubic-bezier(0.25, 0.8, 0.3, 1)";

export const mayAnimate = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

const transformOf = ({ x, y, scale }) => `translate(${x}px, ${y}px) scale(${scale})`;

export class Sprite {
  element = svg("g", { class: "piece" });
  #drawn;
  #at = null;
  #motion = null;

  looksLike(other) {
    return this.#drawn === other.#drawn;
  }

  /** Show a piece, which may be this one turned over or round, or changed for another. */
  wear(piece, shape, animate) {
    const old = this.piece;
    if (piece === old) return;
    const drawn = JSON.stringify(piece);
    this.piece = piece;
    if (drawn === this.#drawn) return;
    const picture = drawPiece(piece, shape);
    fill(this.element, picture);
    // It has come from a zone that is not shown.
    if (animate && !this.#drawn) picture.animate({ transform: ["scale(0)", "none"] }, GLIDE);
    if (animate && this.#drawn) {
      const start =
        old?.id !== piece?.id ? "scaleX(0)" : old.turned !== piece.turned && "rotate(-180deg)";
      const timing = { duration: 1.5 * GLIDE, easing: EASE };
      if (start) picture.animate({ transform: [start, "none"] }, timing);
    }
    this.#drawn = drawn;
  }

  moveTo(place, animate) {
    const [from, to] = [this.#at && transformOf(this.#at), transformOf(place)];
    this.#at = place;
    this.element.classList.toggle("buried", !place.box && !place.level);
    this.element.classList.toggle("fanned", Boolean(place.fanned));
    this.element.classList.toggle("raised", place.level > 0);
    this.element.classList.toggle("beneath", place.level > 0 && !place.box);
    this.element.style.setProperty("--level", place.level || null);
    if (from === to) return;
    this.element.style.transform = to;
    // Not `getAnimations`, which makes the browser work out every style first.
    this.#motion?.cancel();
    const timing = { duration: GLIDE, easing: EASE };
    this.#motion = animate && from ? this.element.animate({ transform: [from, to] }, timing) : null;
  }

  /** Come in from somewhere, as at the deal. */
  enter(from, delay) {
    const frames = { transform: [transformOf(from), transformOf(this.#at)], opacity: [0, 1] };
    const timing = { duration: GLIDE, delay, easing: EASE, fill: "backwards" };
    this.#motion = this.element.animate(frames, timing);
  }

  shake() {
    const translate = ["0", "-6px", "6px", "-3px", "0"];
    if (mayAnimate()) this.element.firstChild.animate({ translate }, GLIDE);
  }
}
