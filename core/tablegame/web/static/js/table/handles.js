// Unseen shapes over the zones and pieces, for the pointer, the keyboard and screen readers.

import { arrange, classes, counted, svg } from "../dom.js";
import { rectangle } from "./pieces.js";

export const samePick = (a, b) => a?.[0] === b?.[0] && a?.[1] === b?.[1];

export function pickOf(element) {
  const { zone, at } = element?.dataset ?? {};
  return zone === undefined ? null : [Number(zone), at === undefined ? null : Number(at)];
}

/** A pick's handle; for a pile, that of its top piece. */
export function handleOf(layer, [zone, at]) {
  const all = [...layer.querySelectorAll(`[data-zone="${zone}"][tabindex]`)];
  return all.find((each) => pickOf(each)[1] === at) ?? all.at(-1);
}

/** The pieces that can be picked up, and the zones where a tap makes a move that has no button. */
export function movableIn({ routes, taps, draws, piles, choosing }) {
  const named = new Set(draws.map(({ name }) => name));
  const tapped = taps.filter(({ moves }) => moves.some(([text]) => !named.has(text)));
  const picks = tapped.map(({ zone }) => [zone, piles[zone].length ? piles[zone].length - 1 : null]);
  const starts = routes.map((route) => route.from);
  picks.push(...(choosing?.starts ?? []));
  return [...starts, ...picks.filter((pick) => !starts.some((start) => samePick(start, pick)))];
}

export function drawHandles(layer, table, places, boxOf, kept) {
  const hadFocus = layer.contains(document.activeElement);
  const current = pickOf(layer.querySelector('[tabindex="0"]'));
  const movable = new Set(movableIn(table).map(String));
  const chosen = new Set(table.choosing?.taps.map(([, meant]) => `${meant}`));

  function handle([pick, box, label, stop]) {
    const { name, spoken } = table.zones[pick[0]];
    return rectangle(box, {
      class: classes("handle", movable.has(`${pick}`) && "movable"),
      rx: 8,
      "data-zone": pick[0],
      "data-at": pick[1],
      "data-name": label && `${name}: ${label}`,
      "aria-label": label && `${spoken}: ${label}`,
      "aria-hidden": !label && "true",
      role: label && (stop ? "button" : "img"),
      tabindex: stop && -1,
    });
  }

  const groups = table.zones.map((zone, number) => {
    if (zone.show === "none") return kept(`handles ${number}`, [], () => svg("g"));
    const pile = table.piles[number];
    const size = pile.length ? counted(pile.length, "piece") : "empty";
    const about = [zone.spoken, zone.orientation, size, zone.done && "done"].filter(Boolean);
    const pieces = places[number].map(({ box }, at) => {
      const pick = [number, at];
      const stop = table.grips[number][at] === at || chosen.has(`${pick}`) || at === pile.length - 1;
      const name = pile[at]?.text ?? pile[at]?.name ?? "face down";
      const label = movable.has(`${pick}`) ? `${name}, can move` : name;
      // A piece alone in its place is as large to the finger as the place is.
      if (zone.holds === 1 && box && !places[number][at].level) box = boxOf([number, null]);
      return (box || stop) && [pick, box ?? places[number][at].whole, label, stop];
    });
    const whole = [number, null];
    const ground = [whole, boxOf(whole), !pile.length && "empty", !pile.length];
    const all = [ground, ...pieces.filter(Boolean)];
    return kept(`handles ${number}`, [zone.name, about, all, movable.has(`${whole}`)], () =>
      svg("g", { role: "group", "aria-label": about.join(", "), "data-name": zone.name }, all.map(handle)),
    );
  });
  // An empty place must not lie over the piece that it has uncovered.
  const layered = ({ overlaps, zones }) => overlaps || table.zones[zones[0]].footing;
  const beneath = new Set(table.boards.filter(layered).flatMap((board) => board.zones));
  const low = groups.filter((_, zone) => beneath.has(zone) && !table.piles[zone].length);
  arrange(layer, [...low, ...groups.filter((group) => !low.includes(group))]);
  const first = movableIn(table)[0] ?? [0, null];
  rove(layer, (current && handleOf(layer, current)) ?? handleOf(layer, first), hadFocus);
}

/** Make a handle the table's one stop for the Tab key. */
export function rove(layer, handle, focus = true) {
  layer.querySelector('[tabindex="0"]')?.setAttribute("tabindex", -1);
  handle?.setAttribute("tabindex", 0);
  if (focus) handle?.focus({ preventScroll: true });
}
