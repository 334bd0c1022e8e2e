# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Grandfather's Clock
summary: Build twelve piles up in suit until each shows its hour, with the queen at twelve.
family: Open piles
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {foundation: {count: 12}, tableau: {count: 8, show: fan}}
layout:
  - [_, foundation10 to foundation12, foundation1, foundation2]
  - [_, foundation9, _, _, _, foundation3]
  - [_, foundation8 to foundation4]
  - [tableau]
setup:
  - {lay: [TS, JH, QC, KD, 2S, 3H, 4C, 5D, 6S, 7H, 8C, 9D], to: foundation}
  - {to: tableau}
moves:
  home: {from: tableau, to: foundation, rules: [{build-up: {wrap: true}}, {same: suit}]}
  build: {from: tableau, to: tableau, rules: build-down}
win: {all-in: foundation}
display:
  done: The clock shows every hour.
  ring: foundation
  places: {foundation: pile, tableau: column}
