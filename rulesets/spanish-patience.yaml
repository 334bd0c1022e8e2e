# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Spanish Patience
summary: Build each suit from ace to king out of thirteen open piles, which go down in any suit.
family: Open piles
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {foundation: {one_per: suit}, tableau: {count: 13, show: fan}}
setup: [{to: tableau}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build: {from: [tableau, foundation], to: tableau, rules: build-down}
win: {all-in: foundation}
