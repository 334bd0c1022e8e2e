"""Invents small games for the shortcuts that hold beside general moves. Each often strays."""

from solver.inventing import cards, some


def with_talon(dice, ruleset, heaps):
    """The heaps get their pieces first, and a stock the rest."""
    again = [{"recycle": True}, {}, {"redeals": 1}, {"redeals": 2}, {"recycle": "and-draw"}]
    draw = {"draw": "stock", "to": "waste", "count": dice.choice([1, 1, 2, 3])}
    ruleset["moves"]["draw"] = draw | dice.choice(again)
    ruleset["zones"] |= {"stock": {"face": "down"}, "waste": {}}
    ruleset["setup"] += [heaps, {"to": "stock"}]
    return ruleset | {"plugins": ["patience"]}


def pairs(dice):
    """Pyramids and heaps from which pairs leave."""
    heap = dice.choice(
        [{"count": 2}, {"count": 3}, {"grid": [3, 1], "holds": 1, "covered_by": ["e"]}]
    )
    ends = ["heap", *some(dice, 0.8, "waste"), *some(dice, 0.5, "stock")]
    rules = [dice.choice([{"adds-up": 5}, {"adds-up": 4}, {"same": "rank"}])]
    rules += some(dice, 0.07, {"empty": "waste"}, {"filled": "heap"}, {"different": "suit"})
    pair = {"pair": ends, "captures_to": dice.choice(["box"] * 8 + ["waste"]), "rules": rules}
    pair |= dict(some(dice, 0.15, ("with_cover", True), ("keeps_other", True)))
    alone = {"from": ends, "to": "box", "rules": [{"only": {"rank": 4}}]}
    moves = {"pair": pair} | dict(some(dice, 0.5, ("alone", alone)))
    moves |= dict(some(dice, 0.1, ("shift", {"from": "heap", "to": "heap", "rules": "onto-empty"})))
    goal = dice.choice([{"all-in": "box"}] * 3 + [{"empty": "heap"}] * 2 + [{"empty": "stock"}])
    ruleset = {
        **{"pieces": cards(4, 2), "zones": {"heap": heap, "box": {}}, "setup": [], "moves": moves},
        "automatic": some(dice, 0.7, {"turn_up": "stock"})
        + some(dice, 0.08, {"fill": "heap", "from": "waste"}),
        "win": [goal],
    }
    return with_talon(dice, ruleset, {"to": "heap", "count": 1 if "grid" in heap else 2})


def collections(dice):
    """Homes that take a piece by what they, or other homes, hold."""
    held = {"some_in": "before target", "rules": {"same": "rank"}}
    needs = dice.choice(
        [held] * 4
        + [{"not": held}, {"top_of": "before target", "rules": {"not-larger": "rank"}}]
        + [{"any": [held, {"only": {"rank": 1}}]}, {"some_in": "target", "rules": "build-up"}]
    )
    seep = [*some(dice, 0.7, {"starts-like": "home1"}), *some(dice, 0.8, {"same": "suit"}), needs]
    first = [dice.choice([{"same": "suit"}] * 3 + [{"same": "color"}, "build-up-or-down"])]
    ends = ["heap", "waste"]
    moves = {
        "first": {"from": ends, "to": "home1", "rules": first},
        "seep": {"from": ends, "to": ["home2", "home3"], "rules": seep},
        **dict(some(dice, 0.1, ("pile", {"from": "waste", "to": "heap", "rules": "build-down"}))),
    }
    ruleset = {
        **{"pieces": cards(3, 3), "zones": {"heap": {"count": 2}, "home": {"count": 3}}},
        **{"setup": [{"to": "home1", "count": 1}], "moves": moves},
        "win": [dice.choice([{"all-in": "home"}] * 4 + [{"empty": "heap"}])],
    }
    return with_talon(dice, ruleset, {"to": "heap", "count": dice.randint(1, 3)})


def boards(dice):
    """Places that mind what they take, and pairs that leave them."""
    choosy = {"enters": dice.choice([["a1"], ["a1", "b1"]]), "if": {"only": {"rank": 4}}}
    place = {"from": "stock", "to": "board", "rules": some(dice, 0.85, choosy)}
    also = [{"set": "n", "to": 1, "if": {"filled": "board"}}, {"set": "n", "to": 0}]
    also += [{"close_up": "board"}, {"move": "a1", "to": "box", "if": {"filled": "board"}}]
    place |= dict(some(dice, 0.6, ("also", dice.choice(also[:1] * 3 + also))))
    rules = [dice.choice([{"adds-up": 4}, {"same": "rank"}, {"adds-up": 5}])]
    rules += some(dice, 0.12, {"counter": "n"}, "adjacent", {"filled": "b1"}, {"enters": "b2"})
    rules += some(dice, 0.1, {"top_of": "w of target", "rules": {"same": "suit"}})
    return {
        **{"plugins": ["patience"], "pieces": cards(4, 2), "counters": {"n": {"max": 1}}},
        "zones": {"board": {"grid": [2, 2], "holds": 1}, "stock": {"face": "down"}, "box": {}},
        **{"setup": [{"to": "stock"}], "automatic": [{"turn_up": "stock"}]},
        "moves": {"place": place, "pair": {"pair": "board", "captures_to": "box", "rules": rules}},
        "win": [{"empty": ["stock", *some(dice, 0.4, "a2", "b2", "a1")]}],
    }


def tangles(dice):
    """Piles in which pieces block each other, with whole runs, a reserve or a last shuffle."""
    whole, ends = dice.random() < 0.4, ["pile"]
    match = dice.choice([[{"same": "suit"}]] * 3 + [["alternate-colors"], []])
    starts = dice.choice([{"starts-with": {"rank": 4}}, "not-onto-empty"])
    build = {"from": ends, "to": "pile", "rules": [starts, "build-down", *match]}
    links = dice.choice([[], [], ["build-down", *match]])
    build |= {"runs": "pile", "run_rules": links} if whole or dice.random() < 0.4 else {}
    home = {"from": ends, "to": "home", "rules": [{"starts-with": {"rank": 1}}, "build-up"]}
    zones = {"home": {"one_per": "suit"}, "pile": {"count": dice.randint(2, 3)}}
    if whole:
        zones["home"], links = {}, ["build-down", {"same": "suit"}]
        length = dice.choice([{"exactly": 4}] * 5 + [{"exactly": 2}])
        home = {"from": "pile", "to": "home", "runs": "pile", "run_rules": links, "rules": [length]}
    ruleset = {
        **{"plugins": ["patience"], "pieces": cards(4, 2), "zones": zones},
        "setup": [{"to": "pile", "count": dice.randint(0, 1), "face": "down"}],
        **{"moves": {"home": home, "build": build}, "automatic": [{"turn_up": "pile"}]},
        "win": [{"all-in": "home"}],
    }
    extra = dice.choice(["talon", "deal", "fill", "shuffle", "shuffle", ""])
    if extra == "talon":
        ends.append("waste")
        return with_talon(dice, ruleset, {"to": "pile", "count": 1})
    if extra:
        zones["stock"] = {"face": "down"}
    if extra == "shuffle":
        again = [{"gather": "pile", "to": "stock"}, {"shuffle": "stock"}]
        again += [{"deal": "stock", "to": "pile", "count": 4}]
        ruleset["moves"]["redeal"] = {"times": 1, "do": again}
    elif extra:
        ruleset["setup"] += [{"to": "stock", "count": 2}]
        ruleset["moves"] |= {"deal": {"draw": "stock", "to": "pile"}} if extra == "deal" else {}
        ruleset["automatic"] += [{"fill": "pile", "from": "stock"}] * (extra == "fill")
    ruleset["setup"] += [{"to": "pile"}]
    return ruleset


def tiles(dice):
    """A row of stacks, from which pairs leave if their sides are open."""
    taller = [{"taller": {"zones": "each", "than": f"{side} of each"}} for side in "we"]
    shorter = {"taller": {"zones": "w of each", "than": "each"}}
    sides = dice.choice(
        [{"any": taller}] * 3
        + [taller[0], {"any": [shorter, taller[1]]}, {"empty": "e of each"}, {"not": taller[0]}]
    )
    opened = {"every": dice.choice([["source", "target"]] * 5 + ["source"]), "rules": sides}
    moves = {"match": {"pair": "row", "captures_to": "box", "rules": [{"same": "rank"}, opened]}}
    moves |= dict(some(dice, 0.2, ("mix", {"times": 1, "do": {"shuffle": "row"}})))
    return {
        **{"plugins": ["patience"], "pieces": cards(3, 4), "setup": [{"to": "row"}]},
        "zones": {"row": {"grid": [dice.randint(4, 6), 1]}, "box": {}},
        **{"moves": moves, "win": [{"empty": "row"}]},
    }
