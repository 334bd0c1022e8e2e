# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Klondike
summary: Uncover the piles, and build each suit from ace to king.
family: Klondike
also_called: [Solitaire, Patience]
plugins: [patience]
options:
  draw: {default: 3, min: 1, max: 3, help: How many cards a draw turns.}
  redeals:
    default: unlimited
    choices: [unlimited, 0, 1, 2, 3, vegas]
    help: How often the waste may be turned over. Vegas allows one pass for each card of a draw.
  scoring:
    default: moves
    choices: [moves, standard, vegas]
    help: >-
      Vegas stakes 52 and pays 5 a card; for its limit on passes, set redeals to vegas too.
      Standard also rewards building and turning up.
  any_fills: {default: false, help: Any card may fill an empty pile.}
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  waste: {show: spread}
  foundation: {one_per: suit}
  tableau: {count: 7, show: fan}
layout: [[stock, waste, _, foundation], [tableau]]
setup:
  - {to: tableau, count: [0, 1, 2, 3, 4, 5, 6], face: down}
  - {to: tableau, count: 1}
  - {to: stock}
automatic: [{turn_up: tableau, also: {when: {scoring: standard}, gain: 5}}]
moves:
  home:
    from: [tableau, waste]
    to: foundation
    rules: [{starts-with: {rank: A}}, build-up]
    also:
      - {when: {scoring: standard}, gain: 10}
      - {when: {scoring: vegas}, gain: 5}
  build:
    from: [tableau, waste, foundation]
    to: tableau
    runs: tableau
    rules: [{starts-with: {rank: K}, unless: any_fills}, build-down, alternate-colors]
    also:
      - {when: {scoring: standard}, gain: 5, if: {leaves: waste}}
      - {when: {scoring: standard}, lose: 15, if: {leaves: foundation}}
      - {when: {scoring: vegas}, lose: 5, if: {leaves: foundation}}
  draw:
    draw: stock
    to: waste
    count: $draw
    recycle: true
    redeals: {when: {redeals: vegas}, then: $draw - 1, else: {unless: {redeals: unlimited}, then: $redeals}}
    first:
      - {when: {scoring: standard, draw: 1}, lose: 100, if: {empty: stock}}
      - {when: {scoring: standard}, unless: {draw: 1}, lose: 20, if: {empty: stock}}
score:
  when: {scoring: vegas}
  then: {better: higher, start: -52}
  else: {when: {scoring: standard}, better: higher, min: 0}
win: {all-in: foundation}
