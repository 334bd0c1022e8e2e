# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
extends: freecell
name: Baker's Game
summary: FreeCell, with the piles built down in suit.
moves:
  build:
    rules: {remove: alternate-colors, add: {same: suit}}
