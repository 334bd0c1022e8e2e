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
examples:
  - says: Piles are built down in suit, and only a king fills an empty one.
    piles: {tableau1: 9H, tableau2: TH, tableau3: TS, tableau4: KC, tableau5: []}
    rest: tableau10
    legal: [tableau1 tableau2, tableau4 tableau5, tableau1 cell1]
    refused: [tableau1 tableau3, tableau1 tableau5]
