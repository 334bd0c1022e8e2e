# Aquarius in which a card takes all that lies on it along to another main pile.
extends: aquarius
moves: {stack: {runs: main, run_rules: [], may_turn: false}}
