# A small patience: build down in runs, draw from a stock, and send everything home.
options:
  draw: {default: 1, choices: [1, 2]}
  redeals: {default: 1, min: 0, max: 1}
pieces:
  card: {attributes: {suit: [X], rank: [1, 2, 3, 4]}, copies: 2}
zones:
  stock: {face: down}
  waste: {}
  pile: {count: 3}
  cell: {count: 2, holds: 1}
  home: {}
setup:
  - {to: pile, count: 1, face: down}
  - {to: pile, count: 1}
  - {to: stock}
automatic:
  - {turn_up: pile}
moves:
  build: {from: [pile, cell, waste], to: pile, runs: pile, rules: [{smaller: rank}]}
  park: {from: pile, to: cell}
  finish: {from: [pile, cell, waste], to: home}
  draw: {draw: stock, to: waste, count: $draw, redeals: $redeals}
win:
  - all-in: home
