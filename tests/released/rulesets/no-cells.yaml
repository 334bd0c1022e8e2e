extends: freecell
zones: {cell: null}
moves:
  park: null
  home: {from: tableau}
  build:
    from: tableau
    rules: {remove: [room-for-run, alternate-colors], add: {same: color}}
