# Unordered zones, zones that choose their pieces, twins in a run and a draw onto several piles.
pieces:
  chip: {attributes: {color: {R: red, G: green}, size: [1, 2]}, copies: 2}
zones:
  bag: {face: down}
  hand: {ordered: false}
  pile: {count: 2}
  tray: {ordered: false, holds: 2}
  reds: {takes: {color: red}}
setup:
  - {to: hand, count: 3}
  - {to: bag}
moves:
  lay: {from: [hand, pile], to: [pile, reds], runs: pile, run_rules: []}
  match: {from: hand, to: tray, rules: [{same: color}]}
  trade: {swap: hand, with: reds}
  deal: {draw: bag, to: pile}
win:
  - empty: [hand, bag, pile]
