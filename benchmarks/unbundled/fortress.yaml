# Ten open piles, built up or down in suit.
format: 1
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  foundation: {one_per: suit}
  tableau: {count: 10}
setup: [{to: tableau}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build: {from: tableau, to: tableau, rules: [{any: [build-up, build-down]}, {same: suit}]}
win: {all-in: foundation}
