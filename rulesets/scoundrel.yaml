# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Scoundrel
summary: Survive the deck. Black cards are monsters, diamonds are weapons and hearts potions.
family: One of a kind
about: By Zach Gage and Kurt Bieg. A card is worth its rank, and an ace 14.
plugins: [patience]
pieces:
  card: {deck: {playing-cards: {aces_high: true}}, without: {color: red, rank: [J, Q, K, A]}}
zones:
  stock: {face: down}
  room: {count: 4, holds: 1}
  discard: {}
  weapon: {}
  slain: {show: spread}
layout: [[stock, _, room], [discard, _, weapon, slain]]
counters:
  health: {start: score, min: 0, max: 20}
  potions: {max: 1, name: potions drunk}
  ran: {max: 1, show: false}
setup: [{to: room}, {to: stock}]
automatic:
  - help: When one card is left in the room, and you live, the stock fills it. That is a new room.
    rules: [{total: {zones: room, exactly: 1}}, {filled: stock}, {counter: health}]
    do: [{fill: room, from: stock}, {set: potions, to: 0}, {set: ran, to: 0}]
moves:
  drink:
    help: Drink a potion. Move a heart from the room to the discard.
    from: room
    to: discard
    rules: {only: {suit: hearts}}
    also:
      - gain: rank
        counter: health
        if: {counter: potions, exactly: 0}
        says: The first potion in a room adds its rank to your health.
      - {gain: 1, counter: potions, says: Later potions in that room do nothing.}
      - &as-health {set: score, to: health, says: Your score is your health.}
      - gain: rank
        if: [{empty: [stock, room]}, {counter: health, exactly: 20}]
        says: If this was the last card and your health is 20, add its rank to your score.
  arm:
    help: Arm yourself. Move a diamond from the room to the weapon.
    from: room
    to: weapon
    rules: {only: {suit: diamonds}}
    first: {gather: [slain, weapon], to: discard}
  slay:
    help: Fight with the weapon. Move a black card from the room to the slain.
    from: room
    to: slain
    rules:
      - only: {color: black}
      - {filled: weapon, says: You need a weapon.}
      - {not-larger: rank, says: A weapon can't take on a monster stronger than the last it slew.}
    also:
      - lose: {excess: weapon}
        counter: health
        says: You lose health by as much as the monster outranks the weapon, if it does.
      - *as-health
      - &death
        # All the monsters together come to 208.
        do: [{lose: 208}, {gain: {total: {zones: [discard, slain], pieces: {color: black}}}}]
        if: {counter: health, exactly: 0}
        says: If your health is gone, take the ranks of all the monsters left off your score.
  fight:
    help: Fight bare-handed. Move a black card from the room to the discard.
    from: room
    to: discard
    rules: {only: {color: black}}
    also:
      - {lose: rank, counter: health, says: You lose the monster's rank in health.}
      - *as-health
      - *death
  run:
    help: Run from a full room. Its cards go under the stock.
    rules:
      - {filled: [room, stock], says: You can run only from a full room while the stock lasts.}
      - {counter: ran, exactly: 0, says: You can't run twice in a row.}
    do: [{gather: room, to: stock, under: true}, {fill: room, from: stock}, {set: ran, to: 1}]
score: {start: 20, better: higher}
win: [{empty: [stock, room]}, {counter: health, says: You have some health left.}]
lose: {counter: health, at_most: 0, says: Your health is gone.}
display:
  done: You are out of the dungeon.
  places: {room: the room}
  stories:
    drink: You drank the {piece}.
    arm: You took up the {piece}.
    slay: You slew the {piece}.
    fight: You fought the {piece} bare-handed.
    run: You ran from the room.
examples:
  - says: A weapon takes its rank off the damage, and then serves against no stronger monster.
    piles: {room1: JS, room2: QC, room3: JC, room4: 2H, weapon: 5D}
    play: room1 slain
    gives: {health: 14}
    legal: [room3 slain, room2 discard]
    refused: room2 slain
  - says: Only the first potion in a room heals.
    piles: {room1: 4H, room2: 9H, room3: 2S, room4: 3S}
    counters: {health: 10}
    play: [room1 discard, room2 discard]
    gives: {health: 14}
  - says: You can't run twice in a row.
    piles: {room1: AS, room2: AC, room3: KS, room4: KC}
    play: run
    refused: run
  - says: A death scores your health less all the monsters left.
    piles: {room1: KS, room2: 4C, room3: 9H, room4: [], stock: [~AC, ~2D]}
    rest: discard
    counters: {health: 5}
    play: room1 discard
    gives: {health: 0, score: -18}
    status: lost
  - says: A win scores your health.
    piles: {room1: 9H, room2: [], room3: [], room4: [], stock: []}
    rest: discard
    counters: {health: 10}
    play: room1 discard
    gives: {score: 19}
    status: won
  - says: A win at 20 that ends on a potion adds it.
    piles: {room1: 9H, room2: [], room3: [], room4: [], stock: []}
    rest: discard
    play: room1 discard
    gives: {health: 20, score: 29}
