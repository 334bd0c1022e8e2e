// Blocks for the zones of a grid. A block has a size, and can place its zones' slots.

import { sizeOf } from "./pieces.js";
import { RISE, slotOf } from "./piles.js";

const MATS = { horizontal: { w: 200, h: 122 }, vertical: { w: 138, h: 190 } };
/** An upright phone has height to spare, with which each piece on a mat gets a finger's room. */
const TALL_MATS = { horizontal: { w: 208, h: 196 }, vertical: { w: 100, h: 300 } };

export function gridBlock(board, zones, style) {
  if (board.folds && style.tall) return foldedBlock(board, zones, style);
  return (zones[board.zones[0]].footing ? stacksBlock : boardBlock)(board, zones, style);
}

/** Zone numbers in the order of reading. */
function inOrder(numbers, placeOf) {
  return [...numbers].sort((a, b) => placeOf(a).y - placeOf(b).y || placeOf(a).x - placeOf(b).x);
}

function placeSize(zone, { shape, tall }) {
  const mats = tall && shape === "pyramid" ? TALL_MATS : MATS;
  if (zone.orientation) return mats[zone.orientation];
  if (zone.show === "loose" && zone.holds !== 1) return mats.horizontal;
  return shape === "card" || shape === "tile" ? sizeOf(shape) : { w: 76, h: 76 };
}

/** The least distance between columns or rows that keeps neighbours apart. */
function pitch(places, along, across, side) {
  const at = new Map(places.map((place) => [`${place[along]} ${place[across]}`, place]));
  const distances = places.map((place) => {
    const next = at.get(`${place[along] + 1} ${place[across]}`);
    return next ? (place[side] + next[side]) / 2 : 0;
  });
  return (Math.max(...distances) || Math.max(...places.map((place) => place[side]))) + 8;
}

function boardBlock(board, zones, style) {
  const { shape, label, tall } = style;
  const places = board.zones.map((n) => ({ ...zones[n], n, ...placeSize(zones[n], style) }));
  const most = (name) => Math.max(...places.map((place) => place[name]));
  const { overlaps } = board;
  const staggered =
    overlaps && new Set(places.map((each) => (each.row + each.column) % 2)).size === 1;
  const across = pitch(places, "column", "row", "w") / (staggered ? 2 : 1);
  const down = overlaps ? (tall ? 0.68 : 0.45) * most("h") : pitch(places, "row", "column", "h");
  const flat = shape === "card" || shape === "tile";
  const holes = !overlaps && !flat && places.every((place) => place.w === place.h);
  const marked = board.lettered || board.doneRows.length || board.doneColumns.length;
  const rim = holes ? 38 : marked || !(overlaps || shape === "tile") ? Math.max(24, 0.6 * label) : 0;
  const head = Math.max(rim, overlaps && !marked ? 0 : label);
  const aside = board.rowWorths.length ? 3.6 * label : 0;
  const below = board.columnWorths.length ? 2.9 * label : 0;
  return {
    w: most("column") * across + most("w") + (holes ? 2 : 1) * rim + aside,
    h: most("row") * down + most("h") + head + (holes ? rim : 0) + below,
    place(layout, left, top) {
      const x = (column) => left + rim + most("w") / 2 + column * across;
      const y = (row) => top + head + most("h") / 2 + row * down;
      for (const { n, column, row, w, h } of places) {
        const look = holes ? "hole" : overlaps || (flat && h >= w) ? "outline" : "mat";
        const box = { x: x(column), y: y(row), w, h };
        const show = zones[n].show === "loose" ? "loose" : "top";
        layout.slots[n] = slotOf(zones[n], shape, box, { look, show, overlaps, room: 0 });
      }
      const line = (name, at) => Array.from({ length: most(name) + 1 }, (_, n) => at(n));
      const box = { x: left + this.w / 2, y: top + this.h / 2, w: this.w, h: this.h };
      const beside = (row) => y(row) - (overlaps ? (most("h") - down) / 2 : 0);
      const [columns, rows] = [line("column", x), line("row", beside)];
      const corner = { left: left + rim - (holes ? 15 : 0.55 * rim), top: top + head - label / 2 - 3 };
      const worths = [
        ...board.rowWorths.map(([n, worth]) => {
          return { worth, x: left + this.w - aside / 2, y: y(n) - label, w: aside };
        }),
        ...board.columnWorths.map(([n, worth]) => {
          return { worth, x: x(n), y: top + this.h - below + 0.7 * label, w: across };
        }),
      ];
      layout.boards.push({ box, holes, columns, rows, worths, ...corner });
      layout.order.push(...inOrder(board.zones, (n) => layout.slots[n]));
    },
  };
}

/** Each row takes two lines, on a band of its own. */
function foldedBlock(board, zones, style) {
  const { w, h } = placeSize(zones[board.zones[0]], style);
  const count = (name) => Math.max(...board.zones.map((n) => zones[n][name])) + 1;
  const [length, gap, between] = [Math.ceil(count("column") / 2), 6, 16];
  const band = { w: length * (w + gap) + gap, h: 2 * (h + gap) + gap };
  return {
    w: band.w,
    h: count("row") * (band.h + between) - between,
    place(layout, left, top) {
      const start = (row) => top + row * (band.h + between);
      for (const n of board.zones) {
        const { column, row } = zones[n];
        const line = Math.floor(column / length);
        // The second line is set in, as that of a verse is.
        const at = column - line * (count("column") - length);
        const [x, y] = [left + gap + at * (w + gap), start(row) + gap + line * (h + gap)];
        const more = { look: "outline", show: zones[n].show === "loose" ? "loose" : "top", room: 0 };
        layout.slots[n] = slotOf(zones[n], style.shape, { x: x + w / 2, y: y + h / 2, w, h }, more);
      }
      const middle = (row) => ({ x: left + band.w / 2, y: start(row) + band.h / 2, ...band });
      const bands = Array.from({ length: count("row") }, (_, row) => middle(row));
      layout.boards.push({ columns: [], rows: [], bands });
      layout.order.push(...inOrder(board.zones, (n) => layout.slots[n]));
    },
  };
}

/** Stacks touch, and stand by halves of a piece. */
function stacksBlock(board, zones, { shape }) {
  const { w, h } = sizeOf(shape);
  const most = (name) => Math.max(...board.zones.map((n) => zones[n].footing[name]));
  const rim = 12;
  return {
    w: (most("x") / 2 + 1) * w + rim,
    h: (most("y") / 2 + 1) * h + rim,
    place(layout, left, top) {
      for (const n of board.zones) {
        const { x, y, level } = zones[n].footing;
        const [right, down] = [((x + 1) * w) / 2 - level * RISE, ((y + 1) * h) / 2 - level * RISE];
        const box = { x: left + rim + right, y: top + rim + down, w, h };
        const more = { look: "outline", show: "stack", overlaps: true, room: 0, level };
        layout.slots[n] = slotOf(zones[n], shape, box, more);
      }
      layout.boards.push({ columns: [], rows: [] });
      layout.order.push(...inOrder(board.zones, (n) => zones[n].footing));
    },
  };
}
