# Yukon in suit, with one pass through a stock.
format: 1
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  waste: {}
  foundation: {one_per: suit}
  tableau: {count: 7}
setup: [{to: tableau, count: 4}, {to: stock}]
moves:
  home: {from: [tableau, waste], to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build:
    from: [tableau, waste]
    to: tableau
    runs: tableau
    run_rules: []
    rules: [{starts-with: {rank: K}}, build-down, {same: suit}]
  draw: {draw: stock, to: waste}
win: {all-in: foundation}
