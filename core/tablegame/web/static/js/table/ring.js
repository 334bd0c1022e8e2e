// @ts-check
// A block for piles that lie in a circle, as the hours of a clock do.

import { sizeOf } from "./pieces.js";
import { PEEK, slotOf } from "./piles.js";

const GAP = 10;

/**
 * @param {{zones: number[], centre: number | null}} ring Clockwise, the last at the top.
 * @param {any[]} zones
 * @param {{shape: string, label: number}} style
 */
export function ringBlock(ring, zones, { shape, label }) {
  const { w, h } = sizeOf(shape);
  const room = zones[ring.zones[0]].show === "top" ? 0 : PEEK;
  const ways = ring.zones.map((_, n) => {
    const angle = (2 * Math.PI * (n + 1)) / ring.zones.length;
    return { right: Math.sin(angle), down: -Math.cos(angle) };
  });
  /** How far to go one way, to be clear of a pile by some margin. */
  const clear = (/** @type {number} */ right, /** @type {number} */ down, margin = GAP) =>
    Math.min((w + margin) / Math.abs(right), (h + room + margin) / Math.abs(down));
  const radius = Math.max(
    ...ways.flatMap(({ right, down }, n) => {
      const next = ways[(n + 1) % ways.length];
      return [clear(right - next.right, down - next.down), clear(right, down, 2 * label)];
    }),
  );
  const size = { w: 2 * radius + w + 2 * GAP, h: 2 * radius + h + room + GAP };
  return {
    ...size,
    /** @type {(layout: any, left: number, top: number) => void} */
    place(layout, left, top) {
      const [x, y] = [left + size.w / 2, top + radius + h / 2];
      /** @type {(n: number, right: number, down: number) => void} */
      const put = (n, right, down) => {
        const box = { x: x + right, y: y + down, w, h };
        layout.slots[n] = slotOf(zones[n], shape, box, { look: "outline", room, step: PEEK });
        layout.order.push(n);
      };
      ways.forEach(({ right, down }, n) => {
        put(ring.zones[n], radius * right, radius * down);
        const inner = radius - clear(right, down, 2.2 * label) / 2;
        const at = { x: x + inner * right, y: y + room / 2 + inner * down };
        layout.labels.push({ text: zones[ring.zones[n]].label, ...at, w });
      });
      if (ring.centre !== null) put(ring.centre, 0, 0);
    },
  };
}
