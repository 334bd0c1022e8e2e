# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: FreeCell
summary: Build each suit from ace to king, with free cells to park cards in.
family: FreeCell
plugins: [patience]
options:
  cells: {default: 4, min: 0, max: 10, help: How many free cells there are.}
  shuffle:
    default: standard
    choices: [standard, microsoft]
    help: With microsoft, a seed gives the deal that has that number in Windows.
  take_back: {default: false, help: Cards may come back from the foundations.}
pieces: {card: {deck: playing-cards}}
zones:
  cell: {count: $cells, holds: 1}
  foundation: {one_per: suit}
  tableau: {count: 8, show: fan}
shuffle: $shuffle
setup:
  - {to: tableau}
moves:
  home: {from: [tableau, cell], to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build:
    from: [tableau, cell, {when: take_back, then: foundation}]
    to: tableau
    runs: tableau
    rules: [build-down, alternate-colors, {room-for-run: {cells: cell, piles: tableau}}]
  park: {from: tableau, to: cell}
win: {all-in: foundation}
