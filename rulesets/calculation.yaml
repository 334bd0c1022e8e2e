# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Calculation
summary: Build up to kings in ones, twos, threes and fours, whatever the suit.
family: One of a kind
also_called: [Broken Intervals]
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  waste: {holds: 1}
  foundation: {count: 4, holds: 13, show: ends}
  tableau: {count: 4, show: fan}
layout: [[stock, waste, foundation], [_, _, tableau]]
setup:
  - {lay: [AS, 2S, 3S, 4S], to: foundation}
  - {to: stock}
automatic: [{fill: waste, from: stock}]
moves:
  home: {from: [waste, tableau], to: foundation, rules: build-by-base}
  store: {from: waste, to: tableau}
win: {all-in: foundation}
display: {places: {waste: hand}}
