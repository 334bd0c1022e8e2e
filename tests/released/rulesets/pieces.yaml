pieces:
  card: {deck: playing-cards, only: {rank: [A, 7, 8, 9, T, J, Q, K]}, copies: 2}
  tile:
    attributes: {color: {R: red, B: blue}, pips: [1, 2, 3]}   # R1, R2 ... B3
  joker:
    ids: {JR: {rank: 0, color: red}, JB: {rank: 0, color: black}}
  peg: {copies: 4, face: disc}
zones: {heap: {}, home: {}}
setup: [{to: heap}]
moves: {put: {from: heap, to: home}}
win: {empty: heap}
