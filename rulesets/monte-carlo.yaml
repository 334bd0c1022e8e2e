# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Monte Carlo
summary: Discard touching pairs of one rank, then close up the gaps and deal again.
family: Pairs and discards
also_called: [Weddings, Double or Quits]
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {board: {grid: [5, 5], holds: 1}, stock: {face: down}, discard: {}}
setup: [{to: board}, {to: stock}]
moves:
  pair: {pair: board, captures_to: discard, rules: [{same: rank}, {adjacent: {diagonal: true}}]}
  deal:
    help: Close up the gaps toward the top left, row by row, and fill the board from the stock.
    do: [{close_up: board}, {fill: board, from: stock}]
win: {all-in: discard}
display:
  done: Every card is paired.
  stories:
    deal: Closed up the gaps, and filled the board from the stock.
