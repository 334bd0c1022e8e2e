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
