// All that is not a piece: boards, the places of zones, their labels and their counts.

import { classes, svg } from "../dom.js";
import { rectangle, words } from "./pieces.js";

export function drawGround(table, piles, layout) {
  const drawn = new Set(table.draws.filter((draw) => draw.legal).map((draw) => draw.zone));
  return [
    layout.boards.map((board, n) => drawBoard(board, table.boards[n], layout.letters)),
    table.zones.map((zone, n) => drawZone(zone, layout.slots[n], piles[n], drawn.has(n))),
    layout.labels.map(({ text, x, y, w }) =>
      words(text, x, y, layout.letters, w, { class: "name" }),
    ),
  ];
}

/** A badge on each pile that hides some of its pieces. */
export function drawCounts(places, layout) {
  return places.map((pile, zone) => {
    if (pile.length < 2 || ["fan", "loose", "stack"].includes(layout.slots[zone].show)) return null;
    const { x, y, w, h } = pile.at(-1).whole;
    const badge = { x: x + w / 2 - 14, y: y + h / 2 + 2, w: 34, h: 23 };
    const number = words(`${pile.length}`, badge.x, badge.y, 17, 28);
    return svg("g", { class: "count" }, rectangle(badge, { rx: 11.5 }), number);
  });
}

function drawBoard({ box, holes, columns, rows, left, top }, { doneColumns, doneRows }, letters) {
  const size = Math.max(19, letters);
  const label = (text, done, x, y) =>
    words(done ? "✓" : text, x, y, size, 40, { class: classes("coordinate", done && "done") });
  return svg(
    "g",
    { class: classes(holes && "wooden") },
    holes && rectangle(box, { class: "wood", rx: 34 }),
    columns.map((x, n) => label(String.fromCharCode(97 + n), doneColumns.includes(n), x, top)),
    rows.map((y, n) => label(`${n + 1}`, doneRows.includes(n), left, y)),
  );
}

function drawZone(zone, slot, pile, draws) {
  const { x, y, w, h, look } = slot;
  const round = look === "hole" || look === "dish";
  return svg(
    "g",
    { class: classes("zone", look, zone.done && "done", slot.overlaps && "overlapped") },
    round
      ? svg("circle", { class: "place", cx: x, cy: y, r: look === "hole" ? 17 : w / 2 })
      : rectangle({ x, y, w: w - 2, h: h - 2 }, { class: "place", rx: 9 }),
    look === "mat" && rectangle({ x, y, w: w - 11, h: h - 11 }, { class: "trim", rx: 5 }),
    !pile.length && words(draws ? "↻" : zone.wants, x, y, 46, w - 16, { class: "wants" }),
    zone.done && look !== "hole" && tick(x + w / 2 - 15, y - h / 2 + (slot.labelled ? -14 : 15)),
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
