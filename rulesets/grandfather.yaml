# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Grandfather
summary: Build down in suit, moving any face-up card with all that is on it. You may redeal twice.
family: Klondike
about: By the rules of KPatience. A redeal keeps the cards in their order.
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  foundation: {one_per: suit}
  tableau: {count: 7, show: fan}
layout: [[stock, _, _, foundation], [tableau]]
setup:
  - {to: tableau, count: [0, 2, 4, 6, 5, 3, 1], face: down}
  - {to: tableau, count: [1, 5, 5, 5, 5, 5, 5]}
automatic: [{turn_up: tableau}]
moves:
  home: {from: tableau, to: foundation, rules: [{starts-with: {rank: A}}, build-up]}
  build:
    from: tableau
    to: tableau
    runs: tableau
    run_rules: []
    rules: [{starts-with: {rank: K}}, build-down, {same: suit}]
  redeal:
    help: Stack the piles up, the first on top, and deal them out again without shuffling.
    times: 2
    even_if_idle: true
    do:
      - gather: tableau7 to tableau1
        to: stock
      - says: While the stock lasts, deal seven rows to and fro, each shorter by the pile at which
          the last began. Start from the left. Only the top card of each pile lies face up.
        do:
          - {deal: stock, to: tableau}
          - {deal: stock, to: tableau7 to tableau2, if: {filled: stock}}
          - {deal: stock, to: tableau2 to tableau6, if: {filled: stock}}
          - {deal: stock, to: tableau6 to tableau3, if: {filled: stock}}
          - {deal: stock, to: tableau3 to tableau5, if: {filled: stock}}
          - {deal: stock, to: tableau5 to tableau4, if: {filled: stock}}
          - {deal: stock, to: tableau4, if: {filled: stock}}
          - {turn_down: tableau, whole: true}
          - {turn_up: tableau}
      - {deal: stock, to: tableau2 to tableau7, count: 4, if: {filled: stock}}
win: {all-in: foundation}
display:
  stories:
    redeal: Gathered the piles, and dealt them again.
examples:
  - says: Any face-up card moves with all that is on it, onto the next higher of its suit.
    piles: {tableau1: [8H, 2C, KD], tableau2: 9H, tableau3: 9S}
    refused: "tableau1:8H tableau3"
    legal: "tableau1:8H tableau2"
  - says: An empty pile takes only a king.
    piles: {tableau1: [], tableau2: [2C, KD], tableau3: QS}
    legal: tableau2 tableau1
    refused: tableau3 tableau1
  - says: A redeal starts with the top of the first pile, and goes to and fro.
    piles: {tableau1: [TS, JS, QS, KS], tableau2: [TH, JH, QH, KH], tableau3: [QD, KD]}
    rest: foundation
    play: redeal
    gives: {tableau1: KS, tableau2: QS, tableau5: [~KH, QD], tableau6: [~QH, KD], tableau7: [~JH, TH]}
  - says: There are two redeals.
    piles: {tableau1: AS}
    play: [redeal, redeal]
    refused: redeal
