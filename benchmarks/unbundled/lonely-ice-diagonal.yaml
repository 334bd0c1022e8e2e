# Lonely Ice in which a card attacks all eight around it.
extends: lonely-ice
plugins: [lonely-ice, patience]
moves: {attack: {rules: [{adjacent: {diagonal: true}}, {not-smaller: size}]}}
