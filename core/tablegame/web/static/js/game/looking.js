// @ts-check
// Looking through piles. The table's state has null for a face-down piece, so none can show.

import { openDialog } from "../dialog.js";
import { capital, html, svg } from "../dom.js";
import { drawPiece, sizeOf } from "../table/pieces.js";

/**
 * @typedef {{ looks: string, text?: string, face: { shape: string, size: number } } | null} Piece
 * @typedef {{ zones: { spoken: string, show: string }[], piles: Piece[][] }} Table
 */

/** @param {NonNullable<Piece>} piece */
function picture(piece) {
  const { w, h } = sizeOf(piece.face.shape, piece.face.size);
  const viewBox = [-w / 2 - 2, -h / 2 - 2, w + 4, h + 4].join(" ");
  const attributes = { class: "table still", viewBox, role: "img", "aria-label": piece.looks };
  return html("li", { title: piece.text ?? piece.looks }, svg("svg", attributes, drawPiece(piece)));
}

/**
 * Top first, with a run of face-down pieces as one entry.
 * @param {Piece[]} pile
 */
function entries(pile) {
  let hidden = 0;
  return [...pile].reverse().map((piece, n, all) => {
    hidden = piece ? 0 : hidden + 1;
    return piece ? picture(piece) : all[n + 1] !== null && html("li", {}, `${hidden} face down`);
  });
}

/**
 * One zone or, without one, every pile in which a face-up piece lies buried.
 * @param {Table} table
 * @param {number} [only]
 */
export function lookThrough({ zones, piles }, only) {
  /** @param {number} zone */
  const buries = (zone) => !["fan", "loose"].includes(zones[zone].show) && piles[zone].slice(0, -1).some(Boolean);
  const shown = only === undefined ? [...zones.keys()].filter(buries) : [only];
  const parts = shown.map((zone) => [
    html("h3", {}, capital(zones[zone].spoken), zones[zone].show !== "loose" && ", top first"),
    html("ol", { class: "looked" }, entries(piles[zone])),
  ]);
  openDialog("Piles", parts.length ? parts : html("p", {}, "No face-up piece is buried in a pile."));
}
