# Aquarius with two cards that stand for any other.
extends: aquarius
pieces: {card: {wild: 2}}
