// All that is not a piece: boards, the places of zones, their labels and their counts.

import { classes, svg } from "../dom.js";
import { drawFronts } from "./marks.js";
import { rectangle, words } from "./pieces.js";

/** Labels are not bold, so more of their letters fit a width. A short one may be all wide. */
const LIGHT = 1.1;

const drawnFrom = (table) => table.draws.filter((draw) => draw.legal).map((draw) => draw.zone);

/** All that one zone's place depends on, besides the layout. */
export function lookOf(table, piles, zone) {
  const { done, wants } = table.zones[zone];
  return { done, sign: piles[zone].length ? "" : drawnFrom(table).includes(zone) ? "↻" : wants };
}

export function drawBoards(table, layout) {
  return [
    layout.boards.map((board, n) => drawBoard(board, table.boards[n], layout.letters)),
    layout.labels.map(({ text, x, y, w }) =>
      words(text, x, y, layout.letters, (text.length > 6 ? LIGHT : 1) * w, { class: "name" }),
    ),
  ];
}

/** What lies over the pieces: the arrows of attacks, and a count on each pile that hides some. */
export function drawSigns(table, places, layout) {
  return [drawFronts(table, layout), drawCounts(places, layout)];
}

function drawCounts(places, layout) {
  const grow = Math.min(1.3, Math.max(1, layout.letters / 22));
  return places.map((pile, zone) => {
    if (pile.length < 2 || ["fan", "loose", "stack"].includes(layout.slots[zone].show)) return null;
    const { x, y, w, h } = pile.at(-1).whole;
    const badge = { x: x + w / 2 - 16 * grow, y: y + h / 2 - 2, w: 34 * grow, h: 23 * grow };
    const number = words(`${pile.length}`, badge.x, badge.y, 17 * grow, 28 * grow);
    return svg("g", { class: "count" }, rectangle(badge, { rx: badge.h / 2 }), number);
  });
}

function drawBoard({ box, holes, columns, rows, left, top, bands, worths }, board, letters) {
  const { doneColumns, doneRows, lettered } = board;
  const size = Math.max(19, letters);
  const label = (text, done, x, y) =>
    (done || lettered) &&
    words(done ? "✓" : text, x, y, size, 40, { class: classes("coordinate", done && "done") });
  return svg(
    "g",
    { class: classes(holes && "wooden") },
    holes && rectangle(box, { class: "wood", rx: 34 }),
    (bands ?? []).map((band) => rectangle(band, { class: "band", rx: 12 })),
    (worths ?? []).map((each) => drawWorth(each, letters)),
    columns.map((x, n) => label(String.fromCharCode(97 + n), doneColumns.includes(n), x, top)),
    rows.map((y, n) => label(`${n + 1}`, doneRows.includes(n), left, y)),
  );
}

/** What a row or column scores, over its name in up to two lines. */
function drawWorth({ worth: [points, name], x, y, w }, letters) {
  const lines = name.length > 9 ? name.split(/ (.*)/, 2) : [name];
  const line = (text, n) => words(text, x, y + (n + 1.2) * letters, 0.9 * letters, 1.15 * w);
  const total = words(`${points}`, x, y, 1.2 * letters, w, { class: points ? "points" : "none" });
  return svg("g", { class: "worth" }, total, lines.map(line));
}

export function drawZone({ done, sign }, slot) {
  const { x, y, w, h, look, well } = slot;
  if (look === "none") return svg("g");
  const round = look === "hole" || look === "dish";
  return svg(
    "g",
    { class: classes("zone", look, done && "done", slot.overlaps && "overlapped") },
    well && rectangle({ x, y, ...well }, { class: "pit", rx: well.w < well.h ? 24 : well.w / 2 }),
    round
      ? svg("circle", { class: "place", cx: x, cy: y, r: look === "hole" ? 17 : w / 2 })
      : rectangle({ x, y, w: w - 2, h: h - 2 }, { class: "place", rx: 9 }),
    look === "mat" && rectangle({ x, y, w: w - 11, h: h - 11 }, { class: "trim", rx: 5 }),
    words(sign, x, y, 46, w - 16, { class: "wants" }),
    done && look !== "hole" && tick(x + w / 2 - 15, y - h / 2 + (slot.labelled ? -14 : 15)),
  );
}

function tick(x, y) {
  return svg(
    "g",
    { class: "tick", transform: `translate(${x} ${y})` },
    svg("circle", { r: 11 }),
    svg("path", { d: "M-5 0l3.5 4 6.5-8" }),
  );
}
