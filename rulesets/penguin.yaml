# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Penguin
summary: Build each suit round from the rank of the first card dealt, with seven cells to help.
family: FreeCell
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  cell: {count: 7, holds: 1}
  foundation: {one_per: suit}
  tableau: {count: 7, show: fan}
layout: [[cell, foundation], [tableau]]
setup:
  - {to: tableau1, count: 1}
  - {to: foundation, total: 3, like: {rank: tableau1}}
  - {to: tableau, count: [6, 7, 7, 7, 7, 7, 7]}
moves:
  home:
    from: [tableau, cell]
    to: foundation
    rules: [{starts-like: foundation}, {build-up: {wrap: true}}]
  build:
    from: [tableau, cell]
    to: tableau
    runs: tableau
    rules:
      - &down {build-down: {wrap: true}}
      - same: suit
      - if: onto-empty
        bottom_of: foundation
        rules: *down
        says: An empty pile takes only the rank just below the foundations' first.
  park: {from: tableau, to: cell}
win: {all-in: foundation}
