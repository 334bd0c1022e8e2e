// Blocks for the rows of piles, and how rows are broken on a narrow screen.

import { CARD } from "./pieces.js";
import { around, HAND_GAP, PEEK, slotOf, SPREAD } from "./piles.js";

const WELL = 176;
/** Room over a row with no labels, for its ticks. */
const UNLABELLED = 20;
/** A row of fans that can grow is not broken up to this length, as runs move along it. */
const MOST_KEPT = 10;

/** The rows, none of them longer than `length` unless it has to stay whole. */
export function wrapped({ rows, zones, growing }, length) {
  const grows = (number) => zones[number]?.show === "fan" && growing.includes(number);
  // Long rows of one kind are really one line, and flow on.
  const lines = [];
  for (const row of rows) {
    const last = lines.at(-1) ?? [];
    const strays = last.length > length || row.length > length ? straysIn(row, zones) : [];
    const rest = row.filter((number) => !strays.includes(number));
    if (last.length > length && kindOf([...last, ...rest], zones)) last.push(...rest);
    else lines.push(rest);
    if (strays.length) lines.splice(-1, 0, strays);
  }
  return lines.flatMap(function broken(row) {
    if (row.length <= length || (row.length <= MOST_KEPT && row.every(grows))) return [row];
    if (row.includes(null)) return broken(row.filter((number) => number !== null));
    // It breaks where its kind changes, if both parts then fit; else into even parts.
    const starts = kinsOf(row, zones).map(([first]) => first);
    const at = starts.findLast((n) => n <= length && row.length - n <= length);
    const each = at ?? starts.find((n) => n > 1) ?? row.length / Math.ceil(row.length / length);
    const parts = [row.slice(0, Math.ceil(each)), row.slice(Math.ceil(each))];
    return parts.sort((a, b) => a.some(grows) - b.some(grows)).flatMap(broken);
  });
}

/** The zones that stand alone in the middle of another kind. */
function straysIn(row, zones) {
  const between = (n) => kindOf([row[n - 1], row[n + 1]], zones);
  return row.filter((zone, n) => zone !== null && between(n) && between(n) !== zones[zone].kind);
}

/** The kind of all the zones in a row, if they share one. */
function kindOf(row, zones) {
  const [kind, ...others] = new Set(row.map((number) => zones[number]?.kind));
  return others.length ? undefined : kind;
}

/** Neighbours of one kind, as lists of their places in the row. */
function kinsOf(row, zones, by = "kind") {
  const kins = [];
  for (const [n, number] of row.entries()) {
    if (number === null) continue;
    if (zones[row[n - 1]]?.[by] === zones[number][by]) kins.at(-1).push(n);
    else kins.push([n]);
  }
  return kins;
}

export function rowBlocks(lines, table, style) {
  return lines.map((row, n) => {
    const goesOn = n > 0 && kindOf([...lines[n - 1], ...row], table.zones);
    return rowBlock(row, table, style, goesOn);
  });
}

/** Cards in no order that have a row to themselves lie at full size, in two lines if need be. */
function handOf({ usual }, { tall }) {
  const [count, most] = [Math.max(usual, 4), tall ? 5 : MOST_KEPT];
  const lines = count > most ? 2 : 1;
  const columns = Math.min(most, Math.ceil(count / lines));
  return { w: columns * (CARD.w + HAND_GAP) + 8, h: lines * (CARD.h + HAND_GAP) + 8 };
}

/** A row that `goesOn` has more of the kind above it. */
function rowBlock(row, { zones, growing, wells }, style, goesOn) {
  const { shape, gap, label, narrow } = style;
  // Neighbours with one label have it once, over them all.
  const headed = goesOn ? [] : kinsOf(row, zones, "label").filter(([n]) => zones[row[n]].label);
  const size = shape === "card" ? CARD : { w: 88, h: 88 };
  const shows = row.map((number) => zones[number]?.show);
  const looks = row.map((number, n) => {
    if (shows[n] === "top" && shape === "disc") return "dish";
    return shows[n] === "top" && wells.includes(number) ? "well" : "outline";
  });
  const hand = row.length === 1 && shows[0] === "loose" && shape === "card" && handOf(zones[row[0]], style);
  const widths = shows.map((show) => (show === "loose" ? (hand.w ?? 2 * size.w + gap) : size.w));
  const height = hand.h ?? size.h;
  // In a full row on a phone, a well is no wider than its neighbours leave room for.
  const well = narrow && row.length > 6 ? size.w + gap : WELL;
  const margins = looks.map((look) => (look === "well" ? (well - size.w) / 2 : 0));
  // A spread pile reaches into the gap beside it, if there is one.
  const reach = shows.map((show, n) => (show === "spread" && row[n + 1] !== null ? 2 * SPREAD : 0));
  const rim = looks.includes("well") ? (WELL - size.h) / 2 : 0;
  const head = (headed.length ? label : UNLABELLED) + 4 + rim;
  const fans = row.filter((_, n) => shows[n] === "fan");
  return {
    fans: fans.length > 0,
    grows: fans.some((number) => growing.includes(number)),
    w: widths.reduce((sum, w, n) => sum + w + reach[n] + 2 * margins[n] + gap, -gap),
    h: head + height + Math.max(shows.includes("ends") ? PEEK : 0, fans.length ? 0 : rim),
    place(layout, left, top, widest) {
      // Rows share their columns, but one that leaves gaps out stands in the middle.
      const flush = row.includes(null) || layout.boards.length || (narrow && goesOn);
      let x = left + (flush ? 0 : (widest - this.w) / 2);
      const line = top + head - 6 - label / 2;
      for (const [n, number] of row.entries()) {
        x += margins[n];
        const box = { x: x + widths[n] / 2, y: top + head + height / 2, w: widths[n], h: height };
        const room = shows[n] === "spread" ? 2 * SPREAD : this.h - head - size.h;
        if (number !== null) {
          const more = { room, step: layout.step, look: looks[n], labelled: true, hand };
          if (looks[n] === "well") more.well = { w: well, h: WELL };
          layout.slots[number] = slotOf(zones[number], shape, box, more);
          layout.order.push(number);
        }
        x += widths[n] + reach[n] + margins[n] + gap;
      }
      for (const kin of headed) {
        const { x: middle, w } = around(kin.map((n) => layout.slots[row[n]]));
        const y = line - (looks[kin[0]] === "well" ? rim : 0);
        const span = (w + gap + 2 * margins[kin[0]]) * (row.length > 1 ? 1 : 2);
        layout.labels.push({ text: zones[row[kin[0]]].label, x: middle, y, w: span });
      }
    },
  };
}
