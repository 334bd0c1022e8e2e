# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Forty Thieves
summary: Build two decks from ace to king, one card at a time, in one pass through the stock.
family: Two decks
also_called: [Napoleon at St Helena, Big Forty]
plugins: [patience]
pieces: {card: {deck: playing-cards, copies: 2}}
zones:
  stock: {face: down}
  waste: {}
  foundation: {one_per: suit, count: 8}
  tableau: {count: 10, show: fan}
setup: [{to: tableau, count: 4}, {to: stock}]
moves:
  home: {from: [tableau, waste], to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build: {from: [tableau, waste], to: tableau, rules: [build-down, {same: suit}]}
  draw: {draw: stock, to: waste}
win: {all-in: foundation}
