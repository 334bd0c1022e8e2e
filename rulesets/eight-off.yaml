# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Eight Off
summary: Build each suit from ace to king, one card at a time, with eight cells.
family: FreeCell
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  cell: {count: 8, holds: 1}
  foundation: {one_per: suit}
  tableau: {count: 8, show: fan}
layout: [[cell, foundation], [tableau]]
setup:
  - {to: tableau, count: 6}
  - {to: cell}
moves:
  home: {from: [tableau, cell], to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build:
    from: [tableau, cell]
    to: tableau
    rules: [{starts-with: {rank: K}}, build-down, {same: suit}]
  park: {from: tableau, to: cell}
win: {all-in: foundation}
