"""Every way to combine rules, and every place for one, with what the manual says that they mean.

The meanings are worked out here from the spelled piles alone, and share no code with the engine.
"""

import random
from collections.abc import Callable
from typing import NamedTuple

NO_PIECE, NO_OTHER = "no piece", "no other"
"""Answers besides True and False: the rule can't tell."""
PIECES = ["R1", "R2", "B1", "B2", "R3", "B3"]


class Scope(NamedTuple):
    piles: dict
    gold: int
    given: dict
    """The `piece` and the `other`, as far as the place has them. None is one that is missing."""
    goals: str = ""
    """Among goals: "seeing" face-down pieces, or "blind" to them."""

    def having(self, **more):
        return self._replace(given=self.given | more, goals="")

    def shown(self, zone, at=-1):
        pile = self.piles[zone]
        return pile[at] if pile and pile[at][0] != "~" else None


class Leaf(NamedTuple):
    rule: dict
    reads: tuple
    test: Callable
    words: str

    def written(self, goals):
        return self.rule | ({"along": "a"} if goals and self.reads else {})

    def __call__(self, scope):
        if scope.goals and self.reads:
            pile = [each.lstrip("~") for each in scope.piles["a"]]
            cases = zip(pile[1:], pile, strict=False) if self.reads[1:] else zip(pile)
            hidden = scope.goals == "blind" and pile != scope.piles["a"]
            return not hidden and all(self.test(*case) for case in cases)
        if not self.reads:
            return self.test(scope.piles)
        pieces = [scope.given[name] for name in self.reads]
        if None in pieces:
            return NO_OTHER if pieces[0] else NO_PIECE
        return self.test(*pieces)


LEAVES = {
    "a piece": Leaf({"only": {"color": "R"}}, ("piece",), lambda p: p[0] == "R", "colour is r"),
    "a pair": Leaf(
        {"smaller": "size"}, ("piece", "other"), lambda p, o: p[1] < o[1], "a smaller size"
    ),
    "the table": Leaf(
        {"filled": "c"}, (), lambda piles: bool(piles["c"]), "there is (a|no) tile in the c pile"
    ),
}


def no(answer):
    return not answer if isinstance(answer, bool) else answer


def some(answers):
    answers = list(answers)
    return True in answers or next(filter(None, answers), False)


def every(answers):
    return no(some(map(no, answers)))


def tops(leaf, scope):
    """A loop answers for its own pieces: where none shows, the rules don't hold."""
    answers = (leaf(scope.having(piece=scope.shown(zone))) for zone in "cd")
    return [answer != NO_PIECE and answer for answer in answers]


def against(leaf, scope, others):
    return some(leaf(scope.having(other=each)) for each in others if each and each[0] != "~")


class Combinator(NamedTuple):
    write: Callable
    mean: Callable
    words: str
    """A pattern for what the rule sheet says of it."""
    finds: frozenset | None = None
    """The pieces that it brings into question by looking through zones."""


_NOT = "(not so|not all of|unless this is so|unless all of|is not a|there is no tile)"
GOLD = {"counter": "gold"}
_PIECE, _OTHER = frozenset({"piece"}), frozenset({"other"})

COMBINATORS = {
    "alone": Combinator(lambda x: x, lambda x, s: x(s), ""),
    "any": Combinator(
        lambda x: {"any": [x, GOLD]},
        lambda x, s: some([x(s), s.gold > 0]),
        r"at least one of these is so:(?s:.*)- the gold count",
    ),
    "a list in any": Combinator(
        lambda x: {"any": [[x, GOLD]]},
        lambda x, s: every([x(s), s.gold > 0]),
        "the gold count is 1 or more",
    ),
    "not": Combinator(lambda x: {"not": x}, lambda x, s: no(x(s)), _NOT),
    "not not": Combinator(lambda x: {"not": {"not": x}}, lambda x, s: x(s), _NOT),
    "not of two": Combinator(
        lambda x: {"not": [x, GOLD]},
        lambda x, s: no(every([x(s), s.gold > 0])),
        "(not|unless) all of these are so[:,]",
    ),
    "if": Combinator(lambda x: GOLD | {"if": x}, lambda x, s: x(s) is not True or s.gold > 0, "if"),
    "if not": Combinator(
        lambda x: GOLD | {"if": {"not": x}},
        lambda x, s: x(s) is not False or s.gold > 0,
        rf"if(?s:.*){_NOT}|unless this is so",
    ),
    "beside if": Combinator(
        lambda x: x | {"if": GOLD},
        lambda x, s: s.gold == 0 or x(s),
        "if the gold count|the gold count is 1 or more",
    ),
    "amount": Combinator(
        lambda x: {"amount": {"per-piece": "d"}, "at_most": "gold", "if": x},
        lambda x, s: x(s) is not True or len(s.piles["d"]) <= s.gold,
        "is at most the gold count",
    ),
    "top_of": Combinator(
        lambda x: {"top_of": ["c", "d"], "rules": x},
        lambda x, s: against(x, s, map(s.shown, "cd")),
        "top (tile )?of the c pile or the d pile",
        _OTHER,
    ),
    "not top_of": Combinator(
        lambda x: {"not": {"top_of": "c", "rules": x}},
        lambda x, s: no(against(x, s, [s.shown("c")])),
        r"(not so|unless this is so)(?s:.*)top (tile )?of the c pile",
        _OTHER,
    ),
    "bottom_of": Combinator(
        lambda x: {"bottom_of": "c", "rules": x},
        lambda x, s: against(x, s, [s.shown("c", 0)]),
        "bottom (tile )?of the c pile",
        _OTHER,
    ),
    "some_in": Combinator(
        lambda x: {"some_in": "c", "rules": x},
        lambda x, s: against(x, s, s.piles["c"]),
        "face-up tile in the c pile",
        _OTHER,
    ),
    "every": Combinator(
        lambda x: {"every": ["c", "d"], "rules": x},
        lambda x, s: every(tops(x, s)),
        "at the c pile and the d pile",
        _PIECE,
    ),
    "every not": Combinator(
        lambda x: {"every": ["c", "d"], "rules": {"not": x}},
        lambda x, s: every(tops(lambda inner: no(x(inner)), s)),
        rf"at the c pile and the d pile(?s:.*){_NOT}",
        _PIECE,
    ),
    "some": Combinator(
        lambda x: {"some": ["c", "d"], "rules": x},
        lambda x, s: some(tops(x, s)),
        "at the c pile or the d pile",
        _PIECE,
    ),
    "not some": Combinator(
        lambda x: {"not": {"some": ["c", "d"], "rules": x}},
        lambda x, s: no(some(tops(x, s))),
        r"(not so|unless this is so.*):\s+- at the c pile or the d pile",
        _PIECE,
    ),
    "compare": Combinator(
        lambda x: {"compare": "c", "with": "d", "rules": x},
        lambda x, s: against(x, s.having(piece=s.shown("c")), [s.shown("d")]) is True,
        r"at the c pile(?s:.*)top (tile )?of the d pile",
        _PIECE | _OTHER,
    ),
    "while": Combinator(
        lambda x: {"while": x}, lambda x, s: x(s._replace(goals="blind")), "face down|in the c pile"
    ),
}


class Place(NamedTuple):
    write: Callable
    """The keys of a ruleset that has the condition there."""
    reads: tuple
    seen: Callable
    """What a game shows of whether the condition held."""
    wanted: Callable
    """The same by the manual; None where the position does not put it to the test."""
    goals: bool = False
    loops: bool = True
    """Whether it allows combinators that look through zones."""


def legal(answer):
    return answer in (True, NO_OTHER)


def moved(ask, scope, reads_other):
    """From a to b. A rule can't compare a piece with one that is face down."""
    if not scope.shown("a"):
        return None
    if reads_other and scope.piles["b"] and not scope.shown("b"):
        return False
    return legal(ask(scope.having(piece=scope.shown("a"), other=scope.shown("b"))))


def swapped(ask, scope, _):
    return scope.shown("b") and moved(ask, scope, True)


def after_a_move(ask, scope, _):
    piece, other = scope.shown("a"), scope.shown("b")
    # The piece has been picked up by then.
    piles = scope.piles | {"a": scope.piles["a"][:-1]}
    return piece and ask(scope._replace(piles=piles).having(piece=piece, other=other)) is True


def linked(ask, scope, _):
    if len(scope.piles["a"]) == 2 and scope.shown("a") and scope.shown("a", 0):
        return legal(ask(scope.having(piece=scope.shown("a"), other=scope.shown("a", 0))))
    return None


def for_each_piece(ask, scope, _):
    """Each piece of b for which the condition holds has size 1."""
    pile = [each.lstrip("~") for each in scope.piles["b"]]
    cases = zip(pile, [None, *pile], strict=False)
    return all(p[1] == "1" or ask(scope.having(piece=p, other=o)) is not True for p, o in cases)


def scores(move):
    def seen(game):
        game.play(move)
        return game.score == 1

    return seen


def of_a(ask, scope):
    return ask(scope.having(piece=scope.shown("a")))


def as_goal(ask, scope, _):
    return ask(scope._replace(goals="seeing"))


def move(**keys):
    return {"moves": {"it": keys, "wait": {"do": [], "even_if_idle": True}}}


_A_B, _IDLE = {"from": "a", "to": "b"}, {"even_if_idle": True}
_BOTH = ("piece", "other")

PLACES = {
    "a move's rules": Place(
        lambda c: move(**_A_B, rules=c), _BOTH, lambda g: "a b" in g.legal_moves, moved
    ),
    "a swap's rules": Place(
        lambda c: move(swap="a", rules=c, **{"with": "b"}),
        _BOTH,
        lambda g: len(g.legal_moves) > 1,
        swapped,
    ),
    "a pick's rules": Place(
        lambda c: move(pick="a", do={"gain": 1}, rules=c),
        ("piece",),
        lambda g: "it a" in g.legal_moves,
        lambda ask, scope, _: legal(of_a(ask, scope)),
    ),
    "a named move's rules": Place(
        lambda c: move(do={"gain": 1}, rules=c),
        (),
        lambda g: "it" in g.legal_moves,
        lambda ask, scope, _: legal(ask(scope)),
    ),
    "run_rules": Place(
        lambda c: move(**_A_B, runs="a", run_rules=c),
        _BOTH,
        lambda g: any(":" in each for each in g.legal_moves),
        linked,
        loops=False,
    ),
    "a move's effect": Place(
        lambda c: move(**_A_B, first={"gain": 1, "if": c}), _BOTH, scores("a b"), after_a_move
    ),
    "a pick's effect": Place(
        lambda c: move(pick="a", do={"gain": 1, "if": c}, **_IDLE),
        ("piece",),
        scores("it a"),
        lambda ask, scope, _: of_a(ask, scope) is True,
    ),
    "otherwise, under each": Place(
        lambda c: move(do={"each": "a", "if": c, "gain": 1, "otherwise": {"gain": 2}}),
        ("piece",),
        scores("it"),
        lambda ask, scope, _: of_a(ask, scope) is True,
    ),
    "an automatic move": Place(
        lambda c: {"automatic": [_A_B | {"rules": c, "also": {"set": "score", "to": 1}}]},
        _BOTH,
        lambda g: g.score == 1,
        moved,
    ),
    "an automatic effect": Place(
        lambda c: {"automatic": [{"rules": c, "do": {"set": "score", "to": 1}}]},
        (),
        lambda g: g.score == 1,
        lambda ask, scope, _: legal(ask(scope)),
    ),
    "win": Place(lambda c: {"win": c}, (), lambda g: g.status == "won", as_goal, goals=True),
    "finish": Place(
        lambda c: {"finish": c}, (), lambda g: g.status == "finished", as_goal, goals=True
    ),
    "lose": Place(lambda c: {"lose": c}, (), lambda g: g.status == "lost", as_goal, goals=True),
    "while": Place(
        lambda c: move(do={"gain": 1}, rules={"while": c}),
        (),
        lambda g: "it" in g.legal_moves,
        lambda ask, scope, _: ask(scope._replace(goals="blind")),
        goals=True,
    ),
    "a goal's if": Place(
        lambda c: {"win": {"only": {"size": 1}, "along": "b", "if": c}},
        _BOTH,
        lambda g: g.status == "won",
        for_each_piece,
    ),
}

GAME = {
    "pieces": {"tile": {"attributes": {"color": ["R", "B"], "size": [1, 2, 3]}}},
    "zones": {zone: {} for zone in ["a", "b", "c", "d", "rest"]},
    "counters": {"gold": 0},
    "setup": [{"to": "rest"}],
    "moves": {"wait": {"do": [], "even_if_idle": True}},
    "win": {"counter": "gold", "at_least": 9},
}


def condition(place, combinator, leaf):
    loops = combinator.finds is not None
    goals = combinator is COMBINATORS["while"] or (place.goals and not loops)
    return combinator.write(leaf.written(goals))


def is_allowed(place, combinator, leaf):
    """A rule needs its pieces, from the place or from a combinator."""
    if combinator is COMBINATORS["while"]:
        return place.loops or not leaf.reads
    if combinator.finds is None:
        return place.goals or {*leaf.reads} <= {*place.reads}
    # In a goal's `if`, a combinator that looks through zones is asked once, as among goals.
    reads = () if place is PLACES["a goal's if"] else place.reads
    return place.loops and {*leaf.reads} <= {*reads, *combinator.finds}


def scopes(count):
    """Tables on which piles are often empty, and pieces often face down."""
    dice = random.Random(5)
    for _ in range(count):
        piles = {zone: [] for zone in GAME["zones"]}
        for piece in dice.sample(PIECES, len(PIECES)):
            piles[dice.choice([*piles, "a"])].append("~" * (dice.random() < 0.15) + piece)
        yield Scope(piles, dice.randint(0, 1), {})
