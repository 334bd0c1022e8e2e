// Works out which drawn piece went where between two positions, so that it can glide there.
// A face-down piece has no identity, so this goes only by what a player could see.

const idOf = (piece) => piece?.id ?? null;

/** For each piece of `piles`, the sprite from `before` that it continues, if any. */
export function match(before, piles, zones) {
  const loose = [];
  const matched = piles.map((pile, zone) => {
    const old = before[zone] ?? [];
    const kept = zones[zone].show === "loose" ? anywhere(old, pile) : fromBottom(old, pile);
    loose.push(...old.filter((sprite) => !kept.includes(sprite)).reverse());
    return kept;
  });
  const tests = [
    (sprite, piece) => piece && sprite.piece?.id === piece.id,
    (sprite, piece, zone) => sprite.zone === zone && !sprite.piece !== !piece,
    (sprite, piece) => !sprite.piece || !piece,
  ];
  for (const test of tests) {
    for (const [zone, pile] of piles.entries()) {
      for (const [at, piece] of pile.entries()) {
        const found = matched[zone][at] ? -1 : loose.findIndex((each) => test(each, piece, zone));
        if (found >= 0) [matched[zone][at]] = loose.splice(found, 1);
      }
    }
  }
  return matched;
}

function fromBottom(old, pile) {
  let same = 0;
  while (old[same] && same < pile.length && idOf(old[same].piece) === idOf(pile[same])) same += 1;
  return old.slice(0, same);
}

function anywhere(old, pile) {
  // Of twins, the one in hand is the one that leaves.
  const left = [...old].sort((a, b) => a.picked - b.picked);
  return pile.map((piece) => {
    const found = left.findIndex((sprite) => idOf(sprite.piece) === idOf(piece));
    return found < 0 ? undefined : left.splice(found, 1)[0];
  });
}
