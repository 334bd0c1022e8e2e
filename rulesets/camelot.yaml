# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Camelot
summary: Seat the court cards round the edge of the board, and clear the rest away in tens.
family: Pairs and discards
also_called: [Kings in the Corners]
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {board: {grid: [4, 4], holds: 1}, stock: {face: down}, discard: {}}
counters: {clearing: {max: 1, show: false}}
setup: [{to: stock}]
automatic: [{turn_up: stock}]
moves:
  place:
    from: stock
    to: board
    rules:
      - {enters: [a1, d1, a4, d4], if: {only: {rank: K}}, says: Kings go in the corners.}
      - {enters: [b1, c1, b4, c4], if: {only: {rank: Q}}, says: Queens go at top or bottom.}
      - {enters: [a2, a3, d2, d3], if: {only: {rank: J}}, says: Jacks go at the sides.}
    also:
      if: {any: [{filled: board}, {empty: stock}]}
      do: {set: clearing, to: 1}
      otherwise: {set: clearing, to: 0}
      says: Filling the board or emptying the stock lets you start clearing.
  ten:
    from: board
    to: discard
    rules:
      - only: {rank: T}
      - &clearing
        counter: clearing
        says: Cards leave only once the board is full or the stock empty, until you place the next.
  pair: {pair: board, captures_to: discard, rules: [{adds-up: 10}, *clearing]}
win: {empty: [stock, b2 to c3]}
display:
  done: The court is in its places.
  stories:
    ten: Discarded the {piece}.
    pair: Discarded the {piece} and the {other}.
