# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Shenzhen Solitaire
summary: Build three suits from one to nine, and lock the dragons away.
family: FreeCell
about: >-
  Designed by Zachtronics, for Shenzhen I/O. This version is unofficial, with our own words and
  pictures.
plugins: [patience]
pieces:
  number:
    attributes: {color: &colors {R: red, G: green, B: black}, rank: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
    symbol: {red: coin, green: bamboo, black: tower}
  dragon: {attributes: {color: *colors}, id: "D{color}", copies: 4, symbol: dragon}
  flower: {symbol: flower, color: purple}
zones:
  cell: {count: 3}
  vase: {takes: flower}
  foundation: {one_per: color}
  tableau: {count: 8, show: fan}
layout: [[cell, _, vase, foundation], [tableau]]
setup: [{to: tableau}]
automatic:
  - {from: tableau, to: vase}
  - help: A one or a two goes home, and so does any card once all of the rank below are there.
    from: [tableau, cell]
    to: foundation
    rules:
      - {starts-with: {rank: 1}}
      - build-up
      - any: [{only: {rank: [1, 2]}}, [{filled: foundation}, {amount: rank - 1, at_most: lowest of top of foundation}]]
moves:
  home:
    from: [tableau, cell]
    to: foundation
    rules:
      - {starts-with: {rank: 1}, says: "A foundation starts with a 1, and takes no dragons."}
      - {build-up: {}, says: "A foundation goes up one number at a time, and takes no dragons."}
  build:
    from: [tableau, cell]
    to: tableau
    runs: tableau
    rules:
      - {build-down: {}, says: "A card goes on the next higher number. A dragon goes on no card, and no card on a dragon."}
      - {different: color}
  park: {from: tableau, to: cell, rules: onto-empty}
  lock:
    help: When all four dragons of a colour lie free, lock them in a free cell for good.
    choose: {dragons: {among: {red: DR, green: DG, black: DB}}}
    rules: {total: {zones: &free {in: [tableau, cell], top: 1, only: dragons}, exactly: 4}, says: All four of those dragons must lie free.}
    do: {move: *free, to: empty cell, face: down, says: "Put the four in an empty cell, face down. It may be one that a dragon has just left."}
win: {empty: tableau}
display:
  stories: {lock: "Locked the {dragons} dragons away."}
examples:
  - says: Four free dragons are locked in a cell, which may be one that they leave.
    piles: {cell1: G5, cell2: DR, cell3: B5, tableau1: DR, tableau2: DR, tableau3: DR, tableau4: DG}
    rest: tableau8
    play: lock red
    gives: {cell2: [~DR, ~DR, ~DR, ~DR]}
