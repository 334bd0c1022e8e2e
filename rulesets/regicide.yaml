# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Regicide
summary: Defeat the four jacks, the four queens and the four kings.
family: Modern solo games
about: >-
  The solo game of Regicide, designed by Paul Abrahams, Luke Badger and Andy Richdale. This version
  is unofficial, with our own words. Jacks have 10 power and 20 life, queens 15 and 30, and kings 20
  and 40. With nobody else to play, you can't yield.
plugins: [patience]
pieces:
  card:
    deck: playing-cards
    derive: {power: {rank: {J: 10, Q: 15, K: 20}}, life: {rank: {J: 20, Q: 30, K: 40}}}
    text:
      hearts: Returns as many discards as the attack's power, except against hearts.
      diamonds: Draws as many cards as the attack's power, except against diamonds.
      spades: Lowers the threat by the attack's power, except against spades.
      clubs: Doubles the damage, except against clubs.
zones: {castle: {face: down}, enemy: {holds: 1}, played: {show: spread}, tavern: {face: down}, discard: {}, hand: {ordered: false, holds: 8}}
layout: [[castle, enemy, played, tavern, discard], [hand]]
counters: {health: {start: 20, name: enemy life}, threat: {start: 10, min: 0}}
phases: [attack, defend]
setup: [{deal: {rank: K}, to: castle}, {deal: {rank: Q}, to: castle}, {deal: {rank: J}, to: castle}, {to: hand}, {to: tavern}]
automatic:
  - {fill: enemy, from: castle, also: [{set: health, to: life of enemy}, {set: threat, to: power of enemy}]}
moves:
  attack:
    help: Attack the enemy. Each suit has a power, but not against an enemy of that suit.
    phase: attack
    choose: {cards: {from: hand, at_most: 4}}
    rules:
      says: Play one card, an ace with any one other, or cards of one rank from 2 up that total 10 or less.
      any:
        - {amount: number of cards, exactly: 1}
        - [{amount: number of cards, exactly: 2}, {some: cards, rules: &ace {only: {rank: A}}}]
        - [{same: rank, in: cards}, {every: cards, rules: {not: *ace}}, {amount: power of cards, at_most: 10}]
    do:
      - {move: cards, to: played}
      - if: {some: hearts in cards, rules: &felt {top_of: enemy, rules: {different: suit}}}
        move: {in: discard, random: power of cards}
        to: tavern
        under: true
        says: Hearts put a random discard under the tavern for each point of power.
      - if: {some: diamonds in cards, rules: *felt}
        deal: tavern
        to: hand
        count: power of cards
        says: Diamonds draw a card for each point of power, up to a hand of eight.
      - if: {some: spades in cards, rules: *felt}
        lose: power of cards
        counter: threat
        says: Spades lower the threat by the attack's power.
      - {if: {some: clubs in cards, rules: *felt}, lose: power of cards, counter: health, says: Clubs double the damage to enemy life.}
      - {lose: power of cards, counter: health}
      - if: {counter: health, at_most: 0}
        do:
          - {if: {counter: health, exactly: 0}, move: enemy, to: tavern, says: "At exactly 0 life, the enemy falls and goes on top of the tavern."}
          - {if: {counter: health, at_most: -1}, move: enemy, to: discard, says: "Below 0 life, the enemy falls and is discarded."}
          - {gather: played, to: discard}
        otherwise: {if: {counter: threat}, phase: defend}
  defend:
    help: Discard cards whose power meets the threat.
    phase: defend
    choose: {cards: {from: hand, count: any}}
    rules:
      - {amount: power of cards, at_least: threat, says: The cards must add up to the threat or more.}
      - {amount: power of cards - highest power of cards, at_most: threat - 1, says: Discard no more cards once the attack is met.}
    do: [{move: cards, to: discard}, {phase: attack}]
  jester: {help: Discard your hand and draw eight cards., times: 2, do: [{gather: hand, to: discard}, {deal: tavern, to: hand, count: 8}]}
win: {empty: [castle, enemy]}
display:
  done: The last king has fallen.
  phases:
    attack: Choose the cards to attack with.
    defend: The enemy strikes back. Discard cards worth its threat.
  stories:
    attack: You attacked with {cards}.
    defend: You gave up {cards}.
    jester: The jester dealt you a new hand.
examples:
  - says: Combinations are an ace and another card, or low cards of one rank.
    piles: {enemy: JS, hand: [AC, AD, 3C, 3D, 3H, 6C, 6D, 9H]}
    legal: [attack 9H, attack AC 9H, attack AC AD, attack 3C 3D 3H]
    refused: [attack 6C 6D, attack 3C 6C, attack AC 3C 3D, defend 9H]
  - says: Clubs hit twice, and an exact blow wins the enemy over.
    piles: {enemy: JS, castle: ~QH, hand: [TC, 2D]}
    rest: tavern
    play: attack TC
    gives: {enemy: QH, discard: TC, health: 30, threat: 15}
  - says: An enemy ignores the power of its own suit.
    piles: {enemy: JS, hand: [4S, 5H, 6D, 9C]}
    play: attack 4S
    gives: {health: 16, threat: 10}
    legal: [defend 5H 6D, defend 6D 9C]
    refused: [defend 9C, defend 5H 6D 9C, attack 9C]
