# Each sort of named choice, beside a move that is dragged.
pieces: {card: {attributes: {color: {R: red, B: blue}, rank: [1, 2, 3]}, copies: 2}}
shuffle: unshuffled
zones: {hand: {ordered: false}, heap: {}, pile: {count: 2}, box: {}}
setup: [{to: heap, count: 4}, {to: hand}]
moves:
  put: {from: hand, to: pile, rules: {only: {rank: 3}}}
  dig: {choose: {card: {from: top 4 of heap}}, do: {move: card, to: hand}}
  lay:
    choose: {cards: {from: hand, count: 2}, place: {zone: pile}}
    rules: {same: rank, in: cards}
    do: {move: cards, to: place}
  shed:
    choose: {cards: {from: hand, only: {rank: 3}, count: 1}, way: [n, s]}
    do: {move: cards, to: box}
win: {empty: [hand, heap]}
