# Seven open piles built by colour, with a stock that is dealt onto them.
format: 1
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  foundation: {one_per: suit}
  tableau: {count: 7}
setup: [{to: tableau, count: [1, 2, 3, 4, 5, 6, 7]}, {to: stock}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build: {from: tableau, to: tableau, runs: tableau, rules: [build-down, {same: color}]}
  deal: {draw: stock, to: tableau}
win: {all-in: foundation}
