# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Poker Squares
summary: Lay 25 cards in a square, so that its rows and columns make the best poker hands.
family: One of a kind
also_called: [Poker Solitaire, Poker Patience]
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {square: {grid: [5, 5], holds: 1}, stock: {face: down}, aside: {face: down}}
setup: [{to: stock, count: 25}, {to: aside}]
automatic: [{turn_up: stock}]
moves:
  place: {from: stock, to: square}
score: {better: higher, groups: {poker-hand: {}, in: [row, column]}}
finish: {filled: square}
win: {score-at-least: 100}
display:
  done: The square is full.
  places: {aside: unused pile}
