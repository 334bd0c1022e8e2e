# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
extends: lonely-ice
name: Lonely Ice, rows
summary: Swap pyramids by attacking, until each row holds one colour.
set: {row_color: true}
