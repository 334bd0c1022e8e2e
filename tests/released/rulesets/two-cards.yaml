extends: aquarius
moves: {turn: {count: 2}}
