# Fans of three at most, built up or down in any suit.
format: 1
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  foundation: {one_per: suit}
  tableau: {count: 18, holds: 3}
setup: [{to: tableau1 to tableau17, count: 3}, {to: tableau18}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build: {from: tableau, to: tableau, rules: [not-onto-empty, {any: [build-up, build-down]}]}
win: {all-in: foundation}
