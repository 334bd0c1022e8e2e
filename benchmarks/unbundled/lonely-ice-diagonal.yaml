# Lonely Ice in which a larger pyramid also attacks any of the eight cards around it.
extends: lonely-ice
plugins: [lonely-ice, patience]
moves:
  attack:
    rules:
      - any: [across-short-side, [{adjacent: {diagonal: true}}, {larger: size}]]
      - not-smaller: size
