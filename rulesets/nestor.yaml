# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Nestor
summary: Discard the whole deck in pairs of one rank.
family: Pairs and discards
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {reserve: {count: 4, holds: 1}, discard: {}, tableau: {count: 8, show: fan}}
layout: [[reserve, _, _, _, discard], [tableau]]
setup: [{to: tableau, count: 6, redraw_unless: {different: rank}}, {to: reserve}]
moves:
  pair: {pair: [tableau, reserve], captures_to: discard, rules: {same: rank}}
win: {all-in: discard}
display:
  done: Every card is paired.
  places: {reserve: the reserve}
