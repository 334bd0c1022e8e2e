# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Picture Gallery
summary: Build 24 piles up in threes and in suit, until the gallery shows only court cards.
family: Two decks
also_called: [Die Bildergalerie]
plugins: [patience]
pieces: {card: {deck: playing-cards, copies: 2}}
zones:
  gallery: {grid: [8, 3], holds: 4}
  stock: {face: down}
  discard: {takes: {rank: A}}
  tableau: {count: 8, show: fan}
layout: [[tableau, stock, discard]]
setup: [{to: [gallery, tableau], count: 1}, {to: stock}]
automatic: [{fill: tableau, from: stock}]
moves:
  discard: {from: [gallery, tableau], to: discard}
  hang:
    from: [gallery, tableau]
    to: gallery
    rules:
      - says: In the top row a gap takes only a four, and only a pile on a four is built on. The
          middle row is the same with threes, and the bottom row with twos.
        any:
          - [{enters: row of a1}, {founded-on: {rank: 4}}]
          - [{enters: row of a2}, {founded-on: {rank: 3}}]
          - [{enters: row of a3}, {founded-on: {rank: 2}}]
      - {build-up: {step: 3}}
      - {same: suit}
  park: {from: [gallery, tableau], to: tableau, rules: [onto-empty, {empty: stock}]}
  deal: {draw: stock, to: tableau}
win: [{exactly: 4, in: gallery}, {all-in: {zones: discard, pieces: {rank: A}}}]
display: {done: The gallery is full.}
