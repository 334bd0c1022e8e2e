# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Easthaven
summary: Klondike's building with Spider's stock, which deals a card to every pile.
family: Klondike
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {stock: {face: down}, foundation: {one_per: suit}, tableau: {count: 7, show: fan}}
layout: [[stock, _, _, foundation], [tableau]]
setup: [{to: tableau, count: 2, face: down}, {to: tableau, count: 1}, {to: stock}]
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
