# Aquarius in which cards can come back from the ace piles.
extends: aquarius
moves: {stack: {from: [main, ace]}}
