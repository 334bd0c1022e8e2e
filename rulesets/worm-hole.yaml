# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
extends: black-hole
name: Worm Hole
summary: Black Hole with one cell to park a card in.
zones: {cell: {count: 1, holds: 1}}
layout: [[hole, cell], [tableau1 to tableau9], [tableau10 to tableau17]]
moves:
  play: {from: [tableau, cell]}
  park: {from: tableau, to: cell}
win: {all-in: hole}
display:
  done: The black hole has swallowed every card.
  places: {cell: worm hole}
examples:
  - says: A card can wait in a cell, and go into the hole from there.
    piles: {hole: 5S, tableau1: [4H, 3D]}
    rest: tableau10
    play: [tableau1 cell1, tableau1 hole, cell1 hole]
    gives: {hole: [5S, 4H, 3D]}
