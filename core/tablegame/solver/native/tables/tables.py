"""All of a ruleset's rules as tables, in Python's own containers."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from math import prod
from typing import NamedTuple

from tablegame.analysis.facts import facts
from tablegame.analysis.scoring import all_rules, score_limits
from tablegame.engine.referee import Referee
from tablegame.form.asking import routes_of
from tablegame.form.conditions import Condition, Conditions, Goal, Rule, Watch
from tablegame.form.footprint import Footprint, footprint_of_conditions, places
from tablegame.form.moves import MoveKind
from tablegame.form.shapes import Action, Shape, shape_of
from tablegame.hooks.inputs import PAIR_INPUTS, Role
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.native.structs import program
from tablegame.solver.native.structs.layout import DOWN, NONE
from tablegame.solver.native.tables.allowance import FREE, MOST
from tablegame.solver.native.tables.answers import (
    Answers,
    Asker,
    Domains,
    Name,
    NoTableError,
    inputs,
)
from tablegame.solver.native.tables.piece_bytes import PieceBytes, Placings, UntabulableError

_ROUTE = 3
"""The steps to write a route into the structs, and to analyse it."""

Routes = dict[int, tuple[int, ...]]
Overs = dict[tuple[int, int], int]
"""By source and target: the zone that is jumped."""


class Tests(NamedTuple):
    """A list of rules about a piece and the one that it meets."""

    pairs: Answers
    """By context, piece and other: the rules that read no more than those."""
    context: Watch | None
    checks: list[Answers]
    """Each of the other rules."""
    allowed: set[tuple[int, int]]
    """Each piece and other that `pairs` may allow."""

    @property
    def plain(self) -> bool:
        return not self.context and not self.checks and self.pairs.untroubled


class KindTable(NamedTuple):
    kind: MoveKind
    shape: Shape
    routes: Routes
    overs: Overs
    reads_other: bool
    tests: Tests
    run_tests: Tests
    asked: Conditions = ()
    """Of a general shape: the conditions that `tests` leaves out."""

    @property
    def action(self) -> Action:
        return self.shape.action

    @property
    def ends(self) -> list[tuple[int, int]]:
        """The source and target of each route."""
        return [(source, target) for source, targets in self.routes.items() for target in targets]


class GoalTable(NamedTuple):
    goal: Goal
    answers: Answers

    @property
    def reads(self) -> set[Name]:
        return set(self.answers.domains)


class Tables:
    """Of the normal form. Raises UntabulableError if the ruleset does not fit the kernels."""

    def __init__(
        self, referee: Referee, also: Placings = frozenset(), allowance: int = MOST
    ) -> None:
        self.facts = facts(referee.book)
        self.book = book = self.facts.book
        self.also, self.allowance, self.scoring = also, allowance, self.facts.scoring
        for rule in all_rules(book):
            if "position" in rule.part.reads:
                raise UntabulableError(f'the rule "{rule.part.name}" reads the whole position')
            lists = sum(
                (watch.survey or watch).role in (Role.CONTENTS, Role.PLACES)
                for watch in rule.watches.values()
            )
            lists += "pieces" in rule.part.reads
            values = (
                len(rule.watches)
                + len(rule.part.reads)
                + lists * max(len(book.table.full_set), len(book.table.zones))
            )
            if values > program.ROOM:
                raise UntabulableError(f'the rule "{rule.part.name}" reads too many pieces')
        self.piece_bytes = PieceBytes(book, also)
        self._asker = Asker(book, self.piece_bytes, allowance)
        self._asker.spend(_writing(book))
        self.watches = self._asker.watches
        self.moves = [self._move(kind) for kind in book.moves]
        self.steps = [self._move(kind) for kind in book.automatic]
        self.untabulated: list[Condition] = []
        """Those of the goals and losses that have no table."""
        self.finish = self._goals(book.finish)
        self.win = self._goals(tuple(g for g in book.win if g not in score_limits(book)))
        self.lose = self._goals(book.lose)

    @property
    def beyond_free(self) -> int:
        """The steps that count against the limits."""
        return max(0, self._asker.spent - FREE)

    @property
    def kinds(self) -> list[KindTable]:
        return self.moves + self.steps

    @property
    def goals(self) -> list[GoalTable]:
        return self.finish + self.win + self.lose

    @cached_property
    def general(self) -> list[Footprint]:
        """The footprints of all that has no plain shape or no table. A shortcut must mind them."""
        book, ends = self.book, (*self.untabulated, *self.book.score.groups)
        found = [book.footprints[table.kind] for table in self.kinds if table.action == "general"]
        return [*found, footprint_of_conditions(ends, book.table)] if ends else found

    def goal(self, goal: Goal) -> GoalTable:
        zones = [zone for group in goal.groups for zone in group]
        pieces = [byte | flag for byte in self.piece_bytes.within(zones) for flag in (0, DOWN)]
        others = [*pieces, NONE] if goal.along else pieces
        given: Domains = {"piece": pieces, "other": others, "zone": zones}
        domains = self._asker.domains(goal.rule, given)
        return GoalTable(goal, self._asker.table([goal.rule], domains))

    def _goals(self, conditions: Conditions) -> list[GoalTable]:
        found = []
        for each in conditions:
            with suppress(NoTableError):
                if isinstance(each, Goal) and not each.face_up:
                    found.append(self.goal(each))
                    continue
            self.untabulated.append(each)
        return found

    def _move(self, kind: MoveKind) -> KindTable:
        routes = routes_of(kind, self.book.table)
        ends = [(source, target) for source, targets in routes.items() for target in targets]
        self._asker.spend(_ROUTE * len(ends))
        overs = {route: kind.over.table[route][0] for route in ends} if kind.over else {}
        if (shape := shape_of(kind, self.book.table)).action != "general":
            with suppress(NoTableError):
                return self._plain(kind, shape, routes, overs)
        return self._general(kind, routes, overs)

    def _general(self, kind: MoveKind, routes: Routes, overs: Overs) -> KindTable:
        """Only the rules about two pieces are tabulated, since they turn most moves away."""
        within, travels = self.piece_bytes.within, kind.choice in ("onto", "meet")
        rules = [rule for rule in kind.rules if not (travels and rule.reads_only_route)]
        paired = [r for r in rules if travels and not r.watches and {*r.part.reads} <= PAIR_INPUTS]
        met = [*within(kind.over.zones if kind.over else kind.targets), NONE]
        given: Domains = {"piece": within(kind.sources) if travels else [], "other": met}
        tests = self._tests(paired, given)
        asked = [rule for rule in rules if rule not in paired or not tests.pairs.untroubled]
        no_tests = self._tests([], {"piece": [], "other": []})
        shape, conditions = Shape.general(kind), (*asked, *kind.compound)
        return KindTable(kind, shape, routes, overs, kind.reads_other, tests, no_tests, conditions)

    def _plain(self, kind: MoveKind, shape: Shape, routes: Routes, overs: Overs) -> KindTable:
        action = shape.action
        if action in ("draw", "fill"):
            routes = {s: tuple(t for t in shape.targets if t != s) for s in shape.sources}
        rules = [rule for rule in kind.rules if action == "draw" or not rule.reads_only_route]
        reads_other = action != "shift" or any("other" in rule.part.reads for rule in rules)
        pieces = self.piece_bytes.within(shape.sources) if action not in ("draw", "fill") else []
        met = [*self.piece_bytes.within([*shape.targets, *overs.values()]), NONE]
        given: dict[Name, Sequence[int]] = {
            "piece": pieces,
            "other": met if reads_other else [NONE],
        }
        given |= {"source": kind.sources, "target": kind.targets, "base": met}
        in_runs = self.piece_bytes.within(kind.runs)
        run_rules = [rule for rule in kind.run_rules if not rule.reads_only_route]
        run_tests = self._tests(run_rules, {"piece": in_runs, "other": in_runs}, context=False)
        given["count"] = range(1, 1 + self._longest_run(run_tests))
        if not kind.runs:
            given["pieces"] = pieces
        tests = self._tests(rules, given, fuse=action != "draw")
        return KindTable(kind, shape, routes, overs, reads_other, tests, run_tests)

    def _longest_run(self, run_tests: Tests) -> int:
        links, most = run_tests.allowed, len(self.book.table.full_set)
        length, tops = 1, {over for over, _ in links}
        while tops and length < most:
            length, last, tops = length + 1, tops, {over for over, under in links if under in tops}
            self._asker.spend(len(links) // 16)
            if tops == last:
                return most
        return length

    def _tests(
        self, rules: list[Rule], given: Domains, *, fuse: bool = True, context: bool = True
    ) -> Tests:
        asker = self._asker
        domains = {rule: asker.domains(rule, given) for rule in rules}
        watches = [watch for rule in rules for watch in rule.watches.values() if not watch.counts]
        watch = max(watches, key=watches.count, default=None) if fuse and context else None
        pair: Domains = {"piece": given["piece"], "other": given["other"]}
        if watch and not asker.affords(prod(map(len, (asker.domain(watch), *pair.values())))):
            watch = None
        axes: Domains = {watch or "": asker.domain(watch) if watch else [0], **pair}
        fused = [rule for rule in rules if fuse and set(inputs(rule)) <= set(axes)]
        checks = [asker.table([rule], domains[rule]) for rule in rules if rule not in fused]
        pairs = asker.table(fused, axes)
        return Tests(pairs, watch, checks, {(piece, other) for _, piece, other in pairs.cells})


def _writing(book: Rulebook) -> int:
    """The steps to write the zones that depend on a choice, each as a row for every choice."""
    zones = len(book.table.zones)
    return sum(
        zones ** (1 + (where.anchor == "route"))
        for kind in book.all_kinds
        for where in places(kind.conditions, kind.effects)
        if where.anchor != "fixed"
    )
