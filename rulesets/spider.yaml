# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Spider
summary: Build eight runs from king down to ace, each in one suit, and take them off the table.
family: Spider
plugins: [patience]
options:
  suits: {default: 4, choices: [1, 2, 4], help: How many suits the 104 cards have. Fewer is easier.}
  deal_on_empty: {default: false, help: You may deal while a pile is empty.}
  scoring:
    default: moves
    choices: [moves, windows]
    help: Count moves, or as in Windows start with 500, lose 1 a move and gain 100 a finished run.
pieces:
  card:
    deck: playing-cards
    only:
      unless: {suits: 4}
      suit: [spades, {when: {suits: 2}, then: hearts}]
    copies: {when: {suits: 4}, then: 2, else: {when: {suits: 2}, then: 4, else: 8}}
zones: {stock: {face: down}, done: {}, tableau: {count: 10, show: fan}}
setup:
  - {to: tableau, count: [6, 5, 5, 6, 5, 5, 6, 5, 5, 6], face: down}
  - {to: stock}
automatic: [{turn_up: tableau}]
moves:
  finish:
    help: Take a run from king to ace, all of one suit, off the table.
    from: tableau
    to: done
    rules: {exactly: 13, says: Only a whole run from king to ace can leave.}
    runs: tableau
    run_rules: &suit [build-down, {same: suit}]
    also: {when: &windows {scoring: windows}, gain: 100}
  build:
    from: tableau
    to: tableau
    rules: build-down
    runs: tableau
    run_rules: *suit
    also: &toll {when: *windows, lose: 1}
  deal:
    draw: stock
    to: tableau
    rules: [{filled: tableau, unless: deal_on_empty, says: Every pile needs a card before a deal.}]
    also: *toll
score: {when: *windows, then: {better: higher, start: 500}}
win: {all-in: done}
display:
  done: Every suit is complete.
  stories:
    finish: Took a whole suit off {source}.
