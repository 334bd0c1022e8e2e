# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Aces Up
summary: Discard each card that a higher one of its suit outranks, until only the aces are left.
family: Pairs and discards
also_called: [Idiot's Delight, Firing Squad]
plugins: [patience]
pieces: {card: {deck: {playing-cards: {aces_high: true}}}}
zones: {stock: {face: down}, discard: {}, tableau: {count: 4, show: fan}}
layout: [[stock, _, tableau, _, discard]]
setup: [{to: tableau, count: 1}, {to: stock}]
moves:
  discard:
    from: tableau
    to: discard
    rules:
      top_of: tableau
      rules: [{same: suit}, {smaller: rank}]
      says: A higher card of its suit must be on top of another pile. Aces are high.
  shift: {from: tableau, to: tableau, rules: onto-empty}
  deal: {draw: stock, to: tableau}
win:
  - {total: {zones: discard, exactly: 48}, says: All but the aces are discarded.}
  - {filled: tableau, says: Each pile holds one of them.}
display:
  done: All but the aces are discarded.
  stories:
    discard: Discarded the {piece}.
