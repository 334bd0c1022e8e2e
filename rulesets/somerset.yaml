# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Somerset
summary: Build each suit from ace to king out of ten open piles, one card at a time.
family: Open piles
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {foundation: {one_per: suit}, tableau: {count: 10, show: fan}}
setup: [{to: tableau, count: [1, 2, 3, 4, 5, 6, 7, 8, 8, 8]}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build: {from: [tableau, foundation], to: tableau, rules: [build-down, alternate-colors]}
win: {all-in: foundation}
