# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Fan
summary: Build each suit from ace to king out of fans of three. Only a king fills a gap.
family: Open piles
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {foundation: {one_per: suit}, tableau: {count: 18, show: fan}}
layout: [[_, _, foundation], [tableau1 to tableau9], [tableau10 to tableau18]]
setup: [{to: tableau1 to tableau17, count: 3}, {to: tableau18}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build:
    from: [tableau, foundation]
    to: tableau
    rules: [{starts-with: {rank: K}}, build-down, {same: suit}]
win: {all-in: foundation}
display: {places: {tableau: fan}}
