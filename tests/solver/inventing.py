"""Invents small rulesets at random, in each of the shapes that the solver treats specially.

Each strays from its shape now and then, since a shortcut taken in the wrong game is the danger.
"""

import json
import random
from importlib.metadata import EntryPoint

import tablegame
from tablegame.engine.referee import Referee
from tablegame.hooks.registry import Registry
from tablegame.ruleset.loading import read_draft


def invented(folder, shape, seed, **sizes):
    """The referee of a random valid ruleset."""
    dice = random.Random(f"{shape.__name__} {seed}")
    path = folder / f"{shape.__name__}-{seed}.yaml"
    registry = Registry()
    registry._entry_points["invented"] = [EntryPoint("invented", "solver.inventing_forms", "")]
    for _ in range(50):
        path.write_text(json.dumps(shape(dice, **sizes), indent=1))
        try:
            referee = Referee(read_draft(path, registry).build({}))
            referee.deal(0)
        except tablegame.RulesetError as error:
            fault = error
        else:
            return referee
    raise fault


def some(dice, chance, *choices):
    return [choice for choice in choices if dice.random() < chance]


def cards(ranks, suits):
    kinds = [("c", "black"), ("d", "red"), ("h", "red"), ("s", "black")][:suits]
    return {
        suit: {
            "id": f"{suit}{{rank}}",
            "attributes": {"rank": list(range(1, ranks + 1)), "suit": [suit], "color": [color]},
        }
        for suit, color in kinds
    }


def building(dice, ranks=3, suits=(2, 3)):
    suits, piles = dice.choice(suits), dice.randint(2, max(2, ranks - 1))
    klondike = dice.random() < 0.5
    cells = 0 if klondike else dice.choice([0, 1, 1])
    stock = dice.random() < (0.8 if klondike else 0.2)
    playing = ["pile", *["cell"] * cells, *["waste"] * stock]
    match = dice.choice(
        [["alternate-colors"]] * 3 + [[{"same": "suit"}], [], [{"different": "suit"}]]
    )
    rules = [dice.choice(["build-down"] * 8 + [{"smaller": "rank"}, "build-up-or-down"]), *match]
    rules += some(dice, 0.9 if klondike else 0.3, {"starts-with": {"rank": ranks}})
    rules += some(dice, 0.1, "not-onto-empty")
    build = {"from": playing + some(dice, 0.5, "home"), "to": "pile", "rules": rules}
    if klondike or dice.random() < 0.6:
        build |= {"runs": "pile", **dict(some(dice, 0.15, ("run_rules", [])))}
        room = {"room-for-run": {"cells": "cell" if cells else "pile", "piles": "pile"}}
        rules += some(dice, 0.05 if klondike else 0.3, room, {"at-most": 2})
        rules += some(dice, 0.03, {"exactly": 2})
    home = {"from": playing, "to": "home", "rules": [{"starts-with": {"rank": 1}}, "build-up"]}
    moves, zones = {"home": home, "build": build}, {"home": {"one_per": "suit"}}
    zones["pile"] = {
        "count": piles,
        **dict(some(dice, 0.05, ("holds", ranks * suits // piles + 2))),
    }
    setup = [{"to": "pile", "count": dice.randint(0, ranks // 2), "face": "down"}]
    if cells:
        zones["cell"], moves["park"] = {"count": 1, "holds": 1}, {"from": "pile", "to": "cell"}
    if stock:
        zones |= {"stock": {"face": "down"}, "waste": {}}
        again = dice.choice([{"recycle": True}] * 3 + [{}, {"redeals": 1}, {"recycle": "and-draw"}])
        moves["draw"] = {"draw": "stock", "to": "waste", "count": dice.randint(1, 3), **again}
        moves["draw"] |= dict(some(dice, 0.05, ("barred_by", "home")))
        setup += [{"to": "pile", "count": 1}, {"to": "stock"}]
    else:
        setup += [{"to": "pile"}]
    automatic = [{"turn_up": "pile"}, *some(dice, 0.05, home | {"from": "pile"})]
    return {
        **{"plugins": ["patience"], "pieces": cards(ranks, suits), "zones": zones, "setup": setup},
        **{"moves": moves, "automatic": automatic, "win": [{"all-in": "home"}]},
    }


def any_suit(dice):
    """No foundation has a suit of its own."""
    rules = dice.choice([building, klondikes])(dice, suits=(2,))
    rules["zones"]["home"] = {"count": dice.choice([2, 2, 2, 3])}
    home = rules["moves"]["home"]
    home["rules"] = [*home["rules"], *some(dice, 0.9, {"same": "suit"})]
    return rules


def runs_from_anywhere(dice):
    """A building game whose runs may leave any zone, linked by rules of their own."""
    ruleset = building(dice)
    while "draw" not in ruleset["moves"] and dice.random() < 0.7:
        ruleset = building(dice)
    zones, moves = ruleset["zones"], ruleset["moves"]
    build, home = moves["build"], moves["home"]
    if dice.random() < 0.6:
        # A long suit and a short one, whose pieces are soon safe at home.
        ranks = dice.randint(3, 5)
        ruleset["pieces"] = cards(ranks, 1) | {"d": cards(dice.choice([1, 1, 2]), 2)["d"]}
        ruleset["setup"] = [{"to": "pile", "count": 1}, {"to": ruleset["setup"][-1]["to"]}]
        first = dice.choice([{"rank": ranks}, {"rank": 1}, {"suit": "d"}])
        build["rules"] = [{"starts-with": first}, "build-down", {"same": "suit"}]
    if dice.random() < 0.2:
        zones["reserve"] = {}
        build["from"], home["from"] = [*build["from"], "reserve"], [*home["from"], "reserve"]
    if "draw" in moves and dice.random() < 0.6:
        moves["draw"] = {"draw": "stock", "to": "waste", "recycle": True}
    build["runs"] = [z for z in build["from"] if dice.random() < (0.1 if z == "home" else 0.8)]
    build.pop("run_rules", None)
    links = [[], [{"different": "suit"}], [{"different": "suit"}], ["build-up"], ["build-down"]]
    build |= dict(some(dice, 0.6, ("run_rules", dice.choice(links))))
    second = {"from": dice.choice(build["from"]), "to": "pile1", "rules": [{"same": "rank"}]}
    moves |= dict(some(dice, 0.15, ("second", second)))
    ruleset["automatic"] = some(dice, 0.7, {"turn_up": "pile"})
    return ruleset


def with_extras(dice, ranks=3):
    """A building game with a reserve, two decks, or a stock that deals to the piles."""
    extra = dice.choice(["reserve", "decks", "deals"])
    ruleset = building(dice, ranks, suits=[1, 2] if extra == "decks" else [2, 3])
    zones, moves = ruleset["zones"], ruleset["moves"]
    build, home = moves["build"], moves["home"]
    zones["pile"].pop("holds", None)
    if extra == "decks":
        for kind in ruleset["pieces"].values():
            kind["copies"] = 2
        zones["home"]["count"] = 2 * len(ruleset["pieces"])
        return ruleset
    for gone in ("stock", "waste"):
        zones.pop(gone, None)
    moves.pop("draw", None)
    more = ["reserve"] * (extra == "reserve")
    for move in (build, home):
        move["from"] = [zone for zone in move["from"] if zone != "waste"] + more
    if more:
        zones["reserve"] = {"count": dice.randint(1, ranks), "holds": 1}
        ruleset["setup"] = [{"to": "reserve"}, {"to": "pile"}]
    else:
        zones["stock"], moves["deal"] = {"face": "down"}, {"draw": "stock", "to": "pile"}
        ruleset["setup"] = [{"to": "pile", "count": dice.randint(1, 2)}, {"to": "stock"}]
    return ruleset


def klondikes(dice, ranks=3, suits=(2, 3)):
    """Runs stay whole, so these are searched as sets."""
    piles, playing = dice.randint(2, max(2, ranks - 2)), ["pile", "waste"]
    match = dice.choice([["alternate-colors"]] * 3 + [[{"same": "suit"}], []])
    rules = [{"starts-with": {"rank": ranks}}, "build-down", *match]
    again = dice.choice([{"recycle": True}] * 3 + [{}, {"redeals": 1}, {"recycle": "and-draw"}])
    home = {"from": playing, "to": "home", "rules": [{"starts-with": {"rank": 1}}, "build-up"]}
    build = {"from": playing + some(dice, 0.6, "home"), "to": "pile", "runs": "pile"}
    draw = {"draw": "stock", "to": "waste", "count": dice.randint(1, 3), **again}
    zones = {"home": {"one_per": "suit"}, "pile": {"count": piles}}
    hidden = [dice.randint(0, ranks - 1) for _ in range(piles)]
    return {
        **{"plugins": ["patience"], "pieces": cards(ranks, dice.choice(suits))},
        "zones": zones | {"stock": {"face": "down"}, "waste": {}},
        "setup": [{"to": "pile", "count": hidden, "face": "down"}, {"to": "stock"}],
        "moves": {"home": home, "build": build | {"rules": rules}, "draw": draw},
        **{"automatic": [{"turn_up": "pile"}], "win": [{"all-in": "home"}]},
    }


def tiny(dice):
    """Four cards, a talon and two piles: small enough to try every position."""
    playing, match = ["pile", "waste"], dice.choice([{"same": "suit"}] * 3 + ["alternate-colors"])
    first = dice.choice([{"rank": 3}, {"rank": 1}, {"suit": "d"}])
    links = dice.choice([[], [], [{"different": "suit"}], ["build-up"], ["build-down", match]])
    build = {"from": playing + some(dice, 0.3, "home"), "to": "pile", "run_rules": links}
    build["runs"] = dice.choice([playing] * 3 + ["pile", "waste"])
    build["rules"] = [{"starts-with": first}, "build-down", match]
    home = {"from": playing, "to": "home", "rules": [{"starts-with": {"rank": 1}}, "build-up"]}
    again = dice.choice([True] * 3 + ["and-draw", False])
    draw = {"draw": "stock", "to": "waste", "count": dice.choice([1, 1, 1, 2]), "recycle": again}
    zones = {"home": {"one_per": "suit"}, "pile": {"count": 2}}
    return {
        **{"plugins": ["patience"], "pieces": cards(3, 1) | {"d": cards(1, 2)["d"]}},
        **{"zones": zones | {"stock": {"face": "down"}, "waste": {}}, "setup": [{"to": "stock"}]},
        **{"moves": {"home": home, "build": build, "draw": draw}, "win": [{"all-in": "home"}]},
    }


def clearing(dice):
    ranks, stock = dice.randint(3, 7), dice.random() < 0.5
    ring = {"build-up-or-down": {"wrap": True}}
    rule = dice.choice(
        ["build-up-or-down", ring] * 2 + [{"different": "color"}, {"smaller": "rank"}]
    )
    moves = {"play": {"from": "pile", "to": "hole", "rules": [rule]}}
    zones = {"hole": {}, "pile": {"count": dice.randint(2, 5)}}
    setup = [{"to": "hole", "count": dice.randint(0, 1)}, {"to": "pile"}]
    if stock:
        zones["stock"] = {"face": "down"}
        moves["draw"] = {"draw": "stock", "to": "hole", "count": dice.choice([1, 1, 1, 2])}
        setup.insert(0, {"to": "stock", "count": dice.randint(1, 4)})
    return {
        **{"plugins": ["patience"], "pieces": cards(ranks, 2), "zones": zones, "setup": setup},
        **{"moves": moves, "win": [{"empty": dice.choice(["pile"] * 5 + ["pile1"])}]},
    }


def timed(dice, cards=6):
    """A small Aquarius."""
    mixed = ["AAEE", "AEAE", "EEFF", "AEFA", "FFFF", "FAEF"]
    faces = ["AAAA", "EEEE", *dice.choices(mixed, k=cards - 2)]
    lands = ["not-onto-empty", {"shows-active": "action"}, {"quadrant-overlap": "action"}]
    lands += some(dice, 0.5, "opens-goal")
    move = {"from": "main", "may_turn": dice.random() < 0.7}
    turn = {
        "draw": "actions",
        "to": "action",
        "recycle": dice.choice(["and-draw"] * 3 + [True, False]),
    }
    return {
        "plugins": ["aquarius"],
        "pieces": {
            "card": {"attributes": {"quadrants": faces}},
            "goal": {"id": "goal-{element}", "attributes": {"element": ["air", "earth"]}},
            "act": {"id": "act-{element}", "attributes": {"element": ["air", "earth", "fire"]}},
        },
        "zones": {
            **{"deck": {"face": "down"}, "actions": {"face": "down"}, "action": {}},
            **{"main": {"count": dice.randint(2, 3)}, "ace": {"count": 2}},
        },
        "setup": [
            {"deal": "act", "to": "action", "count": 1},
            {"deal": "act", "to": "actions"},
            *some(dice, 0.5, {"deal": "goal", "to": "ace"}),
            {"deal": ["card", "goal"], "to": "deck"},
        ],
        "automatic": [
            {"from": "main", "to": "ace", "rules": [{"only": "goal"}, "onto-empty"]},
            {"fill": "main", "from": "deck"},
        ],
        "moves": {
            "home": move
            | {"to": "ace", "rules": lands + some(dice, 0.3, {"goal-is-active": "action"})},
            "stack": move | {"to": "main", "rules": dice.choice([lands] * 4 + [lands[:2]])},
            "turn": turn | dict(some(dice, 0.3, ("barred_by", "home"))),
        },
        "score": {"name": "turns", "counts": "turn", "start": 1},
        "finish": [{"all-in": {"zones": "ace", "pieces": "card"}}],
        "win": [{"score-at-most": dice.randint(2, cards)}],
        "lose": some(
            dice, 0.7, {"no_move": ["home", "stack"], "whichever": "act", "tops": "action"}
        ),
    }


def timed_variants(dice, cards=6):
    """With what designers add to it: cells, runs, and cards that come back from home."""
    rules = timed(dice, cards)
    home, stack = rules["moves"]["home"], rules["moves"]["stack"]
    rules["zones"]["main"] = {"count": dice.randint(1, 2)}
    extras = some(dice, 0.4, "cells", "runs", "back") or ["cells"]
    if "cells" in extras:
        rules["zones"]["cell"] = {"count": dice.choice([1, 1, 2]), "holds": 1}
        timing = some(dice, 0.2, {"shows-active": "action"})
        rules["moves"]["park"] = {"from": "main", "to": "cell", "rules": timing}
        home["from"] = ["main", "cell"]
        stack["from"] = ["main", *some(dice, 0.7, "cell")]
    if "runs" in extras:
        rules["zones"]["main"] = {"count": 2}
        dice.choice([stack, stack, home]).update(runs="main", run_rules=[], may_turn=False)
    if "back" in extras:
        stack["from"] = ["main", "ace"]
    if dice.random() < 0.7:
        # So easy a way home brings the best score close to the bound on it.
        home["rules"], rules["zones"]["ace"] = [{"shows-active": "action"}], {"count": 1}
        faces = dice.choices(["AAAA", "EEEE", "FFFF"], k=cards)
        rules["pieces"]["card"]["attributes"]["quadrants"] = faces
        del rules["pieces"]["goal"], rules["automatic"][0]
        rules["setup"][2:] = [
            {"deal": "card", "to": "main", "count": dice.randint(1, cards // 2)},
            {"deal": "card", "to": "deck"},
        ]
        home.update(rules["moves"].pop("stack"), to="ace", rules=home["rules"], may_turn=False)
        home["from"] = ["main", *["cell"] * ("cells" in extras)]
        rules["moves"]["turn"]["recycle"] = "and-draw"
    return rules | {"win": [{"score-at-most": dice.randint(2, 6)}], "lose": []}


def chips(dice):
    attributes = {"color": ["R", "G"], "size": [1, 2, 3][: dice.randint(2, 3)]}
    return {
        "chip": {
            "attributes": attributes,
            "copies": 1 + (len(attributes["size"]) == 2) * dice.randint(0, 1),
        }
    }


PAIRINGS = [
    {"same": "color"},
    {"different": "size"},
    {"smaller": "size"},
    {"not-larger": "size"},
    {"adds-up": {"total": 3, "attribute": "size"}},
]


def swapping(dice):
    board = {"grid": dice.choice([[2, 2], [3, 1], [3, 2]]), "ordered": dice.random() < 0.2}
    goals = [{"same": "color", "in": dice.choice(["board", "row"])}]
    goals += some(
        dice, 0.25, {"different": "size", "in": "board"}, {"only": {"color": "R"}, "in": "a1"}
    )
    goals += some(dice, 0.3, {"score-at-most": dice.randint(1, 3)})
    return {
        **{"pieces": chips(dice), "zones": {"board": board}, "score": {"name": "swaps"}},
        "setup": [{"to": "board", **dict(some(dice, 0.2, ("redraw_if", {"only": {"size": 3}})))}],
        "moves": {
            "trade": {"swap": "board", "rules": ["adjacent", *some(dice, 0.2, *PAIRINGS[1:])]}
        },
        "win": goals,
    }


def anything(dice):
    """Every verb and every kind of step, goal and loss, thrown together."""

    def zone():
        traits = [("ordered", False), ("holds", dice.randint(2, 4)), ("takes", {"color": "R"})]
        return {"count": dice.randint(1, 2), **dict(some(dice, 0.2, *traits, ("face", "down")))}

    def zones():
        return dice.sample(["left", "right", "board"], dice.randint(1, 2))

    def rules():
        single = [{"only": {"size": 1}}, "onto-empty", "not-onto-empty", {"at-most": 2}]
        watching = [{"empty": "right1"}, {"filled": "left"}, {"score-at-most": 3}]
        watching += [{"starts-like": {"zone": "box", "attribute": "color"}}]
        watching += [{"vacant": {"zones": "board", "at_least": 2}}]
        watching += [{"topped-by": {"zone": "box", "pieces": {"size": 1}}}]
        return some(dice, 0.12, *PAIRINGS) + some(dice, 0.06, *single, *watching)

    def move():
        kind = dice.choice(
            [
                {
                    "from": zones(),
                    "to": zones() + some(dice, 0.5, "box"),
                    "may_turn": dice.random() < 0.2,
                },
                {"from": ["left", "right"], "to": zones(), "runs": "left"},
                {"from": zones(), "to": "box"},
                {"swap": zones(), "with": zones()},
                {"pair": zones(), "captures_to": "box", "keeps_other": dice.random() < 0.5},
                {"jump": "board", **dict(some(dice, 0.6, ("captures_to", "box")))},
            ]
        )
        return kind | {"rules": rules()}

    moves = {f"move{n}": move() for n in range(dice.randint(1, 3))}
    again = dice.choice([{}, {"recycle": True}, {"redeals": 1}, {"recycle": "and-draw"}])
    moves["draw"] = {"draw": "bag", "to": "left", "count": dice.randint(1, 2), **again}
    moves["draw"] |= dict(some(dice, 0.2, ("barred_by", "move0"), ("rules", {"filled": "right"})))
    goals = [
        {"empty": zones()},
        {"all-in": ["box", "right"]},
        {"total": {"zones": "box", "exactly": 3}},
    ]
    goals += [{"smaller": "size", "along": "left"}, {"same": "color", "in": "right"}]
    goals += [{"exactly": 2, "in": "box"}, {"filled": "right"}, {"score-at-least": 3}]
    steps = [
        {"turn_up": zones()},
        {"fill": "left", "from": "bag"},
        {"fill": "right", "from": "left"},
    ]
    steps += [
        {"from": "left", "to": dice.choice(["box", "right"]), "rules": [dice.choice(PAIRINGS)]}
    ]
    steps += [{"from": "left", "to": "box", "runs": "left", "rules": [{"exactly": 2}]}]
    links = [dice.choice([{"filled": "board"}, {"empty": "right1"}])]
    steps += [steps[-1] | {"run_rules": links}]
    losses = [{"total": {"zones": "right", "exactly": 3}}, {"no_move": "move0"}]
    losses += [{"no_move": "move0", "whichever": {"size": 1}, "tops": "box"}]
    board = {"grid": [3, 1], "holds": 1, **dict(some(dice, 0.2, ("covered_by", ["e"])))}
    ruleset = {
        "pieces": chips(dice),
        "zones": {
            "bag": {"face": "down"},
            "left": zone(),
            "right": zone(),
            "board": board,
            "box": {},
        },
        "setup": [
            {"to": "board", "except": "c1"},
            *some(dice, 0.5, {"to": "left", "count": 1}),
            {"to": "bag"},
        ],
        **{"moves": moves, "automatic": some(dice, 0.2, *steps), "lose": some(dice, 0.08, *losses)},
        "win": [{"empty": "bag"}, *dice.sample(goals, 2), *some(dice, 0.2, {"score-at-most": 6})],
    }
    ruleset |= dict(some(dice, 0.2, ("finish", [{"empty": ["bag", "left"]}])))
    return ruleset | dict(some(dice, 0.3, ("score", {"name": "draws", "counts": "draw"})))


SHAPES = (
    any_suit,
    building,
    runs_from_anywhere,
    with_extras,
    klondikes,
    clearing,
    timed,
    swapping,
    anything,
)
