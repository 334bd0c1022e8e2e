# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Forty and Eight
summary: Build two decks from ace to king, one card at a time, on piles that go down in suit.
family: Two decks
plugins: [patience]
pieces: {card: {deck: playing-cards, copies: 2}}
zones:
  stock: {face: down}
  waste: {show: spread}
  foundation: {one_per: suit, count: 8}
  tableau: {count: 8, show: fan}
layout: [[stock, waste, foundation], [_, _, tableau]]
setup: [{to: tableau, count: 4}, {to: waste, count: 1}, {to: stock}]
moves:
  home: {from: [tableau, waste], to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build: {from: [tableau, waste, foundation], to: tableau, rules: [build-down, {same: suit}]}
  draw: {draw: stock, to: waste, redeals: 1}
win: {all-in: foundation}
