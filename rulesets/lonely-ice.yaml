# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Lonely Ice
summary: Swap pyramids by attacking, until each card holds one colour.
family: Lonely Ice
about: |
  By Ross Andrews (2000), for Icehouse pyramids and playing cards.

  A pyramid is named by its colour and size: R3 is a large red one. The colours
  are red (R), green (G), blue (B), yellow (Y) and black (K). The cards lie
  horizontal and vertical by turns, and attack only across their short sides.
plugins: [lonely-ice]

options:
  row_color: {default: false, help: Each row must hold one colour.}
  trio: {default: false, help: Each card must hold one pyramid of each size.}
  black: {default: false, help: Adds black pyramids and a fifth row.}

pieces:
  pyramid:
    attributes:
      color: {R: red, G: green, B: blue, Y: yellow, K: {when: black, then: black}}
      size: [1, 2, 3]
    copies: 5
    face: pyramid

zones:
  card:
    grid: [5, {when: black, then: 5, else: 4}]
    orientation: alternating
    holds: 3
    ordered: false

setup:
  - {deal: pyramid, to: card, redraw_if: {same: color}}

moves:
  attack:
    help: A pyramid swaps places with one that it attacks. Name the attacker first.
    swap: card
    rules: [across-short-side, {not-smaller: size}]

score: {name: attacks}
win:
  - {same: color, in: card, says: Each card holds one colour.}
  - {same: color, in: row, when: row_color, says: Each row holds one colour.}
  - {different: size, in: card, when: trio, says: Each card holds one of each size.}
