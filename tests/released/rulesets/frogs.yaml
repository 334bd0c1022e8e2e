# Jumps that capture nothing, one-way steps, and a fixed start.
pieces: {frog: {copies: 2}, toad: {copies: 2}}
zones: {pond: {grid: [5, 1], holds: 1}}
shuffle: unshuffled
setup: [{to: pond, except: c1}]
moves:
  step: {from: pond, to: pond, rules: [{only: frog}, {toward: {directions: [e], distance: 1}}]}
  crawl: {from: pond, to: pond, rules: [{only: toad}, {toward: {directions: [w], distance: 1}}]}
  leap: {jump: pond, directions: [e], rules: [{only: frog}, {onto: toad}]}
  hop: {jump: pond, directions: [w], rules: [{only: toad}, {onto: frog}]}
win:
  - {only: toad, in: [a1, b1]}
  - {only: frog, in: [d1, e1]}
  - {empty: c1}
