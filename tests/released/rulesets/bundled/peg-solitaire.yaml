# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Peg solitaire
summary: Jump pegs over one another until one is left, in the centre.
pieces: {peg: {copies: 32, face: disc}}
zones:
  board:
    holds: 1
    grid: |
      . . o o o . .
      . . o o o . .
      o o o o o o o
      o o o o o o o
      o o o o o o o
      . . o o o . .
      . . o o o . .
  box: {}
setup:
  - {to: board, except: d4}
moves:
  jump: {jump: board, captures_to: box}
finish: {total: {zones: board, exactly: 1}, says: One peg is left.}
win: {filled: d4, says: It stands in the centre.}
