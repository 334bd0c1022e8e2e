"""Recognises a building game: pieces are built on one another, and go to foundations one by one.

These are the premises of `safety.py`.
"""

from collections.abc import Iterable
from itertools import product
from math import prod

from tablegame.analysis.answers import AnyPiece, allows
from tablegame.analysis.normal_goals import Placement
from tablegame.analysis.obstacles import need
from tablegame.form import effects as fx
from tablegame.form.asking import routes_of
from tablegame.form.conditions import (
    Against,
    AnyOf,
    Condition,
    InRange,
    Not,
    Provided,
    Rule,
    within,
)
from tablegame.form.moves import MoveKind
from tablegame.hooks.inputs import PAIR_INPUTS, Role
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import SCORE
from tablegame.text import listed, quote

_MOST_PIECES = 64
"""Pairs of different pieces are tried out, so a larger set would delay a move."""
_MOST_CASES = 50_000


class Building:
    """Of a normal form. Raises ObstacleError for any other game."""

    def __init__(self, book: Rulebook, foundations: frozenset[int]) -> None:
        self.book, self.foundations, table = book, foundations, book.table
        self._check_ending()
        shifts = [kind for kind in book.moves if kind.choice == "onto"]
        homing = [kind for kind in shifts if foundations & set(kind.targets)]
        names = listed(table.names(foundations))
        need(homing, f"no move lays a piece on {names}", "moves")
        need(len(homing) == 1, f"{homing[-1]} is a second way to {names}", homing[-1])
        self.homing = homing[0]
        """The move to the foundations."""
        self.builds = [kind for kind in shifts if kind not in homing]
        self.others = [kind for kind in book.moves if kind not in shifts]
        self.places = {zone for kind in self.builds for zone in kind.targets}
        """Where pieces are built or parked."""
        self.comes_back = any(foundations & set(kind.sources) for kind in self.builds)
        count = len(table.piece_codes)
        need(count <= _MOST_PIECES, f"{count} pieces differ; the most is {_MOST_PIECES}", "pieces")
        for zone in (table.zones[number] for number in sorted(foundations | self.places)):
            need(zone.ordered, f"{zone} is not ordered", zone)
            need(not zone.face_down, f"{zone} is face down", zone)
        self._check_homing(names)
        for kind in shifts:
            self._check_shift(kind)
        for kind in self.others:
            plain = limits(book, kind) or self.deals(kind) is not None
            need(plain, f"{kind} is not a plain deal from a stock, and is never used up", kind)
        for step in book.automatic:
            need(self._tidies(step), f"{step} does more than turn up, or fill from a stock", step)

    def deals(self, kind: MoveKind) -> list[fx.DealOut] | None:
        """None if the move does anything else, or minds what has been put away."""
        dealing = [each for each in kind.effects if isinstance(each, fx.DealOut)]
        stocks = {zone for deal in dealing for zone in deal.source.zones}
        zones = stocks.union(*(deal.to.zones for deal in dealing))
        minds = kind.conditions or zones & self.foundations or stocks & self.places
        return None if minds or not _only_score(set(kind.effects) - set(dealing)) else dealing

    def _check_ending(self) -> None:
        book, goal, zones = self.book, self.book.win[0], set(range(len(self.book.table.zones)))
        need(not book.finish, "the game can finish without a win", "finish")
        need(not (book.lose or book.dead_ends), "the game can be lost with moves left", "lose")
        every = len(book.table.piece_codes)
        astray = goal.astray if isinstance(goal, Placement) else {}
        cleared = {zone for zone, pieces in astray.items() if len(pieces) == every}
        need(cleared and self.foundations, "the goal is not to put every piece away", "win")
        rest = listed(book.table.names(zones - cleared - self.foundations))
        need(not rest, f"the goal lets pieces stay in {rest}", "win")
        need(len(book.win) == 1, "the goal asks for more than putting every piece away", "win")
        for kind in book.moves:
            need(not kind.barred_by, f"{kind} can be barred", kind)

    def _check_homing(self, names: str) -> None:
        kind, table = self.homing, self.book.table
        need(not kind.runs, f"{kind} puts several pieces away at once", kind)
        direct = set(kind.targets) == self.foundations and self.foundations.isdisjoint(kind.sources)
        need(direct, f"the way to {names} needs a move to itself, not {kind}", kind)
        routes = routes_of(kind, table)
        playing = self.places.union(routes, *(each.sources for each in self.builds))
        cut_off = {
            z for z in playing - self.foundations if {*routes.get(z, ())} != self.foundations
        }
        need(not cut_off, f"{kind} can't always go from {listed(table.names(cut_off))}", kind)
        need(not kind.compound, f"{kind} has `times`, or a rule about more than its pieces", kind)

    def _check_shift(self, kind: MoveKind) -> None:
        plain = kind.lands and kind.puts["piece"].at == "top" and not (kind.over or kind.may_turn)
        plain = plain and _only_score(set(kind.effects) - {kind.puts["piece"]})
        need(plain, f"{kind} does more than lay pieces on a pile", kind)
        need(kind.runs <= self.places, f"{kind} takes runs from a pile that is not built on", kind)
        conditions = [
            c for c in kind.conditions if not (isinstance(c, Rule) and c.reads_only_route)
        ]
        for each in within((*conditions, *kind.run_rules)):
            rule = each if isinstance(each, Rule) else None
            eased = rule in kind.rules and kind is not self.homing and self._eased_by_room(rule)
            who = (
                f"the rule {quote(rule.part.name)} of {kind}" if rule else f"a condition of {kind}"
            )
            why = f"{who} looks at more than the two pieces and the room for a run"
            need(eased or self._unaffected(each), why, rule or kind)

    def _unaffected(self, condition: Condition) -> bool:
        """Whether it reads only the two pieces, and what the foundations started with."""
        match condition:
            case Rule():
                return PAIR_INPUTS.issuperset(condition.part.reads) and all(
                    watch.role is Role.BOTTOM and set(watch.zones) <= self.foundations
                    for watch in condition.watches.values()
                )
            case Against(which, where):
                return which == "bottom" and set(where.zones) <= self.foundations
        return isinstance(condition, AnyOf | Not | Provided)

    def _eased_by_room(self, rule: Rule) -> bool:
        """Whether a shorter run, or more empty places, never turns its yes into a no."""
        watches = rule.watches
        if {*rule.part.reads} - PAIR_INPUTS != {"count"}:
            return False
        if any(w.role is not Role.EMPTY or not {*w.zones} <= self.places for w in watches.values()):
            return False
        # With the length negated, more of anything is easier.
        lengths = range(-len(self.book.table.full_set), 0)
        axes = [lengths, *(range(len(watch.zones) + 1) for watch in watches.values())]
        if prod(map(len, axes)) > _MOST_CASES:
            return False
        piece = AnyPiece()
        for other in (piece, None):
            answers = {}
            for case in product(*axes):
                given = {"piece": piece, "other": other, "count": -case[0]}
                answers[case] = allows(rule, given | dict(zip(watches, case[1:], strict=True)))
            allowed = [case for case in answers if answers[case]]
            easier = ((*c[:n], c[n] + 1, *c[n + 1 :]) for c in allowed for n in range(len(c)))
            if piece.looked or None in answers.values() or False in map(answers.get, easier):
                return False
        return True

    def _tidies(self, step: MoveKind) -> bool:
        if step.conditions or step.choice != "name" or not step.effects:
            return False
        first, *rest = step.effects
        if isinstance(first, fx.Fill):
            sources, gaps = set(first.source.zones), set(first.to.zones)
            apart = gaps <= self.places and sources.isdisjoint(self.places | self.foundations)
            return apart and _only_score(rest)
        return isinstance(first, fx.Flip) and first.face == "up" and _only_score(rest)


def limits(book: Rulebook, kind: MoveKind) -> list[InRange]:
    """Conditions that fail for good once they do, as no other move changes the counter."""
    prints = (each for other, each in book.footprints.items() if other is not kind)
    changed = {SCORE}.union(*(each.counters_written for each in prints))
    return [c for c in kind.conditions if isinstance(c, InRange) and c.counter not in changed]


def _only_score(effects: Iterable[fx.Effect]) -> bool:
    return all(
        isinstance(each, fx.If) or (isinstance(each, fx.Count) and each.counter == SCORE)
        for each in fx.nested(effects)
    )
