"""Invents small rulesets with named choices, selections, arithmetic, phases and chance."""

from solver.inventing import building, clearing, klondikes

ZONES = ["pile1", "pile2", "hand", "deck", "box", "a1", "b1", "c1"]
SEVERAL = ["pile", "board", ["hand", "pile"], ["pile2", "board"], *ZONES]
FILTERS = [{"hue": "x"}, {"size": [1, 2]}, {"size": 3}, "X1"]
PAIRS = [
    {"same": "hue"},
    {"different": "size"},
    {"larger": "size"},
    {"adds-up": {"total": "n + 3", "attribute": "size"}},
]
PHASES = ["early", "late", "last"]

SELECTED_GOALS = [
    {"same": "color", "in": {"in": ["box", "board", "deck"]}},
    {"every": "all of box", "rules": {"only": {"size": 1}}},
]


class Writer:
    """`known` has the names that can be used where a part stands."""

    def __init__(self, dice):
        self.dice, self.pick = dice, dice.choice

    def zone(self, known):
        names = sorted(known & {"spot", "one", "each"})
        if names and self.dice.random() < 0.5:
            return self.pick(["{}", "{}", "after {}"]).format(self.pick(names))
        return self.pick(ZONES)

    def amount(self, known, depth=1):
        plain = [0, 1, 2, "n", f"number of {self.pick(ZONES)}", "size of top of pile"]
        plain += [name for name in ("size", "k") if name in known]
        plain += [
            f"{what} of {name}"
            for name in sorted(known & {"one", "many"})
            for what in ("size", "highest size", "lowest size")
        ]
        plain += [
            f"{self.pick(['place', 'column'])} of {self.zone(known)}",
            "largest-area of all of board",
        ]
        if depth == 0 or self.dice.random() < 0.6:
            return self.pick(plain)
        if self.dice.random() < 0.5:
            return f"({self.pick(plain)}) {self.pick('+-*/')} {self.pick(plain[1:])} + n"
        counted = self.pick(
            [
                {"per-piece": self.pieces(known, 0)},
                {"variety": {"zones": self.pieces(known, 0), "attribute": "hue"}},
            ]
        )
        return {self.pick(["sum", "product", "min", "max"]): [self.amount(known, 0), counted]}

    def pieces(self, known, depth=1, effect=False):
        names = sorted(known & {"one", "many", "piece"})
        if names and self.dice.random() < 0.5:
            found = {"in": self.pick(names)}
        else:
            found = {"in": self.pick([*SEVERAL, self.zone(known)])}
            if self.dice.random() < 0.6:
                found[self.pick(["top", "top", "bottom"])] = self.amount(known, 0)
        if self.dice.random() < 0.3:
            found["only"] = self.pick(FILTERS)
        if depth and self.dice.random() < 0.25:
            found["rules"] = self.pick([*PAIRS, {"not": self.pick(PAIRS)}, {"not": "face-up"}])
            if "size" not in known or self.dice.random() < 0.5:
                found["with"] = self.pieces(known, 0)
        if found["in"] == "board" or (isinstance(found["in"], list) and "board" in found["in"]):
            found |= self.pick(
                [{}, {"joined_to": self.zone(known)}, {"joined_to": "a1", "by": "e"}]
            )
        if self.dice.random() < 0.35:
            found[self.pick(["first", "random"] if effect else ["first"])] = self.amount(known, 0)
        return found

    def condition(self, known, depth=1):
        some = self.pieces(known)
        inner = (known - {"piece"}) | {"size", "each"}
        choices = [
            {
                "amount": self.amount(known),
                self.pick(["at_least", "at_most"]): self.amount(known, 0),
            },
            {self.pick(["empty", "filled"]): some},
            {"topped-by": {"zone": some, "pieces": self.pick(FILTERS)}},
            {**self.pick(PAIRS), self.pick(["in", "along"]): some},
            {"at-most": 2, "in": some},
            {"compare": some, "with": self.pieces(known, 0), "rules": self.pick(PAIRS)},
            {"some_in": some, "rules": {"onto": self.pick(FILTERS)}},
            {"phase": self.dice.sample(PHASES, 2)},
        ]
        if "k" in known:
            choices += [{"chose": 1}] * 2
        if depth:
            one, other = self.condition(known, 0), self.condition(known, 0)
            choices += [{"not": one}, {"any": [one, other]}]
            choices += [{self.pick(["every", "some"]): some, "rules": self.condition(inner, 0)}] * 2
        return self.pick(choices)

    def effect(self, known, depth=2):
        some = self.pieces(known, effect=True)
        to = self.pick(
            [self.zone(known), "box", "pile", "random pile", "empty board", "random empty board"]
        )
        how = self.pick(
            [
                {},
                {},
                {"under": True},
                {"under": self.amount(known, 0)},
                {"face": "down"},
                {"under": "face-down"},
            ]
        )
        choices = [
            *[{"move": some, "to": to, **how}] * 5,
            {"move": self.zone(known), "to": to, "count": "n + 1"},
            {"deal": self.pick(ZONES), "to": self.pick(SEVERAL), "count": "number of hand - n"},
            {self.pick(["flip", "turn_up", "shuffle"]): some},
            {"change": some, "into": self.pick(["next", "previous"])},
            {"roll": some, "among": {"X1": 3, "Y2": 1}},
            {"roll": "n", "among": "0 to 2"},
            {self.pick(["gain", "lose"]): self.amount(known), "counter": "n"},
            {"phase": self.pick(PHASES)},
            {"swap": self.zone(known), "with": self.zone(known)},
            {"require": self.condition(known, 0)},
            {"change": some, "into": {"size": "n + 1"}},
        ]
        if depth and self.dice.random() < 0.45:
            # Within a loop, only the loop's own piece can be moved.
            free = known - {"one", "many", "piece"}
            return self.pick(
                [
                    {"each": some, "do": self.effect(free | {"piece", "size", "each"}, depth - 1)},
                    {"repeat": self.pick([2, "n"]), "do": self.effect(free, 0)},
                    {"repeat": 3, "until": self.condition(known, 0), "do": self.effect(free, 0)},
                    {"for": {"v": "1 to 2"}, "move": "top v of pile1", "to": to},
                    {"chance": [{"weight": 2, "do": self.effect(known, 0)}, {"weight": 1}]},
                    {"if": self.condition(known), "do": self.effect(known, depth - 1)},
                ]
            )
        return self.pick(choices)

    def move(self):
        sizes = [
            {"count": 2},
            {"at_least": 0, "at_most": 2},
            {"at_most": "n + 1"},
            {"count": "any"},
            {"count": "all"},
        ]
        choose, known = {}, set()
        for name in self.dice.sample(["one", "many", "spot", "k"], self.dice.randint(1, 3)):
            source = self.pick(["hand", "pile", ["board", "pile"], "top 2 of pile1"])
            choose[name] = {
                "one": {"from": self.pick([source, "all of pile", self.zone(known)])},
                "many": {
                    "from": source,
                    **self.pick(sizes),
                    "in_order": source == "hand" and self.dice.random() < 0.5,
                },
                "spot": {"zone": self.pick(["pile", "board", self.zone(known)])},
                "k": [1, 2],
            }[name]
            known.add(name)
        known |= {"size"} if next((n for n in choose if n != "k"), "many") != "many" else set()
        return {
            "choose": choose,
            "rules": [self.condition(known) for _ in range(self.pick([0, 0, 1, 1, 2]))],
            "do": [self.effect(known) for _ in range(self.dice.randint(1, 3))],
        } | self.pick([{}, {}, {}, {"phase": PHASES[:2]}])


def choosing(dice):
    writer = Writer(dice)
    shift = {"from": ["pile", "hand", "board"], "to": "box", "rules": {"not-larger": "size"}}
    steps = [
        {"after": "first", "do": writer.effect(set(), 0)},
        {"phase": "last", "do": [{"gather": "hand", "to": "deck"}, {"phase": "early"}]},
        {"phase": "late", "fill": "hand", "from": "deck"},
        {"phase": "early", "rules": {"no_move": "first"}, "do": {"phase": "late"}},
    ]
    ending = [{}, {}, {"finish": {"no_move": ["first", "shift"]}}]
    ending += [{"lose": {"every": "pile", "rules": {"filled": {"in": "each", "only": "Y2"}}}}]
    return dice.choice(ending) | {
        "pieces": {
            "chip": {
                "attributes": {"hue": {"X": "x", "Y": "y"}, "size": [1, 2, 3]},
                "only": ["X1", "X2", "X3", "Y2"],
                "copies": {"X1": 2},
            }
        },
        "zones": {
            "pile": {"count": 2},
            "hand": {"ordered": False, "holds": 3},
            "deck": {"face": "down"},
            "box": {},
            "board": {"grid": [3, 1], "holds": 1},
        },
        "counters": {"n": {"min": 0, "max": 2}},
        "phases": PHASES,
        "setup": [{"to": "hand", "count": 2}, {"to": "deck", "count": 1}, {"to": "pile"}],
        "moves": {"first": writer.move(), "second": writer.move() | {"times": 2}, "shift": shift},
        "automatic": dice.sample(steps, dice.randint(0, 3)),
        "win": [
            {"empty": dice.choice([["pile", "hand"], ["pile", "deck"]])},
            *dice.choice([[], [], [writer.condition(set(), 0)], [writer.pick(SELECTED_GOALS)]]),
        ],
    }


def plain_but_one(dice):
    """A game that has shortcuts, and one choice, selection or phase that they must mind."""
    ruleset = dice.choice([building, building, klondikes, clearing])(dice)
    moves, end = ruleset["moves"], "home" if "home" in ruleset["zones"] else "hole"
    name = dice.choice(sorted(set(moves) - {"draw"}))
    move, anywhere = moves[name], dice.choice(sorted(ruleset["zones"]))
    rules = [
        {"amount": f"rank of all of {anywhere}", "at_most": dice.randint(3, 9)},
        {"empty": {"in": "pile", "bottom": 1, "only": {"rank": 1}}},
        {"different": "rank", "in": "top 2 of pile1"},
        {"amount": "place of source", "at_most": f"number of {end} + 2"},
        {"not": {"some_in": f"bottom 2 of {anywhere}", "rules": {"same": "rank"}}},
    ]
    extras = [
        {"choose": {"x": {"from": "all of pile"}}, "do": {"move": "x", "to": "pile1"}},
        {"choose": {"x": {"from": [end, "pile"], "count": 2}}, "do": {"move": "x", "to": "pile2"}},
        {"choose": {"x": {"zone": "pile"}}, "do": {"swap": "x", "with": "pile1"}},
        {"do": {"move": {"in": anywhere, "only": {"rank": 2}, "first": 1}, "to": "pile1"}},
        {"choose": {"x": {"from": "pile"}}, "do": {"change": "x", "into": "next"}},
    ]
    match dice.randrange(7):
        case 0 | 1:
            move["rules"] = [*move.get("rules", []), dice.choice(rules)]
        case 2 | 3:
            moves["extra"] = dice.choice(extras) | {"times": 1}
        case 4:
            move["also"] = {"require": dice.choice(rules)}
        case 5:
            effect = dice.choice([{"move": "bottom of pile1", "to": "pile2"}, {"flip": "pile2"}])
            ruleset["automatic"] = [*ruleset.get("automatic", []), {"after": name, "do": effect}]
        case 6:
            ruleset["phases"], move["phase"] = ["early", "late"], dice.choice(["early", "late"])
            other = dice.choice(sorted(moves))
            step = {"phase": "early", "rules": {"no_move": other}, "do": {"phase": "late"}}
            ruleset["automatic"] = [*ruleset.get("automatic", []), step]
    return ruleset


SHAPES = (choosing, plain_but_one)
