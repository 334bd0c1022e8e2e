# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Golf
summary: Clear the piles into the hole, one rank up or down, before the stock runs out.
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  hole: {}
  tableau: {count: 7, show: fan}
setup:
  - {to: tableau, count: 5}
  - {to: hole, count: 1}
  - {to: stock}
moves:
  play: {from: tableau, to: hole, rules: build-up-or-down}
  draw: {draw: stock, to: hole}
win: {empty: tableau}
