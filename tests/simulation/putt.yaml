# Golf with so few cards that every deal is quick to solve, and some can't be won.
plugins: [patience]
options:
  wide: {default: 3, min: 1, max: 3}
  par: {default: 9, min: 1, max: 20}
pieces:
  card: {attributes: {rank: [1, 2, 3, 4, 5, 6]}, copies: 2}
zones:
  stock: {face: down}
  hole: {}
  tableau: {count: $wide}
setup:
  - {to: tableau, count: 2}
  - {to: hole, count: 1}
  - {to: stock}
moves:
  play: {from: tableau, to: hole, rules: build-up-or-down}
  draw: {draw: stock, to: hole}
score: {name: strokes}
finish: {empty: tableau}
win: {score-at-most: $par}
