# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Onirim
summary: Find all eight doors before the deck runs out.
family: Modern solo games
about: >-
  The base game of Onirim, designed by Shadi Torbey. This version is unofficial, with our own words
  and pictures.
pieces:
  location:
    attributes: {color: &colors {R: red, B: blue, G: green, Y: yellow}, symbol: {S: sun, M: moon, K: key}}
    copies: {RS: 9, BS: 8, GS: 7, YS: 6, moon: 4, key: 3}
  door: {attributes: {color: *colors}, id: "{color}D", copies: 2, symbol: door}
  nightmare: {copies: 10, symbol: eye, color: black}
zones:
  deck: {face: down}
  drawn: {holds: 1}
  limbo: {}
  discard: {}
  doors: {ordered: false, holds: 8}
  labyrinth: {show: spread}
  vision: {ordered: false, holds: 5}
  hand: {ordered: false, holds: 5}
layout: [[deck, drawn, limbo, discard], [labyrinth, doors], [vision], [hand]]
counters: {row: {name: in a row}}
phases: [play, prophecy, draw, door, nightmare]
setup: [{deal: location, to: hand}, {to: deck}]
automatic:
  - {help: A location that you draw goes to your hand., phase: draw, from: drawn, to: hand, rules: {only: location}}
  - {help: A nightmare that you draw must be faced at once., phase: draw, rules: {filled: nightmare in drawn}, do: {phase: nightmare}}
  - help: If you draw a door and hold a key of its colour, you may open it.
    phase: draw
    rules: {compare: drawn, with: key in hand, rules: {same: color}}
    do: {phase: door}
  - {help: Any other door that you draw waits in limbo., phase: draw, from: drawn, to: limbo}
  - help: Once you hold five cards, shuffle any in limbo back into the deck, and play on.
    phase: draw
    rules: {total: {zones: hand, exactly: 5}}
    do: [{if: {filled: limbo}, do: [{gather: limbo, to: deck}, {shuffle: deck}]}, {phase: play}]
  - {help: "In the draw phase, draw the top card of the deck.", phase: draw, fill: drawn, from: deck}
moves:
  play:
    help: Add a card from your hand to the labyrinth. Three of a colour in a row earn a door.
    phase: play
    from: hand
    to: labyrinth
    rules: {different: symbol, says: Two cards in a row in the labyrinth can't have the same symbol.}
    also:
      - {if: {different: color}, set: row, to: 1, otherwise: {gain: 1, counter: row}}
      - if: {counter: row, exactly: 3}
        do: [{set: row, to: 0}, {move: {in: deck, only: door, rules: {same: color}, first: 1}, to: doors}, {shuffle: deck}]
        says: Three of a colour in a row earn a door of that colour from the deck, which is then shuffled.
      - {phase: draw}
  drop:
    help: Put a card from your hand on the discard. A key gives a prophecy, a look at the next five cards.
    phase: play
    from: hand
    to: discard
    also:
      if: [{only: {symbol: key}}, {filled: deck}]
      do: [{deal: deck, to: vision, count: 5}, {phase: prophecy}]
      otherwise: {phase: draw}
  foresee:
    help: Discard one card of the prophecy, and put the others back on the deck in any order.
    phase: prophecy
    choose: {discarded: {from: vision}, kept: {from: vision, count: all, in_order: true}}
    do: [{move: discarded, to: discard}, {move: kept, to: deck}, {phase: draw}]
  unlock:
    help: Put a key from your hand on the discard, to open the door that you drew.
    phase: door
    from: hand
    to: discard
    rules:
      - {only: {symbol: key}, says: Only a key opens a door.}
      - {top_of: drawn, rules: {same: color}, says: The key must have the door's colour.}
    also: [{move: drawn, to: doors}, {phase: draw}]
  pass: {help: Put the door in limbo., phase: door, do: [{move: drawn, to: limbo}, {phase: draw}]}
  lose-key:
    help: Put a key from your hand on the discard, to be rid of the nightmare.
    phase: nightmare
    from: hand
    to: discard
    rules: {only: {symbol: key}, says: Only a key wards off a nightmare.}
    also: &wake {do: [{move: drawn, to: discard}, {phase: draw}]}
  lose-door: {help: Put one of your open doors in limbo to be rid of the nightmare., phase: nightmare, from: doors, to: limbo, also: *wake}
  lose-five:
    help: Turn up five cards. Discard the locations, and put the others in limbo.
    phase: nightmare
    rules: {filled: deck}
    do: [{deal: deck, to: vision, count: 5}, {move: location in vision, to: discard}, {gather: vision, to: limbo}, *wake]
  lose-hand:
    help: Discard your hand and draw a new one. Doors and nightmares wait in limbo.
    phase: nightmare
    do:
      - {gather: hand, to: discard}
      - {until: {any: [{total: {zones: hand, exactly: 5}}, {empty: deck}]}, do: [{move: deck, to: limbo}, {move: location in limbo, to: hand}]}
      - *wake
win: {all-in: {zones: doors, pieces: door}}
lose: {filled: door in discard, says: "A door is discarded, so the eight can never all be opened."}
display:
  places: {labyrinth: the labyrinth, discard: the discard, limbo: the limbo, deck: the deck}
  done: All eight doors are open.
  phases:
    play: Play a card to the labyrinth, or drop it on the discard.
    prophecy: Choose one card to discard. Then put the rest back, and the last that you choose is drawn first.
    door: A door. Spend a key of its colour to open it, or pass.
    nightmare: A nightmare. Give up a key, a door, five cards of the deck, or your hand.
  stories:
    drop: Dropped the {piece}.
    foresee: Discarded the {discarded}, and put the rest back.
    unlock: Opened the door with the {piece}.
    pass: Let the door go to limbo.
    lose-key: Gave up the {piece}.
    lose-door: Gave up the {piece}.
    lose-five: Gave up five cards of the deck.
    lose-hand: Gave up your hand.
examples:
  - says: Three of a colour in a row find a door of that colour.
    piles: {labyrinth: [RS, RM], hand: [RS, RM, BS, BS, BS]}
    counters: {row: 2}
    refused: hand:RM labyrinth
  - says: A key of its colour opens a door that is drawn.
    piles: {drawn: BD, hand: [BK, RK, GS, GS]}
    counters: {phase: door}
    legal: [hand:BK discard, pass]
    refused: hand:RK discard
  - says: To discard a door in a prophecy loses the game.
    piles: {vision: [RD, BM], hand: [RS, RS, GS, GS]}
    counters: {phase: prophecy}
    rest: deck
    play: foresee RD BM
    status: lost
