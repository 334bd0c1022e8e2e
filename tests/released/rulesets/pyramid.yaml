name: Pyramid
pieces: {card: {deck: playing-cards}}
zones:
  pyramid:
    holds: 1
    covered_by: [sw, se]
    grid: |
      ......o......
      .....o.o.....
      ....o.o.o....
      ...o.o.o.o...
      ..o.o.o.o.o..
      .o.o.o.o.o.o.
      o.o.o.o.o.o.o
  stock: {face: down}
  waste: {}
  discard: {}
setup: [{to: pyramid}, {to: stock}]
moves:
  pair: {pair: [pyramid, waste], captures_to: discard, rules: {adds-up: 13}}
  king: {from: [pyramid, waste], to: discard, rules: {only: {rank: K}}}
  draw: {draw: stock, to: waste, redeals: 2}
win: {empty: pyramid}
