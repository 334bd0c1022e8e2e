# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
extends: eight-off
name: Seahaven Towers
summary: Eight Off with ten piles of five and only four cells.
about: By Art Cabral.
zones:
  cell: {count: 4}
  tableau: {count: 10}
setup:
  - {to: tableau, count: 5}
  - {to: cell}
