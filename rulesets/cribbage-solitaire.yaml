# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Cribbage Solitaire
summary: Play every card into stacks of up to 31, and peg 61 points.
family: Modern solo games
about: >-
  Designed by Zachtronics, for Möbius Front '83. This version is unofficial, with our own words.
plugins: [patience]
pieces: {card: {deck: playing-cards, derive: {pips: {rank: {J: 10, Q: 10, K: 10}}}}}
zones: {stack: {show: fan}, tableau: {count: 4, show: fan}, done: {}}
layout: [[stack, _, tableau, done]]
counters: {total: {start: 0, name: stack total}, run: {show: false}}
setup: [{to: tableau}]
moves:
  play:
    from: tableau
    to: stack
    rules: {amount: total + pips, at_most: 31, says: The stack can't total more than 31.}
    also:
      - {gain: 2, if: [{counter: total, exactly: 0}, {only: {rank: J}}], says: A jack that starts a stack scores 2.}
      - {gain: pips, counter: total, says: "Add the card to the total. Aces count 1, and court cards 10."}
      - {gain: 2, if: {any: [{counter: total, exactly: 15}, {counter: total, exactly: 31}]}, says: A total of 15 or 31 scores 2.}
      - for: {size: 2 to 4}
        if: {amount: most-alike of top size of stack, exactly: size}
        gain: 2 * (size - 1)
        says: "Two, three or four of a rank on top score 2, 6 or 12."
      - {for: {size: 3 to 7}, if: {amount: longest-sequence of top size of stack, exactly: size}, set: run, to: size, says: ""}
      - if: {counter: run}
        do: [{gain: run}, {set: run, to: 0}]
        says: "The longest run of three to seven ranks on top, in any order, scores its length."
  next:
    help: When no card fits, put the stack away and start another.
    rules: {not: {some: tableau, rules: {amount: total + pips, at_most: 31}}, says: You can start a new stack only when no card fits on this one.}
    do: [{gather: stack, to: done}, {set: total, to: 0}]
score: {better: higher}
finish: {empty: tableau}
win: {score-at-least: 61}
display:
  stories: {play: "Played the {piece}.", next: Started a new stack.}
  done: Every card is played.
examples:
  - says: A run in any order scores its length, and fifteen scores two.
    piles: {stack: [4C, 6D], tableau1: 5H}
    counters: {total: 10}
    play: tableau1 stack
    gives: {score: 5}
  - says: Three of a rank score six.
    piles: {stack: [2C, 2D], tableau1: 2H}
    counters: {total: 4}
    play: tableau1 stack
    gives: {score: 6}
  - says: A stack ends only when no card fits.
    piles: {stack: [KC, QD, 9S], tableau1: 2H, tableau2: 3H, tableau3: 4H}
    counters: {total: 29}
    refused: [tableau2 stack, next]
