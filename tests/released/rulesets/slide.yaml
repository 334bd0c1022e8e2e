name: Sliding colours
pieces: {tile: {attributes: {color: {R: red, B: blue}}, copies: 4, face: disc}}
zones: {board: {grid: [3, 3], holds: 1}}
setup: [{to: board, except: b2}]
moves: {slide: {from: board, to: board, rules: adjacent}}
win:
  - {only: R, in: [a1, b1, c1]}
  - {filled: [a1, b1, c1]}
