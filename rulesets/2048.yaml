# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: "2048"
summary: Slide and merge the tiles to make 2048.
family: Board puzzles
about: Designed by Gabriele Cirulli. This version is unofficial, with our own words and pictures.
pieces:
  tile: {attributes: {value: [2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048]}, id: "t{value}", dealt: 16, face: tile}
zones: {board: {grid: [4, 4], holds: 1}, bag: {show: none}}
setup: [{to: bag}]
start: {repeat: 2, do: &spawn [{roll: bag, among: {t2: 9, t4: 1}}, {move: bag, to: random board}]}
moves:
  slide:
    help: Slide all the tiles one way. Two alike that meet become one of twice the value.
    choose: {way: [n, e, s, w]}
    rules:
      some: board
      rules: {any: [&alike {top_of: way of each, rules: {same: value}}, [face-up, {vacant: {zones: way of each, at_least: 1}}]]}
      says: A tile must move or merge that way.
    do:
      - &close {close_up: board, toward: way, says: Slide every tile as far that way as it goes.}
      - each: board from way
        if: *alike
        do: [{change: way of each, into: next}, {gain: 2 * value}, {move: each, to: bag, under: true}]
        says: "Starting from that side, merge each two alike that touch, and score the new value. A tile merges only once."
      - *close
      - {do: *spawn, says: "A new tile appears in a random empty place: a 2, or one time in ten a 4."}
score: {better: higher}
win: {filled: t2048 in board}
display:
  places: {board: the board}
  stories: {slide: "Slid {way}."}
  done: You made 2048.
