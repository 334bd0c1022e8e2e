# Pairs that add up to fourteen leave twelve open piles.
format: 1
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  discard: {}
  tableau: {count: 12}
setup: [{to: tableau}]
moves:
  pair: {pair: tableau, captures_to: discard, rules: {adds-up: 14}}
win: {all-in: discard}
