# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Osmosis
summary: Fill four rows by suit, in any order. A rank seeps down only from the row above.
family: One of a kind
also_called: [Treasure Trove]
plugins: [patience]
pieces: {card: {deck: playing-cards}}
zones:
  stock: {face: down}
  waste: {show: spread}
  tableau: {count: 4}
  foundation: {count: 4, show: fan}
layout: [[stock, waste, _, tableau], [_, _, _, foundation]]
setup:
  - {to: tableau, count: 4, face: down}
  - {to: foundation1, count: 1}
  - {to: waste, count: 3}
  - {to: stock}
automatic: [{turn_up: tableau}]
moves:
  first: {from: [tableau, waste], to: foundation1, rules: {same: suit}}
  seep:
    from: [tableau, waste]
    to: foundation2 to foundation4
    rules:
      - starts-like: foundation1
      - same: suit
      - some_in: before target
        rules: {same: rank}
        says: The foundation before this one must already hold that rank.
  draw: {draw: stock, to: waste, count: 3, recycle: true}
win: {all-in: foundation}
display: {places: {tableau: reserve}}
