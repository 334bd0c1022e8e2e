# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
extends: picture-gallery
name: Mod3
summary: Build in suit and in threes, on twos in the top row, threes in the next and fours below.
family: Two decks
about: By the rules of KPatience. It is Picture Gallery with the rows the other way up.
moves:
  hang:
    rules:
      - says: In the top row a gap takes only a two, and only a pile on a two is built on. The
          middle row is the same with threes, and the bottom row with fours.
        any:
          - [{enters: row of a1}, {founded-on: {rank: 2}}]
          - [{enters: row of a2}, {founded-on: {rank: 3}}]
          - [{enters: row of a3}, {founded-on: {rank: 4}}]
      - {build-up: {step: 3}}
      - {same: suit}
examples:
  - says: A gap takes only its row's first rank.
    piles: {a1: [], a3: [], tableau1: 2H, tableau2: 4H}
    legal: [tableau1 a1, tableau2 a3]
    refused: [tableau1 a3, tableau2 a1]
  - says: A pile goes up by three in its suit, but only if it began with its row's rank.
    piles: {a1: 2H, a2: 2H, b1: 2S, tableau1: 5H}
    legal: tableau1 a1
    refused: [tableau1 a2, tableau1 b1]
  - says: An ace is put aside, and the stock fills the pile that it leaves.
    piles: {tableau1: AH}
    play: tableau1 discard
    gives: {discard: AH}
    refused: tableau2 tableau1
  - says: Once the stock is gone, an empty pile takes any card.
    piles: {tableau1: [], a1: 9H, stock: []}
    rest: tableau2
    legal: a1 tableau1
