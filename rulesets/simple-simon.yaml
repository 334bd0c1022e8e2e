# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
extends: spider
name: Simple Simon
summary: Spider with one deck, all of it face up from the start.
options: {suits: null, deal_on_empty: null, scoring: null}
pieces: {card: {copies: 1}}
zones: {stock: null}
setup: [{to: tableau, count: [8, 8, 8, 7, 6, 5, 4, 3, 2, 1]}]
automatic: null
moves: {deal: null}
