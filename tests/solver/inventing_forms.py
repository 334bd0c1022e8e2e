"""Invents small rulesets that use every choice, condition and effect of the general form."""

from solver.inventing import PAIRINGS, building, clearing, klondikes, some
from tablegame import Contents, Piece, Tally, Top, hookimpl

PILES = ["left1", "left2", "right", "a1", "b1", "c1"]
SEVERAL = ["left", "board", ["right", "left"], ["left2", "board"], *PILES[:3]]


def matches_counter(piece: Piece, counter: Tally):
    """The piece's size and {counter} add up to an odd number."""
    return None if (piece["size"] + counter) % 2 else "Even."


def light(pieces):
    """The sizes add up to 3 or less."""
    return None if sum(piece["size"] for piece in pieces) <= 3 else "Too heavy."


def low(height, base: Piece | None):
    """The pile is lower than its bottom piece is large."""
    return None if base is None or height <= base["size"] else "Too high."


def leftward(zone, piece: Piece):
    """The piece suits the zone's name."""
    return None if (len(zone.name) + piece["size"]) % 3 else "No."


def spread(pieces):
    """Each size counts for its place in the group."""
    return sum((2 - at) * piece["size"] for at, piece in enumerate(pieces))


def gap(zone: Top):
    """The size on {zone}, less 2."""
    return zone["size"] - 2 if zone else -1


@hookimpl
def tablegame_rules():
    return [matches_counter, light, low, leftward]


def slope(zones: Contents):
    """The sizes in {zones}, by their places."""
    return sum(at * piece["size"] for at, piece in enumerate(zones)) % 3


@hookimpl
def tablegame_scores():
    return [spread, gap, slope]


class Writer:
    """`known` has what conditions and effects can speak of where they stand."""

    def __init__(self, dice):
        self.dice = dice
        self.scored = dice.random() < 0.5

    def one(self, known):
        near = ["{}", "{}", "before {}", "after {}"]
        anchors = sorted(known & {"source", "target", "each"})
        if anchors and self.dice.random() < 0.6:
            return self.dice.choice(near).format(self.dice.choice(anchors))
        return self.dice.choice([*PILES, "bag", "box"])

    def where(self, known):
        choices = [self.one(known), self.one(known), self.dice.choice(SEVERAL)]
        choices += [["box", self.one(known)]]
        choices += ["between", ["target", "source"]] * ("target" in known)
        choices += [f"neighbours of {a}" for a in sorted(known & {"source", "each"})]
        return self.dice.choice(choices)

    def goal(self):
        where = self.dice.choice(SEVERAL)
        return self.dice.choice(
            [
                *({"empty": where}, {"filled": where}, {"total": {"zones": "box", "exactly": 2}}),
                *({"same": "color", "in": where}, {"not-larger": "size", "along": "left"}),
                *({"only": {"color": "R"}, "in": where}, {"light": {}, "in": where}),
                *({"face-up": {}, "in": "left"}, {"at-most": 1, "in": where}),
                {"topped-by": {"zone": where, "pieces": {"size": 1}}},
            ]
        )

    def rule(self, known):
        dice, where = self.dice, self.where(known)
        rules = [{"empty": where}, {"filled": where}, {"vacant": {"zones": where, "at_least": 1}}]
        rules += [{"topped-by": {"zone": where, "pieces": {"color": "R"}}}]
        rules += [{"counter": "n", dice.choice(["at_least", "at_most", "exactly"]): 1}]
        rules += [{"counter": "n", "modulo": 2, "exactly": {"per-piece": where}}]
        alike = {"most-alike": {"zones": self.where(known), "attribute": "color"}}
        rules += [{"amount": {"slope": where}, "at_most": alike}]
        rules += [{"compare": where, "with": self.where(known), "rules": {"same": "color"}}]
        rules += [{"score-at-least": 1}] * self.scored
        if "piece" in known:
            rules += [{"only": {"size": 1}}, {"matches-counter": "n"}]
            rules += [{"amount": "size", "at_least": "n", "at_most": {"gap": self.one(known)}}]
            rules += ["leftward"] * ("each" in known)
        if "other" in known:
            rules += ["not-onto-empty", {"onto": {"color": "G"}}]
        if {"piece", "other"} <= known:
            rules += [*PAIRINGS, {"starts-like": {"zone": where, "attribute": "color"}}]
        if "target" in known:
            rules += ["low", *([] if "each" in known else ["light", {"at-most": 1}])]
        return dice.choice(rules)

    def condition(self, known, depth=0):
        def inner(*more):
            return self.condition(known | set(more), depth + 1)

        dice, where = self.dice, self.where(known)
        match dice.randrange(11) if depth < 2 else None:
            case 0 | 1:
                return {"any": [inner(), [inner(), inner()]]}
            case 2:
                return {"not": inner()}
            case 3:
                return {"not": inner(), "if": inner()}
            case 4:
                return {
                    dice.choice(["top_of", "bottom_of", "some_in"]): where,
                    "rules": inner("other"),
                }
            case 5:
                return {"every": where, "rules": inner("each", "piece")}
            case 6:
                return {"while": self.goal()}
        return self.rule(known)

    def amount(self, known):
        amounts = [1, 1, 2, "n", {"per-piece": self.where(known)}, {"gap": self.where(known)}]
        amounts += [{"slope": self.where(known)}]
        return self.dice.choice(amounts + ["size"] * ("piece" in known))

    def under(self):
        return dict(some(self.dice, 0.15, ("under", True), ("under", "face-down")))

    def effect(self, known, depth=0):
        dice = self.dice
        if depth < 2 and dice.random() < 0.12:
            inner = known | {"each", "piece"}
            return {"each": self.where(known), "do": [self.effect(inner, depth + 1)]}
        if depth < 2 and dice.random() < 0.15:
            otherwise = some(dice, 0.5, self.effect(known, depth + 1))
            then = {"if": self.condition(known, 1), "do": [self.effect(known, depth + 1)]}
            return then | ({"otherwise": otherwise} if otherwise else {})
        where, to = self.where(known), self.where(known)
        deal = {"deal": self.one(known), "to": to, "count": dice.randint(1, 2)}
        again = dice.choice([{"recycle": True}, {"redeals": 1}, {"recycle": "and-draw"}])
        counter = dice.choice(["n", "score"] if self.scored else ["n"])
        into = dice.choice([{"R1": "G1", "G1": "R2"}, {"G2": "B1"}, {"R2": "R1", "B1": "G2"}])
        return dice.choice(
            [
                {"move": where, "to": to, "count": dice.randint(1, 2), **self.under()},
                {"move": where, "to": "box"},
                {"gather": where, "to": to, **self.under()},
                deal | dict(some(dice, 0.4, ("by", "pile"), ("needed", True))),
                deal
                | {
                    "deal": "bag",
                    "to": "right",
                    **again,
                    **dict(some(dice, 0.5, ("needed", True))),
                },
                {"fill": to, "from": dice.choice([where, "bag"])},
                {
                    dice.choice(["turn_up", "turn_down", "flip"]): where,
                    "whole": dice.random() < 0.3,
                },
                {"change": where, "into": into},
                {"move": where, "to": to, "bottom": True, "count": dice.choice([1, 2])},
                {"roll": where, "among": ["R1", "G1", "B1"]},
                {dice.choice(["gain", "lose"]): self.amount(known), "counter": counter},
                {dice.choice(["gain", "lose"]): self.amount(known), "counter": counter},
                {"set": counter, "to": self.amount(known)},
                {"close_up": dice.choice(["left", "board", ["right", "left"], where])},
                {"shuffle": dice.choice(["left", "bag", ["bag", "right"], where])},
            ]
        )

    def effects(self, known, most=2):
        return [self.effect(known) for _ in range(self.dice.randint(1, most))]

    def move(self):
        dice, known = self.dice, {"source", "target", "piece", "other"}
        sources, targets = dice.choice(SEVERAL), dice.choice([*SEVERAL, "box", ["left", "box"]])
        put = {"put": "piece", "to": dice.choice(["target", self.where(known)]), **self.under()}
        links = dice.choice([[], [{"same": "color"}], [{"matches-counter": "n"}]])
        choice = dice.randrange(11)
        if choice < 2:
            known = {"source", "piece"} if choice else set()
            move = {"do": self.effects(known, 3), "even_if_idle": dice.random() < 0.2}
            move |= {"pick": sources} if choice else {}
        else:
            move = [
                {"from": sources, "to": targets, "may_turn": dice.random() < 0.3, **self.under()},
                {"from": sources, "to": "box"},
                {"from": "left", "to": targets, "runs": "left", "run_rules": links},
                {"from": "left", "to": targets, "whole": True},
                {"pick": sources, "onto": ["after source", "2 before source"], "do": [put]},
                {"pick": sources, "onto": targets, "do": self.effects(known)},
                {
                    "pick": sources,
                    "meet": targets,
                    "do": [put | {"put": "other"}, *some(dice, 0.6, put)],
                },
                dice.choice([{"swap": sources}, {"pair": sources, "captures_to": "box"}]),
                {"jump": "board", **dict(some(dice, 0.6, ("captures_to", "box")))},
            ][choice - 2]
            move |= dict(some(dice, 0.5, ("also", self.effects(known))))
            move |= dict(some(dice, 0.1, ("first", self.effects(known, 1))))
        # Each shuffle makes a new position, so brute force ends only if they are few.
        if "shuffle" in str(move) or dice.random() < 0.1:
            move["times"] = dice.randint(1, 2)
        return move | {"rules": some(dice, 0.35, self.condition(known), self.condition(known))}

    def step(self):
        dice, known = self.dice, {"source", "target", "piece", "other"}
        rules = [self.condition(set())]
        return dice.choice(
            [
                {"turn_up": "left", **dict(some(dice, 0.5, ("also", {"gain": 1, "counter": "n"})))},
                {"fill": "left", "from": "bag", "rules": rules},
                {"from": "left", "to": "box", "rules": [self.condition(known), self.rule(known)]},
                {"do": self.effects(set(), 1), "rules": rules},
                {"do": {"close_up": "board"}},
                {"do": {"set": "n", "to": 1}, "rules": rules},
            ]
        )

    def ending(self):
        dice, where = self.dice, self.dice.choice(SEVERAL)
        return dice.choice(
            [
                *(self.goal(), self.goal(), {"any": [self.goal(), self.goal()]}),
                *({"not": self.goal()}, {"counter": "n", "exactly": dice.randint(0, 2)}),
                {"every": where, "rules": {"empty": "after each"}},
                {"top_of": where, "rules": {"onto": {"size": 2}}},
                *[{"score-at-least": dice.randint(1, 4)}] * self.scored,
            ]
        )

    def score(self):
        dice = self.dice
        better = {"better": dice.choice(["higher", "lower"])}
        if dice.random() < 0.3:
            return better | {"groups": {"spread": {}, "in": ["left", "row"]}, "start": -3}
        return better | {"min": -3, "max": 4} | dict(some(dice, 0.3, ("counts", "move0")))


def general(dice):
    writer = Writer(dice)

    def zone(*more):
        traits = [("holds", dice.randint(2, 3)), ("takes", ["R1", "R2", "G1"]), ("face", "down")]
        return dict(some(dice, 0.12, *traits, *more))

    attributes = {"color": ["R", "G"], "size": [1, 2]}
    board = {"grid": [3, 1], "holds": 1, **dict(some(dice, 0.15, ("covered_by", ["e"])))}
    moves = {f"move{n}": writer.move() for n in range(dice.randint(2, 3))}
    moves["draw"] = {"draw": "bag", "to": "left", **dict(some(dice, 0.2, ("barred_by", "move0")))}
    losses = [writer.ending(), {"no_move": "move0", "whichever": {"size": 1}, "tops": "right"}]
    return {
        "plugins": ["invented"],
        "pieces": {
            "chip": {"attributes": attributes},
            "extra": {"ids": {"B1": {"color": "B", "size": 1}}},
        },
        "zones": {
            **{"bag": {"face": "down"}, "left": {"count": 2, **zone()}, "box": zone()},
            **{"right": zone(("ordered", False), ("ordered", False)), "board": board},
        },
        "counters": {"n": {"min": dice.choice([0, -1]), "max": 2}},
        "setup": [
            *some(dice, 0.7, {"to": "board", "except": "c1"}),
            *some(dice, 0.7, {"to": "left", "count": 1, **dict(some(dice, 0.2, ("face", "down")))}),
            {"to": "bag"},
        ],
        **dict(some(dice, 0.15, ("start", {"roll": "board", "among": ["R1", "G2"]}))),
        **{"moves": moves, "automatic": some(dice, 0.25, writer.step(), writer.step())},
        **{"win": [{"empty": "bag"}, writer.ending(), writer.ending()]},
        "lose": some(dice, 0.08, *losses),
        **({"score": writer.score()} if writer.scored else {}),
        **dict(some(dice, 0.15, ("finish", [{"empty": "bag"}, writer.ending()]))),
    }


def nearly_plain(dice):
    """A game that has shortcuts, but for one thing that their proofs know nothing of."""
    ruleset = dice.choice([building, building, clearing])(dice)
    name = dice.choice(sorted(set(ruleset["moves"]) - {"draw"}))
    move, end = ruleset["moves"][name], "home" if "home" in ruleset["zones"] else "hole"
    ruleset["counters"] = {"n": {"min": 0, "max": 3}}
    also = [
        {"flip": "pile1"},
        {"close_up": "pile"},
        {"move": "pile2", "to": "pile1", "under": True},
    ]
    rules = [{"not": {"empty": "after source"}}, {"while": {"at-most": 3, "in": "pile2"}}]
    rules += [{"any": [{"empty": end}, {"some_in": end, "rules": {"same": "color"}}]}]
    rules += [{"any": [{"empty": end}, {"bottom_of": end, "rules": {"different": "rank"}}]}]
    match dice.randrange(6):
        case 0:
            move["also"] = dice.choice(also)
        case 1:
            move["rules"] = [*move.get("rules", []), dice.choice(rules)]
        case 2:
            move["times"] = dice.randint(2, 7)
        case 3:
            move["also"] = {"gain": 1, "counter": "n", "if": {"empty": "pile1"}}
            ruleset["win"] = [*ruleset["win"], {"counter": "n", "at_most": 1}]
        case 4:
            back = dice.choice([{"shuffle": "pile"}, {"move": end, "to": "pile2", "count": 2}])
            ruleset["moves"]["mend"] = {"do": back, "times": 1}
        case 5:
            ruleset["lose"] = {"not": {"any": [{"filled": "pile1"}, {"empty": "pile2"}]}}
    return ruleset


def with_points(dice):
    """A game that has shortcuts, and points or a streak, which now and then decide something."""
    ruleset = dice.choice([building, klondikes, clearing])(dice)
    moves = ruleset["moves"]
    ruleset |= {"score": {"better": "higher", "min": -9}, "counters": {"n": {"max": 2}}}
    tolls = [{"lose": 1}, {"lose": "n"}, {"lose": 2, "if": {"empty": "pile1"}}]
    tolls += [{"gain": 1, "counter": "n"}, {"set": "n", "to": 0}]
    for move in moves.values():
        move["also"] = dice.sample(tolls, 2)
    for step in ruleset.get("automatic", [])[: dice.randrange(3)]:
        step["also"] = {"lose": 1}
    move = moves[dice.choice(sorted(moves))]
    match dice.randrange(10):
        case 0:
            ruleset["lose"] = {"counter": "n", "exactly": 2}
        case 1:
            ruleset["win"] = [*ruleset["win"], {"score-at-least": -6}]
        case 2:
            move["rules"] = [*move.get("rules", []), {"counter": "n", "at_most": 1}]
        case 3:
            move["also"] += [{"flip": "pile1", "if": {"counter": "n", "exactly": 2}}]
        case 4:
            moves["rest"] = {"do": {"set": "n", "to": 0}}
    return ruleset


SHAPES = (general, nearly_plain, with_points)
