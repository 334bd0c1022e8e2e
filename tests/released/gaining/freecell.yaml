# The bundled game, as it might be with one more option and other words.
format: 1
name: FreeCell
summary: Build each suit from ace to king, with free cells to park cards in.
family: FreeCell
plugins: [patience]
options:
  back: {default: false}
  cells: {default: 4, min: 0, max: 10, help: How many free cells there are.}
  shuffle: {default: standard, choices: [standard, microsoft], help: Whose numbered deals.}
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
    from: [tableau, cell]
    to: tableau
    runs: tableau
    rules: [build-down, alternate-colors, {room-for-run: {cells: cell, piles: tableau}}]
  park: {from: tableau, to: cell, help: Park a card., rules: [{when: back, then: face-up}]}
win: {all-in: foundation}
