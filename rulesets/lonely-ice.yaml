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

display: {done: Every pyramid is home.}

guide:
  position:
    piles:
      a1: [R1, R2, G3]
      b1: [G1, G2, R3]
      c1: [B1, B2, B3]
      d1: [Y2, Y3, B3]
      e1: [R1, R2, R3]
      a2: [Y1, Y2, Y3]
      b2: [B1, B2, B3]
      c2: [G1, G2, G3]
      d2: [B1, B2, Y1]
      e2: [Y1, Y2, Y3]
      a3: [R2, R3, B3]
      b3: [G1, G3, R1]
      c3: [Y1, Y2, Y3]
      d3: [R1, R2, R3]
      e3: [G1, G2, G3]
      a4: [Y1, Y2, Y3]
      b4: [B1, B2, G2]
      c4: [R1, R2, R3]
      d4: [B1, B2, B3]
      e4: [G1, G2, G3]
  steps:
    - move: a1:G3 b1:R3
      says: Seven cards still mix colours. a1 lies horizontal, so it attacks sideways. Its large
        green swaps with the large red on b1.
    - move: d1:B3 d2:Y1
      says: d1 lies vertical, so it attacks up and down. A pyramid beats its own size or smaller, so
        large blue takes small yellow.
    - move: a3:B3 b3:R1
      says: The large blue on a3 is two cards from home. First it swaps with the small red on b3,
        which finishes a3.
    - move: b3:B3 b4:G2
      says: On b3 it faces a new way. Attack the medium green on b4, and both are home.
  end: Big pyramids travel, and small ones are carried. Now deal a whole game.

examples:
  - says: A card attacks only across its short sides.
    piles: {a1: [R3, R1, G1], b1: [G3, G1, R1], a2: [B3, B1, B1], b2: [Y3, Y1, Y1]}
    legal: ["a1:R3 b1:G3", "b1:G3 b2:Y3", "b2:Y3 a2:B3", "a2:B3 a1:R3"]
    refused: ["a1:R3 a2:B1", "b1:G3 a1:R1", "a1:R3 b2:Y1"]
  - says: A pyramid attacks one of its own size or smaller, and the two swap places.
    piles: {a1: [R2, R1, B1], b1: [G3, G2, R1]}
    refused: ["a1:R1 b1:G3"]
    play: "a1:R2 b1:G2"
    gives: {a1: [G2, R1, B1], b1: [G3, R2, R1], score: 1}
  - says: An attack reaches only the next card, and not round the edge.
    piles: {a1: [R3, R1, G1], c1: [G3, G1, R1], e1: [B3, B1, B1]}
    refused: ["a1:R3 c1:G1", "a1:R3 e1:B1"]
  - says: With black, there is a fifth colour and a fifth row.
    options: {black: true}
    piles: {a5: [K3, K1, R1], b5: [R3, R1, K1]}
    legal: "a5:K3 b5:R3"
  - says: Two identical pyramids can't swap.
    piles: {a1: [R2, R1, B1], b1: [G3, G2, R1]}
    refused: "a1:R1 b1:R1"
  - says: You win when each card holds one colour.
    piles: &last {a1: [R1, R1, G1], b1: [G1, G1, R1]}
    play: "a1:G1 b1:R1"
    status: won
  - says: With row_color, each row must too.
    options: {row_color: true}
    piles: *last
    play: "a1:G1 b1:R1"
    status: playing
  - says: With trio, each card must also hold one of each size.
    options: {trio: true}
    piles: *last
    play: "a1:G1 b1:R1"
    status: playing
  - says: One colour a row and one of each size a card meets every goal.
    options: {row_color: true, trio: true}
    piles: {
      a1: [R1, R2, R3], b1: [R1, R2, R3], c1: [R1, R2, R3], d1: [R1, R2, R3], e1: [R1, R2, R3],
      a2: [G1, G2, G3], b2: [G1, G2, G3], c2: [G1, G2, G3], d2: [G1, G2, G3], e2: [G1, G2, G3],
      a3: [B1, B2, B3], b3: [B1, B2, B3], c3: [B1, B2, B3], d3: [B1, B2, B3], e3: [B1, B2, B3],
      a4: [Y1, Y2, Y3], b4: [Y1, Y2, Y3], c4: [Y1, Y2, Y3], d4: [Y1, Y2, Y3], e4: [Y1, Y2, Y3],
    }
    status: won
