// What guides a move: outlines, the arrows of attacks, and the panels that a card would cover.

import { classes, svg } from "../dom.js";
import { rectangle, words } from "./pieces.js";

/** How far an outline reaches into a card, which is short of its rank. */
const INSIDE = 4;
const LINE = { least: 5, pixels: 3 };

/** It keeps to the edge, so that it hides neither this card's rank nor that of the one beneath. */
export function outline(name, { x, y, w, h }, { look }, vacant, scale) {
  const width = Math.max(LINE.least, LINE.pixels / scale);
  const box = { x, y, w: w + width - 2 * INSIDE, h: h + width - 2 * INSIDE };
  const rx = look === "hole" || look === "dish" ? w / 2 : 8;
  return svg(
    "g",
    { class: classes("mark", name, `on-${look}`, vacant && "vacant"), "stroke-width": width },
    rectangle(box, { class: "backing", rx }),
    rectangle(box, { class: "line", rx, "stroke-dasharray": name.includes("target") && "13 7" }),
  );
}

/** The way from one slot to another that lies straight beside, above or below it. */
const wayOf = (from, to) => [to.x - from.x, to.y - from.y].map((far) => Math.sign(Math.round(far)));

function arrow(x, y, [right, down], style, scale) {
  const angle = (Math.atan2(down, right) * 180) / Math.PI;
  const transform = `translate(${x} ${y}) rotate(${angle}) scale(${Math.max(1, 0.7 / scale)})`;
  const parts = [svg("circle", { r: 11 }), svg("path", { d: "M-6 0H6M1-5l5 5-5 5" })];
  return svg("g", { class: classes("arrow", style), transform }, parts);
}

/** An arrow wherever a zone attacks its neighbour. It is dark while some piece there can. */
export function drawFronts({ fronts, attacks }, { slots, scale }) {
  const live = new Set(attacks.map(([[from], [to]]) => `${[from, to]}`));
  return fronts.map(([from, to]) => {
    const [{ x, y, w, h }, way] = [slots[from], wayOf(slots[from], slots[to])];
    const style = live.has(`${[from, to]}`) && "live";
    return arrow(x + way[0] * (w / 2 + 5), y + way[1] * (h / 2 + 10), way, style, scale);
  });
}

/** A piece that can attack the one pointed at has an arrow towards it. */
export function threat({ x, y, w, h }, from, to, scale) {
  return arrow(x - w / 4, y - h / 4, wayOf(from, to), "threat", scale);
}

/** On the card that another would land on: the panels where they meet, and whether it turns. */
export function cover({ panels, turned }, face, { x, y, scale }) {
  const meets = new Set(panels.map(String));
  const boxes = face.panels.flatMap((row, r) =>
    row.map((box, c) => rectangle(box, { class: meets.has(`${[r, c]}`) ? "met" : "unmet", rx: 5 })),
  );
  const badge = [svg("circle", { r: 16 }), words("↻", 0, 0, 26, 28)];
  const transform = `translate(${x} ${y}) scale(${scale})`;
  return svg("g", { class: "covering", transform }, boxes, turned && badge);
}

/** On a selected piece: a tick, its place in the order in which they were chosen, or its choice's name. */
export function ordinal(number, { x, y, w, h }) {
  if (number.length > 2) {
    const label = [rectangle({ w: w - 6, h: 28 }, { class: "named", rx: 14 }), words(number, 0, 0, 20, w - 10)];
    return svg("g", { class: "covering", transform: `translate(${x} ${y + h / 2 - 17})` }, label);
  }
  const transform = `translate(${x + w / 2 - 17} ${y + h / 2 - 17})`;
  return svg("g", { class: "covering", transform }, svg("circle", { r: 16 }), words(`${number}`, 0, 0, 22, 28));
}
