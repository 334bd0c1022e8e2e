# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Peg solitaire
summary: Jump pegs over one another until one is left, in the centre.
goal:
  unless: {board: english}
  then:
    when: {board: triangle}
    then: Jump pegs over one another until one is left, at the top.
    else: Jump pegs over one another until one is left, on c1.
family: Board puzzles
also_called: [Solo Noble, Hi-Q]
options:
  board:
    default: english
    choices: [english, european, triangle]
    help: The last peg must end on c1 of the European board, and at the top of the triangle.
pieces:
  peg:
    copies:
      when: &english {board: english}
      then: 32
      else: {when: &triangle {board: triangle}, then: 14, else: 36}
    face: disc
zones:
  board:
    holds: 1
    grid:
      when: *english
      then: |
        . . o o o . .
        . . o o o . .
        o o o o o o o
        o o o o o o o
        o o o o o o o
        . . o o o . .
        . . o o o . .
      else:
        when: *triangle
        then: |
          ....o....
          ...o.o...
          ..o.o.o..
          .o.o.o.o.
          o.o.o.o.o
        else: |
          . . o o o . .
          . o o o o o .
          o o o o o o o
          o o o o o o o
          o o o o o o o
          . o o o o o .
          . . o o o . .
  box: {}
setup:
  - {to: board, except: {when: *english, then: d4, else: e1}}
moves:
  jump: {jump: board, captures_to: box, staggered: {when: *triangle, then: true}}
finish: {total: {zones: board, exactly: 1}, says: One peg is left.}
win:
  filled: {when: *english, then: d4, else: {when: *triangle, then: e1, else: c1}}
  says: {when: *english, then: The last peg stands in the centre.}
