format: 1
name: Lights
summary: Put every light out. A press switches a light and its neighbours.
plugins: [lights]
pieces:
  light: {ids: {lit: {color: yellow}, out: {color: black}}, copies: 9, face: disc}
zones: {board: {grid: [3, 3], holds: 1}, box: {face: down}}
setup: [{to: board}, {to: box}]
moves:
  press: {press: board, cycle: [lit, out]}
win: {only: out, in: board, says: Every light is out.}
