# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Klondike
summary: Uncover the piles, and build each suit from ace to king.
plugins: [patience]
options:
  draw: {default: 3, min: 1, max: 3, help: How many cards a draw turns.}
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  waste: {show: spread}
  foundation: {one_per: suit}
  tableau: {count: 7, show: fan}
layout: [[stock, waste, _, foundation], [tableau]]
setup:
  - {to: tableau, count: [0, 1, 2, 3, 4, 5, 6], face: down}
  - {to: tableau, count: 1}
  - {to: stock}
automatic: [{turn_up: tableau}]
moves:
  home: {from: [tableau, waste], to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build:
    from: [tableau, waste, foundation]
    to: tableau
    runs: tableau
    rules: [{starts-with: {rank: K}}, build-down, alternate-colors]
  draw: {draw: stock, to: waste, count: $draw, recycle: true}
win: {all-in: foundation}
