format: 1
name: Every way
summary: One of each way to choose a move, and of each event.
pieces: {card: {ids: {"1": {rank: 1}, "2": {rank: 2}, "3": {rank: 3}}}}
zones:
  stock: {face: down}
  waste: {}
  pile: {count: 2}
  lamp: {count: 2}
  bag: {ordered: false}
counters: {burnt: 0, secret: {show: false}}
setup: [{to: pile1, count: 1}, {to: stock}]
moves:
  new: {draw: stock, to: waste}
  burn:
    draw: stock
    to: bag
    also: [{gain: 1, counter: burnt}, {gain: 1, counter: secret}, {lose: 2}]
  play: {from: [stock, waste, bag], to: lamp}
  stack: {from: pile, to: pile, whole: true}
  raise:
    pick: lamp
    rules: {filled: source, says: There is no lamp there.}
    do: {change: source, into: {"1": "2", "2": "3", "3": "1"}}
  restart:
    do: [{gather: [waste, pile, lamp, bag], to: stock}, {shuffle: stock}, {deal: stock, to: pile1}]
  wait: {do: {lose: 1}}
score: {better: higher}
win: {score-at-least: 1}
