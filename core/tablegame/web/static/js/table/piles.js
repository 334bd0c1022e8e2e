// Where the pieces of one zone lie. Every box is a centre with a size: {x, y, w, h}.

import { sizeOf } from "./pieces.js";

export const FAN = 31;
export const PEEK = 32;
export const SPREAD = 53;
export const RISE = 14;
export const HAND_GAP = 8;
const FAN_DOWN = 13;
const SPREAD_SHOWN = 3;
const GAP = 6;

export function slotOf(zone, shape, box, more) {
  const { show, holds } = zone;
  return { ...box, show, holds, piece: sizeOf(shape), pointed: shape === "pyramid", ...more };
}

/** For each piece: its centre and scale, and its `box`, which is null if it is out of sight. */
export function placesOf(pile, slot, usualShape) {
  const sizes = pile.map((piece) => sizeOf(piece?.face.shape ?? usualShape, piece?.face.size));
  if (slot.show === "loose") return loose(sizes, slot);
  const shifts = SHIFTS[slot.show](pile, slot);
  return shifts.map(([right, down], at) => {
    const { w, h } = sizes[at];
    const scale = Math.min(1, slot.w / w, slot.h / h);
    const [x, y] = [slot.x + right, slot.y + down];
    const whole = { x, y, w: w * scale, h: h * scale };
    const next = shifts[at + 1];
    const box = next ? uncovered(whole, next[0] - right, next[1] - down) : whole;
    const level = slot.show === "stack" ? slot.level + at + 1 : 0;
    return { x, y, scale, whole, box, level, fanned: slot.show === "fan" && Boolean(next) };
  });
}

/** The least box that holds some boxes. */
export function around(boxes) {
  const span = (centre, size) => {
    const low = Math.min(...boxes.map((box) => box[centre] - box[size] / 2));
    const high = Math.max(...boxes.map((box) => box[centre] + box[size] / 2));
    return { [centre]: (low + high) / 2, [size]: high - low };
  };
  return { ...span("x", "w"), ...span("y", "h") };
}

function uncovered({ x, y, w, h }, right, down) {
  if (down > 3) return { x, y: y - (h - down) / 2, w, h: down };
  return right > 3 ? { x: x - (w - right) / 2, y, w: right, h } : null;
}

const SHIFTS = {
  // A thick pile shows its edge.
  top: (pile) => pile.map((_, at) => [0, -1.5 * Math.min(3, Math.floor(at / 4))]),
  stack: (pile) => pile.map((_, at) => [-RISE * at, -RISE * at]),
  ends: (pile, { room }) => pile.map((_, at) => [0, at && Math.min(PEEK, room)]),
  spread(pile, { room }) {
    const first = Math.max(0, pile.length - SPREAD_SHOWN);
    return pile.map((_, at) => [Math.max(0, at - first) * Math.min(SPREAD, room / 2), 0]);
  },
  fan(pile, { room, step }) {
    const steps = pile.slice(0, -1).map((piece) => (piece ? step : FAN_DOWN));
    const squeeze = Math.min(1, room / steps.reduce((sum, step) => sum + step, 0.01));
    let down = 0;
    return pile.map((_, at) => [0, at && (down += steps[at - 1] * squeeze)]);
  },
};

/** Side by side, in the grid that leaves them largest. */
function loose(sizes, slot) {
  const count = Math.max(sizes.length, slot.holds <= 4 ? slot.holds : 0);
  const [w, h] = [slot.w - 8, slot.h - 8];
  const most = (side) => Math.max(slot.piece[side], ...sizes.map((size) => size[side]));
  const grids = Array.from({ length: count }, (_, n) => {
    const [columns, rows] = [n + 1, Math.ceil(count / (n + 1))];
    return { columns, rows, scale: Math.min(1, w / columns / most("w"), h / rows / most("h")) };
  });
  if (slot.pointed && count > 1 && count <= 3) return nested(sizes, slot, count);
  const better = (a, b) => b.scale > a.scale || (slot.hand && b.scale === a.scale);
  const { columns, rows, scale } = grids.reduce((a, b) => (better(a, b) ? b : a), grids[0]) ?? {};
  // A hand closes up as it gets smaller.
  const across = Math.min(w / columns, slot.hand ? most("w") + HAND_GAP : w);
  const down = Math.min(h / rows, slot.hand ? most("h") + HAND_GAP : h);
  return sizes.map((_, at) => {
    const x = slot.x + ((at % columns) + 0.5 - columns / 2) * across;
    const y = slot.y + (Math.floor(at / columns) + 0.5 - rows / 2) * down;
    const box = { x, y, w: across, h: down };
    return { x, y, scale, box, whole: box };
  });
}

/** A few pyramids stand in a line, or zigzag where a line would crowd them. */
function nested(sizes, slot, count) {
  const wide = slot.w >= slot.h;
  const [long, short] = wide ? [slot.w, slot.h] : [slot.h, slot.w];
  const zigzag = short / 2 >= (wide ? 80 : 55);
  // Their boxes share out the whole place and the gap round it, to be as easy to hit as can be.
  const [length, breadth] = [(long + GAP) / (zigzag ? 2 : count), (short + GAP) / (zigzag ? 2 : 1)];
  const [w, h] = wide ? [length, breadth] : [breadth, length];
  const scale = Math.min(1.2, w / 70, h / (wide && !zigzag ? 84 : 94));
  return sizes.map((size, at) => {
    const along = (at - (count - 1) / 2) * (zigzag ? 0.46 : 0.92) * length;
    const aside = zigzag ? (at % 2 ? 0.42 : -0.42) * breadth : 0;
    const [x, y] = wide ? [slot.x + along, slot.y - aside] : [slot.x + aside, slot.y + along];
    const whole = { x, y, w: Math.min(w, 76 * scale), h: Math.min(h, 92 * scale) };
    return { x, y: y + ((76 - size.h) / 2) * scale, scale, box: { x, y, w, h }, whole };
  });
}
