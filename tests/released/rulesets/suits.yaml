# A small Spider: a finished suit leaves by itself.
pieces: {card: {attributes: {rank: [1, 2, 3], suit: [x, y]}, copies: 2}}
zones: {pile: {count: 4, show: fan}, done: {}}
setup: [{to: pile}]
moves: {build: {from: pile, to: pile, runs: pile, rules: build-down}}
automatic:
  - {from: pile, to: done, runs: pile, run_rules: [build-down, {same: suit}], rules: {exactly: 3}}
win: {all-in: done}
