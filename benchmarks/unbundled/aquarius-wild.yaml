# Aquarius with two wild cards, which go on anything and take any card that may move.
extends: aquarius
pieces: {wild: {ids: [W1, W2]}}
setup:
  - {deal: act, to: action, count: 1}
  - {deal: act, to: actions}
  - {deal: [card, goal, wild], to: deck}
moves:
  home:
    rules: &lands
      - not-onto-empty
      - any:
        - only: wild
        - [{shows-active: action}, {onto: wild}]
        - [{shows-active: action}, opens-goal, {quadrant-overlap: {active: action, turned: true}}]
  stack: {rules: *lands}
