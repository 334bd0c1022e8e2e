# Aquarius with a pocket, in which any one card can wait.
extends: aquarius
zones: {pocket: {holds: 1}}
layout: [[actions, action, ace],[deck, pocket, main]]
moves:
  home: {from: [main, pocket]}
  stack: {from: [main, pocket]}
  park: {from: main, to: pocket}
