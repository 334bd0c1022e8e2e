# Peg solitaire on a small board.
options:
  diagonal: {default: false}
pieces:
  peg: {copies: 11}
zones:
  hole: {grid: [4, 3], holds: 1}
  box: {}
setup:
  - {to: hole, except: a1}
moves:
  jump:
    jump: hole
    captures_to: box
    directions: {when: diagonal, then: [n, e, s, w, ne, se, sw, nw], else: [n, e, s, w]}
win:
  - total: {zones: hole, exactly: 1}
