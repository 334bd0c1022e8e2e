extends: golf
options:
  piles: {default: 7, min: 5, max: 9}
  wrap: {default: false, help: King and ace are neighbours.}
  level: {default: easy, choices: [easy, hard]}
zones:
  tableau: {count: $piles}
  cell: {count: {when: {level: easy}, then: 2, else: 0}, holds: 1}
moves:
  play: {from: [tableau, cell], rules: {build-up-or-down: {wrap: $wrap}}}
  park: {from: tableau, to: cell, unless: {level: hard}}
