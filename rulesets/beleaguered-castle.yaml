# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Beleaguered Castle
summary: Build each suit up from its ace, one card at a time, with no cells and no stock.
family: Open piles
also_called: [Laying Siege, Sham Battle]
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  foundation: {one_per: suit}
  tableau: {count: 8, show: fan}
layout: [[_, _, foundation], [tableau]]
setup:
  - {deal: {rank: A}, to: foundation}
  - {to: tableau}
moves:
  home: {from: tableau, to: foundation, rules: build-up}
  build: {from: tableau, to: tableau, rules: build-down}
win: {all-in: foundation}
