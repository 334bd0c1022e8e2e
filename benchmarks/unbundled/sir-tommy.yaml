# Each card goes up, or onto one of four heaps.
format: 1
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  waste: {holds: 1}
  foundation: {count: 4}
  tableau: {count: 4}
setup: [{to: stock}]
automatic: [{fill: waste, from: stock}]
moves:
  home: {from: [tableau, waste], to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  store: {from: waste, to: tableau}
win: {all-in: foundation}
