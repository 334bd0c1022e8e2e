// Lays the zones out for a window of some size. Each zone gets a slot: a box, and room to fan.

import { CARD, sizeOf } from "./pieces.js";
import { around, FAN, PEEK, RISE, SPREAD } from "./piles.js";

const MAT = { long: 178, short: 122 };
const LABEL = 26;
const LETTERS = { least: 14, most: 25, pixels: 12 };
const MOST_SCALE = 1.3;
const NARROW = 600;
const NARROW_COLUMNS = { least: 8, most: 10 };

export function usualShape(piles) {
  const counts = { card: 0, disc: 0, pyramid: 0 };
  for (const piece of piles.flat()) if (piece) counts[piece.face.shape] += 1;
  return Object.keys(counts).reduce((a, b) => (counts[b] > counts[a] ? b : a));
}

/** `longest` is the most pieces that a fan has held, so that the table seldom changes size. */
export function layOut(table, shape, window, longest) {
  const narrow = window.w < NARROW;
  const [gap, edge] = narrow ? [6, 8] : [18, 24];
  const boards = table.boards.map((board) => {
    const block = table.zones[board.zones[0]].footing ? stacksBlock : boardBlock;
    return block(board, table.zones, shape);
  });
  const lines = narrow ? wrapped(table) : table.rows;
  const goesOn = (n) => n > 0 && kindOf([...lines[n - 1], ...lines[n]], table.zones);
  const rows = lines.map((row, n) => rowBlock(row, table.zones, shape, gap, narrow, goesOn(n)));
  const fans = rows.filter((row) => row.fans);
  const steps = Math.min(Math.max(longest - 1, fans.length > 1 ? 2 : 7), 14);
  for (const row of fans) row.h += steps * FAN * (fans.length > 1 ? 1 : 0.88);

  const ways = [[[...boards, ...rows]], ...(boards.length && rows.length ? [[boards, rows]] : [])];
  const { stacks, width, scale } = ways
    .map((columns) => fitted(columns, window, edge))
    .reduce((below, beside) => (beside.scale > below.scale ? beside : below));
  const layout = { w: window.w / scale, h: window.h / scale, slots: [], boards: [], labels: [] };
  layout.letters = Math.min(LETTERS.most, Math.max(LETTERS.least, LETTERS.pixels / scale));

  let left = (layout.w - width) / 2;
  for (const stack of stacks) {
    const spare = layout.h - 2 * edge - stack.h;
    const growing = stack.blocks.filter((block) => block.fans);
    const extra = Math.min(spare / growing.length, growing.length > 1 ? 2 * FAN : Infinity);
    for (const block of growing) block.h += extra;
    let top = edge + (growing.length ? 0 : spare / 2);
    for (const block of stack.blocks) {
      block.place(layout, left + (boards.length ? (stack.w - block.w) / 2 : 0), top, stack.w);
      top += block.h + 14;
    }
    left += stack.w + 40;
  }
  return layout;
}

/** Some columns of blocks side by side, and how large they can be in a window. */
function fitted(columns, window, edge) {
  const stacks = columns.map((blocks) => ({
    blocks,
    w: Math.max(0, ...blocks.map((block) => block.w)),
    h: blocks.reduce((sum, block) => sum + block.h + 14, -14),
  }));
  const width = stacks.reduce((sum, stack) => sum + stack.w + 40, -40);
  const height = Math.max(...stacks.map((stack) => stack.h));
  const scale = Math.min(MOST_SCALE, window.w / (width + 2 * edge), window.h / (height + 2 * edge));
  return { stacks, width, scale };
}

/** On a phone, no row is longer than the fans need it to be. */
function wrapped({ rows, zones }) {
  const fans = rows.filter((row) => row.some((number) => zones[number]?.show === "fan"));
  const needed = Math.max(NARROW_COLUMNS.least, ...fans.map((row) => row.length));
  const length = Math.min(needed, NARROW_COLUMNS.most);
  // Long rows of one kind are really one line, and flow on.
  const lines = [];
  for (const row of rows) {
    const last = lines.at(-1) ?? [];
    if (last.length > length && kindOf([...last, ...row], zones)) last.push(...row);
    else lines.push([...row]);
  }
  return lines.flatMap((row) => broken(row, length, zones));
}

/** A long row breaks where its kind changes, if both parts then fit; else into even parts. */
function broken(row, length, zones) {
  if (row.length <= length) return [row];
  const starts = kinsOf(row, zones).map(([first]) => first);
  const at = starts.findLast((n) => n <= length && row.length - n <= length);
  const each = at ?? Math.ceil(row.length / Math.ceil(row.length / length));
  return [row.slice(0, each), ...broken(row.slice(each), length, zones)];
}

/** The kind of all the zones in a row, if they share one. */
function kindOf(row, zones) {
  const [kind, ...others] = new Set(row.map((number) => zones[number]?.kind));
  return others.length ? undefined : kind;
}

function slotOf(zone, shape, box, more) {
  const { show, holds } = zone;
  return { ...box, show, holds, piece: sizeOf(shape), pointed: shape === "pyramid", ...more };
}

/** Neighbours of one kind, as lists of their places in the row. */
function kinsOf(row, zones) {
  const kins = [];
  for (const [n, number] of row.entries()) {
    if (number === null) continue;
    if (zones[row[n - 1]]?.kind === zones[number].kind) kins.at(-1).push(n);
    else kins.push([n]);
  }
  return kins;
}

/** A row that `goesOn` has more of the kind that the row above has. */
function rowBlock(row, zones, shape, gap, narrow, goesOn) {
  // A phone has height to spare and no width, so kin share a name, with a number over each.
  const shared = narrow ? kinsOf(row, zones).filter((kin) => kin.length > 1) : [];
  const head = LABEL * (shared.length && !goesOn ? 2 : 1) + (narrow ? 4 : 0);
  const size = shape === "card" ? CARD : { w: 88, h: 88 };
  const shows = row.map((number) => zones[number]?.show);
  const widths = shows.map((show) => (show === "loose" ? 2 * size.w + gap : size.w));
  // A spread pile reaches into the gap beside it, if there is one.
  const reach = shows.map((show, n) => (show === "spread" && row[n + 1] !== null ? 2 * SPREAD : 0));
  return {
    fans: shows.includes("fan"),
    w: widths.reduce((sum, w, n) => sum + w + reach[n] + gap, -gap),
    h: head + size.h + (shows.includes("ends") ? PEEK : 0),
    place(layout, left, top, widest) {
      // Rows share their columns, but one that leaves gaps out stands in the middle.
      const flush = row.includes(null) || layout.boards.length || (narrow && goesOn);
      let x = left + (flush ? 0 : (widest - this.w) / 2);
      for (const [n, number] of row.entries()) {
        const box = { x: x + widths[n] / 2, y: top + head + size.h / 2, w: widths[n], h: size.h };
        const room = shows[n] === "spread" ? 2 * SPREAD : this.h - head - size.h;
        const look = shape === "disc" && shows[n] === "top" ? "dish" : "outline";
        if (number !== null) {
          const { name, kind } = zones[number];
          const text = shared.some((kin) => kin.includes(n)) ? name.replace(kind, "") : name;
          layout.labels.push({ text, x: box.x, y: top + head - 15, w: box.w + 14 });
          layout.slots[number] = slotOf(zones[number], shape, box, { room, look, labelled: true });
        }
        x += widths[n] + reach[n] + gap;
      }
      for (const kin of goesOn ? [] : shared) {
        const { x: middle, w } = around(kin.map((n) => layout.slots[row[n]]));
        layout.labels.push({ text: zones[row[kin[0]]].kind, x: middle, y: top + LABEL - 10, w });
      }
    },
  };
}

function placeSize(zone, shape) {
  if (zone.orientation === "horizontal") return { w: MAT.long, h: MAT.short };
  if (zone.orientation === "vertical") return { w: MAT.short, h: MAT.long };
  if (zone.show === "loose" && zone.holds !== 1) return { w: MAT.long, h: MAT.short };
  return shape === "card" ? CARD : { w: 76, h: 76 };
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

function boardBlock(board, zones, shape) {
  const places = board.zones.map((n) => ({ ...zones[n], n, ...placeSize(zones[n], shape) }));
  const most = (name) => Math.max(...places.map((place) => place[name]));
  const { overlaps } = board;
  const staggered =
    overlaps && new Set(places.map((each) => (each.row + each.column) % 2)).size === 1;
  const across = pitch(places, "column", "row", "w") / (staggered ? 2 : 1);
  const down = overlaps ? 0.45 * most("h") : pitch(places, "row", "column", "h");
  const holes = !overlaps && shape !== "card" && places.every((place) => place.w === place.h);
  const rim = holes ? 38 : 24;
  return {
    w: most("column") * across + most("w") + (holes ? 2 : 1) * rim,
    h: most("row") * down + most("h") + (holes ? 2 : 1) * rim,
    place(layout, left, top) {
      const x = (column) => left + rim + most("w") / 2 + column * across;
      const y = (row) => top + rim + most("h") / 2 + row * down;
      for (const { n, column, row, w, h } of places) {
        const look = holes ? "hole" : overlaps || (shape === "card" && h > w) ? "outline" : "mat";
        const box = { x: x(column), y: y(row), w, h };
        const show = zones[n].show === "loose" ? "loose" : "top";
        layout.slots[n] = slotOf(zones[n], shape, box, { look, show, overlaps, room: 0 });
      }
      const line = (name, at) => Array.from({ length: most(name) + 1 }, (_, n) => at(n));
      const box = { x: left + this.w / 2, y: top + this.h / 2, w: this.w, h: this.h };
      const beside = (row) => y(row) - (overlaps ? (most("h") - down) / 2 : 0);
      const [columns, rows] = [line("column", x), line("row", beside)];
      layout.boards.push({ box, holes, columns, rows, left: left + rim - 14, top: top + rim - 14 });
    },
  };
}

/** Stacks touch, and stand by halves of a piece. */
function stacksBlock(board, zones, shape) {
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
    },
  };
}
