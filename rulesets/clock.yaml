# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Clock
summary: Put each card under the pile of its hour, and see them all before the fourth king.
family: One of a kind
also_called: [Sundial, Travellers]
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones: {tableau: {count: 13, show: ends}}
layout:
  - [tableau10 to tableau12, tableau1, tableau2]
  - [tableau9, _, tableau13, _, tableau3]
  - [tableau8 to tableau4]
setup: [{to: tableau, face: down}]
automatic:
  - turn_up: tableau13
  - help: A king goes beneath the face-down cards in the centre.
    rules: {topped-by: {zone: tableau13, pieces: {rank: K}}}
    do: {move: tableau13, to: tableau13, under: face-down}
moves:
  home:
    help: Move the card in the centre to the pile of its hour. A jack is 11 and a queen 12.
    from: tableau13
    to: tableau
    under: face-down
    rules: {numbered: rank}
    also: {move: target, to: source, says: The top card of that pile turns up in the centre.}
win: face-up
display:
  done: Every card has found its hour.
  ring: tableau1 to tableau12
  centre: tableau13
  places: {tableau13: the centre}
  stories:
    home: Put the {piece} under {target}.
