# yaml-language-server: $schema=../schemas/ruleset.schema.json
format: 1
name: Aquarius Solitaire
summary: Move all 40 element cards to the ace piles within 15 action cards.
family: Aquarius
about: |
  An unofficial version of Kristin's Aquarius Solitaire, for Looney Labs' Aquarius
  deck by Andrew Looney.

  The elements are air (A), earth (E), fire (F), water (W) and ether (S). The top
  action card names the active element. A card shows an element in each of its
  four quadrants, and moves by matching the active one with the card it lands on.
  Nothing leaves an ace pile.
plugins: [aquarius]

options:
  strict:
    default: false
    help: A card goes onto an ace pile only while that pile's goal is the active element.
  rotation:
    default: true
    help: A card is turned 180 degrees when it has to be.
  must_play:
    default: false
    help: You can't turn while a card can go onto an ace pile.

pieces:
  card:
    # Top left, top right, bottom left, bottom right. If you own the deck, type its faces here.
    attributes:
      quadrants: [
        AAAA, AAAA, EEEE, EEEE, FFFF, FFFF, WWWW, WWWW, SSSS, SSSS,
        AAEE, EEFF, FFWW, WWSS, SSAA, AAFF, EEWW, FFSS, WWAA, SSEE,
        AEAE, EFEF, FWFW, WSWS, SASA, AFAF, EWEW, FSFS, WAWA, SESE,
        AEFW, EFWS, FWSA, WSAE, SAEF, AFSE, EWAF, FSEW, WAFS, SEWA,
      ]
    face: {element-card: action}
  goal:
    id: goal-{element}
    attributes: {element: [air, earth, fire, water, ether]}
    face: {element-name: {active: action, label: goal}}
  act:
    id: act-{element}
    attributes: {element: [air, earth, fire, water, ether]}
    copies: 3
    face: {element-name: {active: action, label: active}}

zones:
  deck: {face: down}
  actions: {face: down}
  action: {}
  main: {count: 5, show: fan}
  ace: {count: 5, show: ends}
layout:
  - [actions, action, ace]
  - [deck, _, main]

setup:
  - {deal: act, to: action, count: 1}
  - {deal: act, to: actions}
  - {deal: [card, goal], to: deck}
automatic:
  - help: A goal that comes up starts an ace pile.
    from: main
    to: ace
    rules: [{only: goal}, onto-empty]
  - help: An empty main pile takes the top card of the deck.
    fill: main
    from: deck

moves:
  home:
    help: Move the top card of a main pile onto any ace pile.
    from: main
    to: ace
    may_turn: $rotation
    rules:
      - not-onto-empty
      - shows-active: action
      - opens-goal
      - quadrant-overlap: {active: action, turned: $rotation}
      - {goal-is-active: action, when: strict}
  stack:
    help: Move the top card of a main pile onto another main pile.
    from: main
    to: main
    may_turn: $rotation
    rules:
      - not-onto-empty
      - shows-active: action
      - opens-goal
      - quadrant-overlap: {active: action, turned: $rotation}
  turn:
    help: Turn the next action card. After the last, the same order repeats.
    draw: actions
    to: action
    recycle: and-draw
    barred_by: {when: must_play, then: home}

score: {name: action cards, counts: turn, start: 1}
finish:
  - all-in: {zones: ace, pieces: card}
    says: Every element card is on an ace pile.
win:
  - score-at-most: 15
lose:
  - no_move: [home, stack]
    whichever: act
    tops: action
    says: No card can move, whichever element is active.

display:
  done: All cards are home.
  places: {actions: actions, action: action pile, main: main pile, ace: ace pile}

guide:
  position:
    score: 8
    piles:
      actions: [~act-fire, ~act-air, ~act-earth, ~act-ether, ~act-fire, ~act-water, ~act-water]
      action: [act-air, act-ether, act-earth, act-water, act-air, act-earth, act-ether, act-fire]
      deck: [~WWSS, ~goal-water]
      main1: [FFFF]
      main2: [FFWW]
      main3: [AEFW]
      main4: [WSWS]
      main5: [WWWW, WAWA]
      ace1: [goal-fire]
      ace2: [goal-air, AAAA, AAAA, WWWW, AAFF, AFAF, FWFW, SSAA, WWAA, AFSE, EWAF, SEWA]
      ace3: [goal-earth, EEEE, EEEE, AAEE, AEAE, EEFF, EEWW, EFEF, EWEW, EFWS, SAEF, WSAE]
      ace4: [goal-ether, SSSS, FFFF, SSSS, FFSS, FSFS, SASA, SESE, SSEE, FSEW, FWSA, WAFS]
  steps:
    - move: main1 ace1
      says: Seven cards are left to put on the ace piles. A bare goal takes only its one-element
        card, so start the fire pile.
    - move: main2 ace1
      says: The action card makes fire active. A card goes where its fire covers fire in at least
        one quadrant.
    - move: main3 ace1
      says: This card has fire at the bottom, and the pile has it at the top. The card turns round
        by itself to fit.
    - move: turn
      says: No fire is left, so turn the next action card. You may use 15 in all, and this is the
        ninth.
    - move: main5 main4
      says: Water is active, but the all-water card is buried. Main piles take cards by the same
        rule, so dig it out.
    - move: main5 ace5
      says: Now the all-water card can start the water pile.
    - move: main4 ace5
      says: Play all that you can before you turn again. Only the top card of a pile moves.
    - move: main4 ace5
      says: Both cards have water down the left side, so this one follows.
    - move: main1 ace5
      says: One quadrant of water over water is enough. Play the last card.
  end: That is all there is to it. Now deal a whole game.

examples:
  - says: A bare goal takes only its one-element card.
    piles: {action: act-fire, main1: FFFF, main2: FFWW, ace1: goal-fire}
    legal: main1 ace1
    refused: main2 ace1
  - says: The active element must cover itself in a quadrant, on any pile.
    piles: {action: act-fire, main1: FFWW, main2: WWAA, main3: FFSS, ace1: [goal-air, AAAA, FFFF]}
    legal: [main1 ace1, main1 main3]
    refused: [main2 ace1, main2 main1, main1 main2]
  - says: A card must show the active element.
    piles: {action: act-fire, main1: WWAA, main2: WWSS, main3: FFFF, main4: FFWW}
    refused: main1 main2
  - says: Only the top card moves, and nothing leaves an ace pile.
    piles: {action: act-fire, main1: [FFWW, FFSS], main2: FFFF, ace1: [goal-fire, FFFF]}
    legal: main1 main2
    refused: ["main1:FFWW main2", ace1 main2]
  - says: Nothing goes onto an empty pile.
    piles: {action: act-fire, main1: FFFF, main2: [], ace1: goal-fire, ace2: [], deck: []}
    rest: [ace3, main3]
    refused: [main1 main2, main1 ace2]
  - says: A turn costs one action card. After the last, the same order repeats.
    piles:
      actions: []
      action: [act-air, act-air, act-air, act-earth, act-earth, act-earth, act-water, act-water,
               act-water, act-ether, act-ether, act-ether, act-fire, act-fire, act-fire]
    score: 15
    play: [turn, turn, turn, turn]
    gives: {action: [act-air, act-air, act-air, act-earth], score: 19}
  - says: You may turn while a card can move.
    piles: {action: act-fire, main1: FFFF, ace1: goal-fire}
    legal: turn
  - says: A card turns round if it has to, and stays so.
    piles: {action: act-fire, main1: EEFF, main2: FFWW}
    play: main1 main2
    gives: {main2: [FFWW, EEFF@180]}
  - says: Without rotation it does not.
    options: {rotation: false}
    piles: {action: act-fire, main1: EEFF, main2: FFWW, main3: FFSS}
    refused: main1 main2
    status: playing
  - says: In the strict game, an ace pile takes cards only while its own element is active.
    options: {strict: true}
    piles: {action: act-fire, main1: FFWW, main2: FFSS, ace1: [goal-air, AAAA, FFFF]}
    refused: main1 ace1
    legal: main1 main2
  - says: With must_play, you can't turn while a card can go onto an ace pile.
    options: {must_play: true}
    piles: {action: act-fire, main1: FFFF, ace1: goal-fire}
    refused: turn
  - says: A goal that comes up starts an ace pile, and the main pile is filled again.
    piles: {action: act-fire, main1: FFFF, main2: FFWW, main3: SSSS, main4: SSSS, main5: AAAA,
            deck: [~AAAA, ~goal-water]}
    rest: ace5
    play: main1 main2
    gives: {ace1: goal-water, main1: AAAA}
  - says: All cards home by the 15th action card is a win.
    piles: &last {action: act-fire, main1: FFFF, ace1: goal-fire}
    rest: ace2
    score: 15
    play: main1 ace1
    status: won
  - says: By the 16th it is not.
    piles: *last
    rest: ace2
    score: 16
    play: main1 ace1
    status: finished
  - says: The game is lost when no card can move, whichever element is active.
    piles: {action: act-fire, main1: FFWW, ace1: goal-fire, ace2: [goal-air, AAAA]}
    rest: ace3
    status: lost
