# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: La Belle Lucie
summary: Build each suit from ace to king out of fans of three, with two shuffles to help.
family: Open piles
also_called: [Lovely Lucy, Midnight Oil]
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  foundation: {one_per: suit}
  tableau: {count: 18, show: fan}
layout: [[stock, _, foundation], [tableau1 to tableau9], [tableau10 to tableau18]]
setup: [{to: tableau1 to tableau17, count: 3}, {to: tableau18}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build:
    from: [tableau, foundation]
    to: tableau
    rules: [not-onto-empty, build-down, {same: suit}]
  redeal:
    help: Shuffle the fans together, and deal them out again in threes.
    times: 2
    do:
      - {gather: tableau, to: stock}
      - {shuffle: stock}
      - {deal: stock, to: tableau, count: 3, by: pile}
win: {all-in: foundation}
display:
  places: {tableau: fan}
  stories:
    redeal: Shuffled the fans, and dealt them again in threes.
