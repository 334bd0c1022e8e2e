# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Black Hole
summary: Play every card into the hole, one rank up or down each time.
family: Golf
about: By David Parlett.
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  hole: {}
  tableau: {count: 17, show: fan}
layout:
  - [tableau1, tableau2, tableau3, tableau4, tableau5, tableau6, tableau7, tableau8, tableau9]
  - [tableau10, tableau11, tableau12, tableau13, hole, tableau14, tableau15, tableau16, tableau17]
setup:
  - {deal: AS, to: hole}
  - {to: tableau}
moves:
  play: {from: tableau, to: hole, rules: {build-up-or-down: {wrap: true}}}
win: {empty: tableau}
display:
  done: The black hole has swallowed every card.
  places: {tableau: fan, hole: black hole}
examples:
  - says: A card goes into the hole if it is one rank up or down, whatever its suit.
    piles: {hole: AS, tableau1: 2H, tableau2: KD, tableau3: 3S, tableau4: AC}
    rest: tableau17
    legal: [tableau1 hole, tableau2 hole]
    refused: [tableau3 hole, tableau4 hole, tableau3 tableau1]
