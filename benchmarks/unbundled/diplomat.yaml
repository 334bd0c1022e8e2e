# Forty Thieves on eight piles, built in any suit.
format: 1
plugins: [patience]
pieces: {card: {deck: playing-cards, copies: 2}}
zones:
  stock: {face: down}
  waste: {}
  foundation: {one_per: suit, count: 8}
  tableau: {count: 8}
setup: [{to: tableau, count: 4}, {to: stock}]
moves:
  home: {from: [tableau, waste], to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build: {from: [tableau, waste], to: tableau, rules: build-down}
  draw: {draw: stock, to: waste}
win: {all-in: foundation}
