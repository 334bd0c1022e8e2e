# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Gypsy
summary: Build two decks from ace to king, on piles that go down in alternating colours.
family: Klondike
plugins: [patience]
pieces: {card: {deck: playing-cards, copies: 2}}
zones:
  stock: {face: down}
  foundation: {one_per: suit, count: 8}
  tableau: {count: 8, show: fan}
layout: [[stock, foundation], [_, tableau]]
setup: [{to: tableau, count: 3, face: down}, {to: stock}]
automatic: [{turn_up: tableau}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build:
    from: [tableau, foundation]
    to: tableau
    runs: tableau
    rules: [build-down, alternate-colors]
  deal: {draw: stock, to: tableau}
win: {all-in: foundation}
