# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Flower Garden
summary: Build each suit from ace to king out of six beds, with a bouquet of sixteen cards to hand.
family: Open piles
also_called: [Bouquet, Parterre]
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  reserve: {count: 16, holds: 1}
  foundation: {one_per: suit}
  tableau: {count: 6, show: fan}
layout: [[reserve1 to reserve8], [reserve9 to reserve16], [tableau, foundation]]
setup: [{to: tableau, count: 6}, {to: reserve}]
moves:
  home: {from: [tableau, reserve], to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build: {from: [tableau, reserve, foundation], to: tableau, rules: build-down}
win: {all-in: foundation}
display: {places: {reserve: the bouquet, tableau: bed}}
