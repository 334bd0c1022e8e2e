# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Canfield
summary: Build each suit round from the rank of the first card dealt, and work off the reserve.
family: Klondike
also_called: [Demon]
plugins: [patience]
options:
  take_back: {default: false, help: Cards may come back from the foundations.}
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  waste: {show: spread}
  foundation: {one_per: suit}
  reserve: {}
  tableau: {count: 4, show: fan}
layout: [[stock, waste, _, foundation], [_, reserve, _, tableau]]
setup:
  - {to: foundation, total: 1}
  - {to: reserve, count: 13, face: down}
  - {to: tableau, count: 1}
  - {to: waste, count: 3}
  - {to: stock}
automatic: [{fill: tableau, from: reserve}, {turn_up: reserve}]
moves:
  home:
    from: [tableau, reserve, waste]
    to: foundation
    rules: [{starts-like: foundation}, {build-up: {wrap: true}}]
  build:
    from: [tableau, reserve, waste]
    to: tableau
    rules: &down [{build-down: {wrap: true}}, alternate-colors]
  shift: {from: tableau, to: tableau, whole: true, rules: *down}
  back:
    when: take_back
    from: foundation
    to: tableau
    rules:
      - build-down: {wrap: true}
      - alternate-colors
      - not: {total: {zones: foundation, exactly: 1}}
        says: One card must stay on the foundations, to show the rank that they start with.
  draw: {draw: stock, to: waste, count: 3, recycle: true}
win: {all-in: foundation}
