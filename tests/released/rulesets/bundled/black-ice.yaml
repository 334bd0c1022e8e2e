# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
extends: lonely-ice
name: Black Ice
summary: Five colours on 5 x 5 cards. Attack until each card holds one colour.
set: {black: true}
