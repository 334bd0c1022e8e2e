# A supply with too many loose pieces for one fan.
pieces:
  pyramid:
    attributes: {color: {R: red, G: green, B: blue}, size: [1, 2, 3]}
    copies: 2
    face: pyramid
zones:
  supply: {ordered: false}
  tower: {count: 3, show: fan}
setup: [{to: supply}]
moves: {cap: {from: supply, to: tower, rules: [{different: color}, {not-larger: size}]}}
win: {empty: supply}
