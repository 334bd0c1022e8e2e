# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Yukon
summary: Klondike with no stock, in which any face-up card moves with all that is on it.
family: Klondike
plugins: [patience]
options:
  take_back: {default: false, help: Cards may come back from the foundations.}
pieces: {card: {deck: playing-cards}}
zones:
  foundation: {one_per: suit}
  tableau: {count: 7, show: fan}
layout: [[_, _, _, foundation], [tableau]]
setup:
  - {to: tableau, count: [0, 1, 2, 3, 4, 5, 6], face: down}
  - {to: tableau, count: [1, 5, 5, 5, 5, 5, 5]}
automatic: [{turn_up: tableau}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build:
    from: [tableau, {when: take_back, then: foundation}]
    to: tableau
    runs: tableau
    run_rules: []
    rules: [{starts-with: {rank: K}}, build-down, alternate-colors]
win: {all-in: foundation}
