# Aquarius in which three cards may be put under the deck.
extends: aquarius
moves: {bury: {from: main, to: deck, under: true, times: 3}}
