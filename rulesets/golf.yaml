# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Golf
summary: Clear the piles into the hole, one rank up or down, before the stock runs out.
family: Golf
plugins: [patience]
options:
  wrap: {default: false, help: King and ace are neighbours.}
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
  play: {from: tableau, to: hole, rules: {build-up-or-down: {wrap: {when: wrap, then: true}}}}
  draw: {draw: stock, to: hole}
win: {empty: tableau}
display: {done: The course is clear.}
