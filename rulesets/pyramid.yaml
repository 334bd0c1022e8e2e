# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Pyramid
summary: Discard pairs of free cards that add up to 13, and kings alone.
family: Pairs and discards
plugins: [patience]
options:
  pyramid_only: {default: false, help: Clearing the pyramid alone wins.}
  with_cover: {default: false, help: A card may be paired with the only card that covers it.}
pieces: {card: {deck: playing-cards}}
zones:
  pyramid:
    holds: 1
    covered_by: [sw, se]
    grid: |
      ......o......
      .....o.o.....
      ....o.o.o....
      ...o.o.o.o...
      ..o.o.o.o.o..
      .o.o.o.o.o.o.
      o.o.o.o.o.o.o
  stock: {face: down}
  waste: {}
  discard: {}
setup: [{to: pyramid}, {to: waste, count: 1}, {to: stock}]
automatic: [{turn_up: stock}]
moves:
  king: {from: [pyramid, stock, waste], to: discard, rules: {only: {rank: K}}}
  pair:
    pair: [pyramid, stock, waste]
    captures_to: discard
    with_cover: $with_cover
    rules: {adds-up: 13}
  draw: {draw: stock, to: waste, redeals: 2}
win: {when: pyramid_only, then: {empty: pyramid}, else: {all-in: discard}}
display:
  done: The pyramid is cleared.
  stories:
    king: Discarded the {piece}.
