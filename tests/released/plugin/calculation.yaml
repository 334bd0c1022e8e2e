format: 1
name: Calculation
summary: Build up to kings in ones, twos, threes and fours, whatever the suit.
plugins: [first, patience]
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  hand: {}
  foundation: {count: 4, holds: 13, show: ends}
  waste: {count: 4, show: fan}
layout: [[stock, hand, foundation], [_, _, waste]]
setup:
  - {deal: AS, to: foundation1}
  - {deal: 2S, to: foundation2}
  - {deal: 3S, to: foundation3}
  - {deal: 4S, to: foundation4}
  - {to: stock}
automatic: [{fill: hand, from: stock}]
moves:
  home: {from: [hand, waste], to: foundation, rules: count-by-base}
  discard: {from: hand, to: waste}
win: {all-in: foundation}
