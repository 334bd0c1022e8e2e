# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Scorpion
summary: Build four runs down in suit. Any face-up card moves with all that lies on it.
family: Spider
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {stock: {face: down}, done: {}, tableau: {count: 7, show: fan}}
setup:
  - {to: tableau1 to tableau4, count: 3, face: down}
  - {to: tableau, count: [4, 4, 4, 4, 7, 7, 7]}
  - {to: stock}
automatic: [{turn_up: tableau}]
moves:
  finish:
    help: Take a run from king to ace, all of one suit, off the table.
    from: tableau
    to: done
    rules: {exactly: 13, says: Only a whole run from king to ace can leave.}
    runs: tableau
    run_rules: [build-down, {same: suit}]
  build:
    from: tableau
    to: tableau
    rules: [{starts-with: {rank: K}}, build-down, {same: suit}]
    runs: tableau
    run_rules: []
  deal: {draw: stock, to: tableau}
win: {all-in: done}
display:
  done: Every suit is complete.
  stories:
    finish: Took a whole suit off {source}.
