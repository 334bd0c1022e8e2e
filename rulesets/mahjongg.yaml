# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Mahjongg
summary: Clear the table by matching free tiles. Any two flowers match, and any two seasons.
family: Pairs and discards
also_called: [Mahjong solitaire, Shanghai, Taipei]
plugins: [patience]
options:
  layout:
    default: turtle
    choices: [turtle, hills, fort, cross, butterfly]
    help: How the tiles are stacked.
  reshuffles: {default: 0, min: 0, max: 5, help: How often you may shuffle the tiles that are left.}
pieces: {tile: {deck: mahjong-tiles}}
zones:
  turtle:
    stacks:
      when: {layout: turtle}
      then: |
        ..1.1.1.1.1.1.1.1.1.1.1.1....
        .............................
        ......1.2.2.2.2.2.2.1........
        .............................
        ....1.1.2.3.3.3.3.2.1.1......
        .............................
        ..1.1.1.2.3.4.4.3.2.1.1.1....
        1............5............1.1
        ..1.1.1.2.3.4.4.3.2.1.1.1....
        .............................
        ....1.1.2.3.3.3.3.2.1.1......
        .............................
        ......1.2.2.2.2.2.2.1........
        .............................
        ..1.1.1.1.1.1.1.1.1.1.1.1....
      else:
        when: {layout: hills}
        then: |
          2.1.1.1.1.2...2.1.1.1.1.2
          .
          1.2.2.2.2.1...1.2.2.2.2.1
          .
          1.2.3.3.2.1...1.2.3.3.2.1
          .
          1.2.3.3.2.1...1.2.3.3.2.1
          .
          1.2.3.3.2.1...1.2.3.3.2.1
          .
          1.2.2.2.2.1...1.2.2.2.2.1
          .
          2.1.1.1.1.2...2.1.1.1.1.2
        else:
          when: {layout: fort}
          then: |
            3.2.2...1.2.2.2.2.1...2.2.3
            .
            2.2.1...1.2.2.2.2.1...1.2.2
            .
            1.1.......1.....1.......1.1
            .
            2.2.1...1.2.3.3.2.1...1.2.2
            .
            2.2.1...1.2.3.3.2.1...1.2.2
            .
            1.1.......1.....1.......1.1
            .
            2.2.1...1.2.2.2.2.1...1.2.2
            .
            3.2.2...1.2.2.2.2.1...2.2.3
          else:
            when: {layout: cross}
            then: |
              ..........2.2.2.2
              .
              ..........1.2.2.1
              .
              ........1.2.3.3.2.1
              .
              1.1.2.2.3.3.3.3.3.3.2.2.1.1
              .
              1.1.2.2.3.3.4.4.3.3.2.2.1.1
              .
              1.1.2.2.3.3.3.3.3.3.2.2.1.1
              .
              ........1.2.3.3.2.1
              .
              ..........1.2.2.1
              .
              ..........2.2.2.2
            else: |
              2.2.2.1.....1.....1.2.2.2
              .
              2.3.3.2.1...2...1.2.3.3.2
              .
              1.2.3.2.2.1.2.1.2.2.3.2.1
              .
              ..1.2.2.2.1.2.1.2.2.2.1
              .
              ..1.2.2.1...2...1.2.2.1
              .
              ..1.2.3.1...1...1.3.2.1
              .
              1.3.3.2.1.......1.2.3.3.1
              .
              2.2.2.1...........1.2.2.2
  discard: {}
setup: [{to: turtle, face: down}]
winnable: true
automatic: [{turn_up: turtle}]
moves:
  match:
    pair: turtle
    captures_to: discard
    rules:
      - {same: set, says: The two tiles must match.}
      - every: [source, target]
        rules:
          any: [{taller: {zones: each, than: w of each}}, {taller: {zones: each, than: e of each}}]
        says: Each tile needs its left or its right side open.
  reshuffle:
    unless: {reshuffles: 0}
    help: Shuffle the tiles that are left, among the places that they fill.
    do: {shuffle: turtle}
    times: $reshuffles
win: {empty: turtle}
display:
  done: Every tile is matched.
  peep: turtle
  places: {turtle: the layout}
  stories: {reshuffle: Shuffled the tiles that are left.}
