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
counters: {potions: {max: 1, name: potions drunk}, ran: {max: 1, show: false}}
setup: [{to: room}, {to: stock}]
automatic:
  - help: When one card is left in the room, and you live, the stock fills it. That is a new room.
    rules: [{total: {zones: room, exactly: 1}}, {filled: stock}, {score-at-least: 1}]
    do: [{fill: room, from: stock}, {set: potions, to: 0}, {set: ran, to: 0}]
moves:
  drink:
    help: Drink a potion. Move a heart from the room to the discard.
    from: room
    to: discard
    rules: {only: {suit: hearts}}
    also:
      - gain: rank
        if: {counter: potions, exactly: 0}
        says: The first potion in a room adds its rank to your health.
      - {gain: 1, counter: potions, says: Later potions in that room do nothing.}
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
      lose: {excess: weapon}
      says: You lose health by as much as the monster outranks the weapon, if it does.
  fight:
    help: Fight bare-handed. Move a black card from the room to the discard.
    from: room
    to: discard
    rules: {only: {color: black}}
    also: {lose: rank, says: You lose the monster's rank in health.}
  run:
    help: Run from a full room. Its cards go under the stock.
    rules:
      - {filled: [room, stock], says: You can run only from a full room while the stock lasts.}
      - {counter: ran, exactly: 0, says: You can't run twice in a row.}
    do: [{gather: room, to: stock, under: true}, {fill: room, from: stock}, {set: ran, to: 1}]
score: {name: health, start: 20, min: 0, max: 20, better: higher}
win: [{empty: [stock, room]}, {score-at-least: 1}]
lose: {score-at-most: 0, says: Your health is gone.}
display:
  done: You are out of the dungeon.
  places: {room: the room}
  stories:
    drink: You drank the {piece}.
    arm: You took up the {piece}.
    slay: You slew the {piece}.
    fight: You fought the {piece} bare-handed.
    run: You ran from the room.
