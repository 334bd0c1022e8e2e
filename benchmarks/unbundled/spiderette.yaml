# Spider with one deck, on the piles of Klondike.
format: 1
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  done: {}
  tableau: {count: 7}
setup: [{to: tableau, count: [1, 2, 3, 4, 5, 6, 7], face: down}, {to: stock}]
automatic: [{turn_up: tableau}]
moves:
  finish:
    from: tableau
    to: done
    rules: {exactly: 13}
    runs: tableau
    run_rules: &suit [build-down, {same: suit}]
  build: {from: tableau, to: tableau, rules: build-down, runs: tableau, run_rules: *suit}
  deal: {draw: stock, to: tableau}
win: {all-in: done}
