# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Elevens
summary: Discard pairs that make eleven, and jack, queen and king together.
family: Pairs and discards
about: A traditional patience.
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {board: {grid: [3, 3], holds: 1}, stock: {face: down}, discard: {}}
setup: [{to: board}, {to: stock}]
automatic: [{fill: board, from: stock}]
moves:
  pair:
    help: Discard two cards that add up to eleven.
    choose: {cards: {from: board, count: 2}}
    rules: {adds-up: 11, in: cards}
    do: {move: cards, to: discard}
  trio:
    help: Discard a jack, a queen and a king together.
    choose: {cards: {from: board, only: {rank: [J, Q, K]}, count: 3}}
    rules: {different: rank, in: cards}
    do: {move: cards, to: discard}
win: {all-in: discard}
display:
  places: {board: the board}
  stories: {pair: "Discarded {cards}.", trio: "Discarded {cards}."}
examples:
  - says: Two cards go if their ranks add up to eleven.
    piles: {a1: 4C, b1: 7D, c1: 8S, a2: JC, b2: QD, c2: KS, a3: KH, b3: AH, c3: TS}
    legal: [pair a1 b1, pair b3 c3, trio a2 b2 c2, trio a2 b2 a3]
    refused: [pair a1 c1, pair a2 b3, trio a2 c2 a3, trio a1 b2 c2]
