# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Braid
summary: Build eight foundations in suit from one rank, all up or all down, and unpick the braid.
family: Two decks
also_called: [Plait, Der Zopf]
plugins: [patience]
pieces: {card: {deck: playing-cards, copies: 2}}
zones:
  stock: {face: down}
  waste: {}
  foundation: {one_per: suit, count: 8, holds: 13}
  braid: {show: fan}
  corner: {count: 4, holds: 1}
  cell: {count: 8, holds: 1}
layout: [[stock, waste, foundation], [corner, cell, braid]]
setup:
  - {to: foundation, total: 1}
  - {to: braid, count: 20}
  - {to: [corner, cell, waste], count: 1}
  - {to: stock}
automatic: [{fill: corner, from: braid}]
moves:
  home:
    from: [braid, waste, corner, cell]
    to: foundation
    rules:
      - starts-like: foundation
      - says: All foundations go one way, up or down by one, with king and ace as neighbours. The
          first card built decides which way.
        any:
          - [{build-up: {wrap: true}}, {while: {build-up: {wrap: true}, along: foundation}}]
          - [{build-down: {wrap: true}}, {while: {build-down: {wrap: true}, along: foundation}}]
  corner: {from: [waste, cell], to: corner}
  park: {from: waste, to: cell}
  draw: {draw: stock, to: waste, redeals: 2}
win: {all-in: foundation}
display: {places: {braid: braid}}
