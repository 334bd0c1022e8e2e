# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Streets and Alleys
summary: Beleaguered Castle with the aces still buried in the piles.
family: Open piles
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {foundation: {one_per: suit}, tableau: {count: 8, show: fan}}
setup: [{to: tableau}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build: {from: tableau, to: tableau, rules: build-down}
win: {all-in: foundation}
