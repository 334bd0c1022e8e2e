// Lays the zones out for a window of some size. Each zone gets a slot: a box, and room to fan.

import { gridBlock } from "./grids.js";
import { FAN } from "./piles.js";
import { ringBlock } from "./ring.js";
import { rowBlocks, wrapped } from "./rows.js";

const LABEL = { least: 26, pixels: 16 };
const LETTERS = { least: 14, pixels: 12 };
const SCALE = { most: 1.3, forFingers: 0.44 };
/** How much of a card in a fan a finger gets, where there is room. */
const FINGER = { pixels: 44, most: 96 };
const NARROW = 600;
const LENGTHS = [10, 9, 8, 7, 6, 5];
const BETWEEN = 14;

export function usualShape(piles) {
  const counts = { card: 0, disc: 0, pyramid: 0, tile: 0 };
  for (const piece of piles.flat()) if (piece) counts[piece.face.shape] += 1;
  return Object.keys(counts).reduce((a, b) => (counts[b] > counts[a] ? b : a));
}

/** `longest` is the most pieces that a fan has held, so that the table seldom changes size. */
export function layOut(table, shape, window, longest) {
  const narrow = window.w < NARROW;
  const style = { shape, narrow, tall: narrow && window.h > window.w, label: LABEL.least };
  Object.assign(style, narrow ? { gap: 6, edge: 8 } : { gap: 18, edge: 24 });
  table = { ...table, rows: outsideRing(table) };
  const lines = narrow ? narrowLines(table, style, window, longest) : table.rows;
  // Labels keep their size on screen, so a first fit tells how much of the table they take.
  const first = arranged(table, lines, style, window, longest).scale;
  style.label = Math.max(LABEL.least, LABEL.pixels / first);
  const { stacks, width, scale } = arranged(table, lines, style, window, longest);

  const layout = { w: window.w / scale, h: window.h / scale, scale };
  Object.assign(layout, { slots: [], boards: [], labels: [], order: [] });
  layout.letters = Math.min(style.label - 4, Math.max(LETTERS.least, LETTERS.pixels / scale));
  layout.step = narrow ? Math.min(FINGER.most, Math.max(FAN, FINGER.pixels / scale)) : FAN;

  let left = (layout.w - width) / 2;
  for (const { blocks, w, h } of stacks) {
    let spare = layout.h - 2 * style.edge - h;
    const fans = blocks.filter((block) => block.fans);
    const share = spare / fans.length;
    for (const block of fans) {
      const wanted = (block.steps + 2 * block.grows) * layout.step - block.steps * FAN;
      const extra = Math.min(share, block.grows && fans.length === 1 ? Infinity : wanted);
      block.h += extra;
      spare -= extra;
    }
    let top = style.edge + spare / 2;
    for (const block of blocks) {
      block.place(layout, left + (table.boards.length || table.ring ? (w - block.w) / 2 : 0), top, w);
      top += block.h + BETWEEN;
    }
    left += w + 40;
  }
  // A zone that is not shown is in no row, and always comes empty.
  const nowhere = { x: layout.w / 2, y: layout.h / 2, w: 0, h: 0, show: "top", look: "none" };
  table.zones.forEach((_, zone) => (layout.slots[zone] ??= nowhere));
  return layout;
}

function outsideRing({ rows, ring }) {
  const within = ring ? [...ring.zones, ring.centre ?? -1] : [];
  const left = rows.map((row) => row.filter((number) => !within.includes(number)));
  return ring ? left.filter((row) => row.some((number) => number !== null)) : rows;
}

/** The longest rows whose pieces suit a finger. They must not change as a fan grows. */
function narrowLines(table, style, window, longest) {
  const grows = table.growing.some((zone) => table.zones[zone].show === "fan");
  const tries = LENGTHS.map((length) => {
    const lines = wrapped(table, length);
    return { lines, scale: arranged(table, lines, style, window, grows ? 0 : longest).scale };
  });
  const better = (a, b) => (a.scale < SCALE.forFingers && b.scale > 1.1 * a.scale ? b : a);
  return tries.reduce(better).lines;
}

/** The boards above the rows or beside them, whichever lets them be larger. */
function arranged(table, lines, style, window, longest) {
  const boards = table.boards.map((board) => gridBlock(board, table.zones, style));
  if (table.ring) boards.push(ringBlock(table.ring, table.zones, style));
  const rows = rowBlocks(lines, table, style);
  const fans = rows.filter((row) => row.fans);
  for (const row of fans) {
    const alone = row.grows && fans.length === 1;
    row.steps = Math.min(Math.max(longest - 1, alone ? 7 : 2), row.grows ? 14 : 18);
    row.h += row.steps * FAN * (alone ? 0.88 : 1);
  }
  const ways = [[[...boards, ...rows]], ...(boards.length && rows.length ? [[boards, rows]] : [])];
  return ways
    .map((columns) => fitted(columns, window, style.edge))
    .reduce((below, beside) => (beside.scale > below.scale ? beside : below));
}

/** Some columns of blocks side by side, and how large they can be in a window. */
function fitted(columns, window, edge) {
  const stacks = columns.map((blocks) => ({
    blocks,
    w: Math.max(0, ...blocks.map((block) => block.w)),
    h: blocks.reduce((sum, block) => sum + block.h + BETWEEN, -BETWEEN),
  }));
  const width = stacks.reduce((sum, stack) => sum + stack.w + 40, -40);
  const height = Math.max(...stacks.map((stack) => stack.h));
  const scale = Math.min(SCALE.most, window.w / (width + 2 * edge), window.h / (height + 2 * edge));
  return { stacks, width, scale };
}
