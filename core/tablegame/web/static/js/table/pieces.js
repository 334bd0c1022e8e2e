// Builds a piece from the drawing that Python made of its face, around the origin.

import { svg } from "../dom.js";

export const CARD = { w: 100, h: 140 };
export const TILE = { w: 100, h: 100 };
const DISC = { w: 64, h: 64 };
const PYRAMIDS = { 1: { w: 38, h: 46 }, 2: { w: 47, h: 60 }, 3: { w: 56, h: 76 } };

export function sizeOf(shape, size = 3) {
  if (shape === "tile") return TILE;
  return shape === "pyramid" ? PYRAMIDS[size] : shape === "disc" ? DISC : CARD;
}

/** A face-down piece, which is null, has the shape that is usual on its table. */
export function drawPiece(piece, usualShape) {
  if (!piece) return svg("g", { class: "back" }, back(usualShape));
  return built(piece.face.figure);
}

const built = ([tag, attributes, children]) =>
  svg(tag, attributes, children.map((child) => (typeof child === "string" ? child : built(child))));

export function rectangle({ x = 0, y = 0, w, h }, attributes) {
  return svg("rect", { x: x - w / 2, y: y - h / 2, width: w, height: h, ...attributes });
}

/** Text that shrinks to fit a width. */
export function words(text, x, y, size, width, attributes = {}) {
  const fitted = Math.min(size, width / (0.66 * [...text].length));
  // Phones would otherwise draw some symbols as emoji, in colours of their own.
  const plain = text.replace(/(?!\p{Emoji_Presentation})\p{Extended_Pictographic}/gu, "$&\ufe0e");
  return text && svg("text", { x, y, "font-size": fitted.toFixed(1), ...attributes }, plain);
}

function blank() {
  return [
    rectangle({ ...CARD, y: 1.5 }, { class: "shadow", rx: 9 }),
    rectangle(CARD, { class: "paper", rx: 8 }),
  ];
}

function outline({ w, h }) {
  return `M0 ${-h / 2}L${w / 2} ${h / 2}H${-w / 2}z`;
}

function back(shape) {
  if (shape === "disc") return svg("circle", { class: "cover", r: 28 });
  if (shape === "pyramid") return svg("path", { class: "cover", d: outline(PYRAMIDS[2]) });
  if (shape === "tile") return rectangle(TILE, { class: "cover", rx: 10 });
  let lattice = "";
  for (let y = -48; y <= 48; y += 24) {
    for (let x = -24; x <= 24; x += 24) lattice += `M${x} ${y - 10}l10 10-10 10-10-10z`;
  }
  return [
    blank(),
    rectangle({ w: CARD.w - 9, h: CARD.h - 9 }, { class: "cover", rx: 5 }),
    svg("path", { class: "lattice", d: lattice }),
  ];
}
