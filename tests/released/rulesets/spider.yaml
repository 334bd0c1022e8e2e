name: Spider
pieces: {card: {deck: playing-cards, only: {suit: [spades, hearts]}, copies: 4}}
zones: {stock: {face: down}, done: {}, tableau: {count: 10, show: fan}}
setup:
  - {to: tableau, count: [6, 6, 6, 6, 5, 5, 5, 5, 5, 5], face: down}
  - {to: stock}
moves:
  build:
    from: tableau
    to: tableau
    rules: build-down
    runs: tableau
    run_rules: &suit [build-down, {same: suit}]
  deal: {draw: stock, to: tableau, rules: {filled: tableau}}
automatic:
  - {turn_up: tableau}
  - {from: tableau, to: done, rules: {exactly: 13}, runs: tableau, run_rules: *suit}
win: {all-in: done}
