# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: King Albert
summary: Build each suit from ace to king out of nine open piles and a reserve of seven cards.
family: Open piles
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  reserve: {count: 7, holds: 1}
  foundation: {one_per: suit}
  tableau: {count: 9, show: fan}
layout: [[reserve, foundation], [_, tableau]]
setup: [{to: tableau, count: [1, 2, 3, 4, 5, 6, 7, 8, 9]}, {to: reserve}]
moves:
  home: {from: [tableau, reserve], to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build: {from: [tableau, reserve, foundation], to: tableau, rules: [build-down, alternate-colors]}
win: {all-in: foundation}
display: {places: {reserve: the reserve}}
