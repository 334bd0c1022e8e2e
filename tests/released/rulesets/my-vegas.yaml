extends: klondike
name: My Vegas
set: {scoring: vegas}
options: {piles: {default: 4, min: 1, max: 4}}
zones: {cell: {count: $piles, holds: 1}}
layout: null
moves:
  park: {from: tableau, to: cell, help: Park a card.}
