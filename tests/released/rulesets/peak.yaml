# Pairs, and cards that cover others.
pieces: {card: {attributes: {rank: [1, 2, 3, 4], suit: [x, y]}}}
zones:
  peak:
    holds: 1
    covered_by: [sw, se]
    grid: |
      .o.
      o.o
  hand: {ordered: false}
  box: {}
options: {keep: {default: false}}
setup:
  - {to: b1, face: down}
  - {to: peak}
  - {to: hand}
automatic: [{turn_up: peak}]
moves:
  pair: {pair: [peak, hand], captures_to: box, keeps_other: $keep, rules: {adds-up: 5}}
win: {empty: peak}
