format: 1
plugins: [first]
options:
  # Rules that the solver can't tabulate.
  slow: {default: false}
  order: {default: standard, choices: [standard, cut]}
pieces: {tile: {deck: {dominoes: {highest: 3}}, face: domino}}
zones: {stock: {face: down}, spare: {}, board: {grid: [2, 3]}, home: {}}
shuffle: $order
setup:
  - {to: board, except: b3, count: 1, redraw_if: {only: D33}}
  - {to: stock}
moves:
  stack:
    from: board
    to: board
    runs: board
    rules:
      - near
      - {within: 1}
      - {opens-with: {low: [0, 1]}}
      - {below: {most: 4, strictly: true}}
      - {light: {weights: [1, 2, 3, 4]}, when: slow}
  lay: {from: spare, to: board, rules: [{unlike: home}, {roomy: {full: board, free: board}}]}
  home: {from: [board, spare], to: home, rules: [{not-from: a1}, {not-under: home}]}
  draw:
    draw: stock
    to: spare
    redeals: 1
    rules: [{before: {move: 30, why: The stock has closed.}}, {uncrowded: {}, when: slow}]
win: [{empty: [stock, spare]}, {at-home: {}, in: board}, {few: 2, in: board}, {within: 2, along: board}]
lose: [{after: 35}]
