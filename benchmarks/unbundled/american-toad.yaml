# Canfield with two decks, in suit, and two passes.
format: 1
plugins: [patience]
pieces: {card: {deck: playing-cards, copies: 2}}
zones:
  stock: {face: down}
  waste: {}
  foundation: {one_per: suit, count: 8}
  reserve: {}
  tableau: {count: 8}
setup:
  - {to: foundation, total: 1}
  - {to: reserve, count: 20}
  - {to: tableau, count: 1}
  - {to: stock}
automatic: [{fill: tableau, from: reserve}]
moves:
  home:
    from: [tableau, reserve, waste]
    to: foundation
    rules: [{starts-like: foundation}, {build-up: {wrap: true}}]
  build:
    from: [tableau, reserve, waste]
    to: tableau
    rules: &down [{build-down: {wrap: true}}, {same: suit}]
  shift: {from: tableau, to: tableau, whole: true, rules: *down}
  draw: {draw: stock, to: waste, redeals: 1}
win: {all-in: foundation}
