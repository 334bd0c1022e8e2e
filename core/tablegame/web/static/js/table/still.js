// A table as a small picture.

import { svg } from "../dom.js";
import { drawBoards, drawZone, lookOf } from "./ground.js";
import { layOut, usualShape } from "./layout.js";
import { drawPiece } from "./pieces.js";
import { around, placesOf } from "./piles.js";

const MARGIN = 30;

export function stillOf(table) {
  const shape = usualShape(table.piles);
  const layout = layOut(table, shape, { w: 900, h: 560 }, 0);
  const places = table.piles.map((pile, zone) => placesOf(pile, layout.slots[zone], shape));
  const pieces = table.piles.map((pile, zone) =>
    places[zone].map(({ x, y, scale, box }, at) => {
      const transform = `translate(${x} ${y}) scale(${scale})`;
      return box && svg("g", { transform }, drawPiece(pile[at], shape));
    }),
  );
  const { x, y, w, h } = around([
    ...layout.slots,
    ...layout.boards.flatMap((board) => board.box ?? []),
    ...places.flat().map((place) => place.whole),
  ]);
  const viewBox = [x - w / 2 - MARGIN, y - h / 2 - MARGIN, w + 2 * MARGIN, h + 2 * MARGIN];
  const attributes = { class: "table still", viewBox: viewBox.join(" ") };
  const zones = layout.slots.map((slot, n) => drawZone(lookOf(table, table.piles, n), slot));
  return svg("svg", attributes, drawBoards(table, layout), zones, pieces);
}
