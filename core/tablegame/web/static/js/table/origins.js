// Carries the sprites from one position to the next, along the ways that the server says they went.

/** `origins` are pairs of where a piece lies now and where it lay. The rest have stayed. */
export function carry(before, piles, origins) {
  const from = new Map(origins.map(([now, was]) => [`${now}`, was]));
  return piles.map((pile, zone) =>
    pile.map((_, at) => {
      const [oldZone, oldAt] = from.get(`${[zone, at]}`) ?? [zone, at];
      return before[oldZone]?.[oldAt];
    }),
  );
}

/** The server takes the last of some twins, so the one in hand changes places with that. */
export function putLast(sprites, at) {
  const last = sprites.findLastIndex((each) => each.looksLike(sprites[at]));
  [sprites[at], sprites[last]] = [sprites[last], sprites[at]];
}
