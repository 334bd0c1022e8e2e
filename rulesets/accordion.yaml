# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Accordion
summary: Squeeze a row of 52 cards into one, by covering earlier cards of the same suit or rank.
family: Pairs and discards
also_called: [Idle Year, Methuselah]
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {tableau: {count: 52, holds: 1}, discard: {}}
layout:
  - [tableau1 to tableau13]
  - [tableau14 to tableau26]
  - [tableau27 to tableau39]
  - [tableau40 to tableau52]
  - [discard]
setup: [{to: tableau}]
moves:
  cover:
    help: Put a card on the one just before it, or on the one three places before it.
    from: tableau
    to: [before source, 3 before source]
    rules: {any: [{same: suit}, {same: rank}], says: The two cards must share a suit or a rank.}
    captures_to: discard
    also: {close_up: tableau, says: The row closes up.}
win: {total: {zones: tableau, exactly: 1}, says: One card is left in the row.}
display:
  places: {tableau: the row}
  stories:
    cover: Put the {piece} on the {other}.
