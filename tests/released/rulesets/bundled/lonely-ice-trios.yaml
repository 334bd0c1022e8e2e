# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
extends: lonely-ice-rows
name: Lonely Ice, rows and trios
summary: Give each row one colour, and each card one pyramid of each size.
set: {trio: true}
