# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Montana
summary: Move cards into the gaps, until each row runs from two to king in one suit.
family: One of a kind
also_called: [Gaps, Addiction]
plugins: [patience]
pieces: {card: {deck: playing-cards, without: {rank: A}}}
zones: {board: {grid: [13, 4], holds: 1}, stock: {face: down}}
setup: [{to: board, scatter: true}]
moves:
  start:
    help: Move a two into a gap at the start of a row.
    from: board
    to: column of a1
    rules: &two {only: {rank: 2}}
  follow:
    help: Move a card into any other gap.
    from: board
    to: b1 to m4
    rules:
      top_of: w of target
      rules: &next [{same: suit}, build-up]
      says: A gap takes the next higher card of the suit on its left.
  redeal:
    help: Shuffle all that is not yet in place, and deal it again with a gap after each run.
    times: 2
    do:
      - {each: column of a1, if: {not: *two}, move: each, to: stock}
      - each: b1 to m4
        if: {not: &follows {top_of: w of each, rules: *next}}
        do: {move: each, to: stock}
      - {shuffle: stock}
      - {each: m4 to b1, if: {empty: w of each}, fill: each, from: stock}
win:
  - {every: column of a1, rules: *two, says: Each row starts with a two.}
  - {every: b1 to l4, rules: *follows, says: It goes up to the king in suit.}
display:
  done: Every row runs from two to king.
  fold: board
  stories:
    start: Started a row with the {piece}.
    follow: Moved the {piece} into its gap.
    redeal: Shuffled the cards that are not in place, and dealt them again.
