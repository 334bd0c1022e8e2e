# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Cruel
summary: Build each suit to the king. Redeal as often as you like, but the order never changes.
family: Open piles
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {stock: {face: down}, foundation: {one_per: suit}, tableau: {count: 12, show: fan}}
layout: [[stock, _, foundation], [tableau]]
setup: [{deal: {rank: A}, to: foundation}, {to: tableau}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build:
    from: [tableau, foundation]
    to: tableau
    rules:
      - not-onto-empty
      - build-down
      - same: suit
      - {not: {only: {rank: A}}, says: The aces stay where they are.}
  redeal:
    help: Stack the piles up in order, and deal them out again in fours, without shuffling.
    even_if_idle: true
    do: [{gather: tableau12 to tableau1, to: stock}, {deal: stock, to: tableau, count: 4, by: pile}]
win: {all-in: foundation}
display:
  stories:
    redeal: Gathered the piles, and dealt them again in fours.
