// Draws a piece from its face, around the origin. Nothing here knows a game.

import { classes, svg } from "../dom.js";

export const CARD = { w: 100, h: 140 };
const DISC = { w: 64, h: 64 };
const PYRAMIDS = { 1: { w: 38, h: 46 }, 2: { w: 47, h: 60 }, 3: { w: 56, h: 76 } };
const MARGIN = 4;

export function sizeOf(shape, size = 3) {
  return shape === "pyramid" ? PYRAMIDS[size] : shape === "disc" ? DISC : CARD;
}

/** A face-down piece, which is null, has the shape that is usual on its table. */
export function drawPiece(piece, usualShape) {
  if (!piece) return svg("g", { class: "back" }, back(usualShape));
  const { face } = piece;
  const draw = { card, disc, pyramid }[face.shape];
  return svg("g", { class: classes(face.shape, colorOf(face)) }, draw(face, piece.turned));
}

const colorOf = ({ color }) => color && `color-${color}`;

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

function motif(path, x, y, size) {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return path && svg("path", { class: "motif", d: path, transform });
}

function blank() {
  return [
    rectangle({ ...CARD, y: 1.5 }, { class: "shadow", rx: 9 }),
    rectangle(CARD, { class: "paper", rx: 8 }),
  ];
}

function card(face, turned) {
  if (face.panels.length) return [blank(), panels(face.panels)];
  const picture = motif(face.motif, 0, 17, 92);
  return [
    blank(),
    words(face.text, -43, -54, 26, 86, { class: "index" }),
    picture || words(face.text, 0, 14, 48, 88),
    turned && words("↻", 36, 56, 18, 20),
  ];
}

/** Where each of a card's panels is, row by row. */
export function panelBoxes(rows) {
  const [width, height] = [CARD.w - 2 * MARGIN, CARD.h - 2 * MARGIN];
  const weights = rows.map((row) => (row.some((each) => each.motif) ? 3 : 1));
  const unit = height / weights.reduce((sum, each) => sum + each);
  let top = -height / 2;
  return rows.map((row, r) => {
    const [w, h] = [width / row.length, unit * weights[r]];
    const y = (top += h) - h / 2;
    return row.map((_, c) => ({ x: (c + 0.5) * w - width / 2, y, w: w - 2, h: h - 2 }));
  });
}

function panels(rows) {
  return panelBoxes(rows).map((boxes, r) => boxes.map((box, c) => panel(rows[r][c], box)));
}

function panel(part, { x, y, w, h }) {
  // The text is at the top, where it shows while the card is in a fan.
  const size = Math.min(w - 10, h - 30);
  const content = part.motif
    ? [words(part.text, 0, 13 - h / 2, 19, w - 8), motif(part.motif, 0, 10, size)]
    : words(part.text, 0, 0, Math.min(h * 0.55, 26), w - 8);
  return svg(
    "g",
    {
      class: classes("panel", colorOf(part), part.marked && "marked"),
      transform: `translate(${x} ${y})`,
    },
    rectangle({ w, h }, { rx: 4.5 }),
    content,
  );
}

function disc(face) {
  return [
    svg("circle", { class: "shadow", r: 28, cy: 4 }),
    svg("circle", { class: "body", r: 28 }),
    svg("path", { class: "shine", d: "M-21-6A22 22 0 0 1-4-21" }),
    motif(face.motif, 0, 0, 36) || words(face.text, 0, 0, 22, 46),
  ];
}

function outline({ w, h }) {
  return `M0 ${-h / 2}L${w / 2} ${h / 2}H${-w / 2}z`;
}

function pyramid(face) {
  const { w, h } = PYRAMIDS[face.size];
  const pips = Array.from({ length: face.size }, (_, n) =>
    svg("circle", { class: "pip", cx: (n - (face.size - 1) / 2) * 11, cy: h / 2 - 6.5, r: 3.3 }),
  );
  // The pips already tell the size.
  const text = face.text.replace(new RegExp(`(\\D)${face.size}$`), "$1");
  const [y, room] = [h / 2 - 18 - face.size * 1.5, 13 + face.size * 3];
  return [
    svg("path", { class: "body", d: outline({ w, h }) }),
    svg("path", { class: "facet", d: `M0 ${-h / 2}L${w / 2} ${h / 2}H${w / 4}z` }),
    motif(face.motif, 0, y, room) || words(text, 0, y, room, w * 0.55),
    pips,
  ];
}

function back(shape) {
  if (shape === "disc") return svg("circle", { class: "cover", r: 28 });
  if (shape === "pyramid") return svg("path", { class: "cover", d: outline(PYRAMIDS[2]) });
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
