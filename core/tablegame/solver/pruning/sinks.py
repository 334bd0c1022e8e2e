"""What a search may forget of a pile that nothing leaves: all that no rule or goal can read."""

from collections.abc import Hashable, Iterator
from itertools import product
from typing import NamedTuple

from tablegame.analysis.answers import AnyPiece, allows
from tablegame.form import conditions as cx
from tablegame.form import effects as fx
from tablegame.form.footprint import footprint_of_conditions
from tablegame.form.moves import MoveKind
from tablegame.hooks.inputs import PAIR_INPUTS, Role
from tablegame.solver.native.runtime.arrays import fill
from tablegame.solver.native.structs.layout import ALLOWED, DOWN, Game
from tablegame.solver.native.tables.tables import GoalTable, KindTable, Tables

_AT_A_GLANCE = {Role.TOP, Role.BOTTOM, Role.COUNT, Role.EMPTY, Role.COUNTER}


class Sink(NamedTuple):
    """What matters of it."""

    tops: list[int]
    """By byte: the same number for pieces that do alike on top of it."""
    base: bool
    height: bool
    members: bool
    """Which pieces it has, in whatever order."""


def set_sinks(game: Game, sinks: dict[int, Sink]) -> None:
    for zone, (tops, base, height, members) in sinks.items():
        pile = game.piles[zone]
        pile.sink, pile.members_matter = True, members
        pile.base_matters, pile.height_matters = base, height
        fill(pile.tops, tops)


class Sinks:
    def __init__(self, tables: Tables) -> None:
        self._tables, book = tables, tables.book
        self._blind: dict[cx.Rule, bool] = {}
        left = {zone for table in tables.kinds for zone in table.shape.sources}
        for table in tables.kinds:
            if table.action in ("swap", "turn_up") or table.shape.recycle:
                left.update(table.shape.targets)
        self._searched = {zone for footprint in tables.general for zone in footprint.depths}
        left.update(_read_in_order(tables))
        self.found = {
            number: self._sink(number)
            for number, zone in enumerate(book.table.zones)
            if zone.ordered and number not in left
            if all(self._indifferent(goal, number) for goal in self._goals(number))
        }

    def _goals(self, zone: int) -> list[GoalTable]:
        return [g for g in self._tables.goals if any(zone in group for group in g.goal.groups)]

    def _indifferent(self, goal: GoalTable, zone: int) -> bool:
        if not goal.reads & {"piece", "other"}:
            return True
        if goal.reads != {"piece", "zone"}:
            return False
        welcome, pieces = goal.answers.slice("zone", zone), self._tables.piece_bytes.within([zone])
        return all(((byte | flag,), ALLOWED) in welcome for byte in pieces for flag in (0, DOWN))

    def _sink(self, zone: int) -> Sink:
        tables, members = self._tables, zone in self._searched
        roles = {watch.role for watch in tables.watches if zone in watch.zones}
        landing = [table for table in tables.kinds if zone in table.shape.targets]
        read = {name for table in landing for check in table.tests.checks for name in check.domains}
        counted = any("count" in goal.reads for goal in self._goals(zone))
        counted = counted or Role.COUNT in roles or any(zone in f.reads for f in tables.general)
        # A dead end replaces the top piece, which is the bottom one too if it lies alone.
        tried = any(end.zone == zone for end in tables.book.dead_ends)
        limited = tables.book.table.zones[zone].holds is not None
        base = members or "base" in read or Role.BOTTOM in roles
        return Sink(
            self._tops(zone, roles), base, counted or tried or "height" in read or limited, members
        )

    def _tops(self, zone: int, roles: set[Role]) -> list[int]:
        tables, book = self._tables, self._tables.book
        topping = [table for table in tables.kinds if zone in book.footprints[table.kind].tops]
        ends = footprint_of_conditions((*tables.untabulated, *book.score.groups), book.table)
        if Role.TOP in roles or zone in ends.tops or not all(self._lands(t, zone) for t in topping):
            return list(range(2 * DOWN))
        if not topping:
            return [0] * (2 * DOWN)
        answers = [each for t in topping for each in (t.tests.pairs, *t.tests.checks)]
        answers = [each for each in answers if "other" in each.domains]
        firsts: dict[Hashable, int] = {}
        tops = list(range(2 * DOWN))
        for byte in tables.piece_bytes.within([zone]):
            tops[byte] = firsts.setdefault(tuple(a.slice("other", byte) for a in answers), byte)
        return tops

    def _lands(self, table: KindTable, zone: int) -> bool:
        """Whether a move sees a zone's top piece only by landing on it, and by its tables."""
        kind, book = table.kind, self._tables.book
        if table.action != "general":
            return table.action == "shift"
        watched = footprint_of_conditions((*kind.conditions, *kind.run_rules), book.table).tops
        plain = kind.choice == "onto" and not kind.over and zone not in watched
        plain = plain and all(isinstance(each, fx.Put) for each in kind.effects)
        return plain and all(map(self._is_blind, cx.given_rules(table.asked, "other")))

    def _is_blind(self, rule: cx.Rule) -> bool:
        """Whether it minds only that there is another piece, and not which."""
        if rule not in self._blind:
            table, watches = self._tables.book.table, rule.watches
            pieces = [None, *(table.pieces[code] for code in self._tables.piece_bytes.codes)]
            other, names = AnyPiece(), ["piece", *watches]
            simple = PAIR_INPUTS.issuperset(rule.part.reads) and len(watches) < 2
            simple = simple and all(w.role in (Role.TOP, Role.BOTTOM) for w in watches.values())
            cases = (dict(zip(names, c, strict=True)) for c in product(pieces, repeat=len(names)))
            self._blind[rule] = simple and all(
                allows(rule, case | {"other": other}) is not None and not other.looked
                for case in cases
            )
        return self._blind[rule]


def _read_in_order(tables: Tables) -> Iterator[int]:
    """Zones of which something without a table may see more than the ends and the members."""
    book = tables.book
    yield from footprint_of_conditions(book.score.groups, book.table).depths
    yield from _depths(tuple(tables.untabulated), tables)
    for kind in (table.kind for table in tables.kinds if table.action == "general"):
        if only_lands(kind):
            yield from _depths((*kind.conditions, *kind.run_rules), tables)
        else:
            yield from book.footprints[kind].depths


def only_lands(kind: MoveKind) -> bool:
    on_top = all(isinstance(each, fx.Put) and each.at == "top" for each in kind.effects)
    return kind.choice == "onto" and not kind.over and on_top


def _depths(conditions: cx.Conditions, tables: Tables) -> Iterator[int]:
    for each in cx.within(conditions):
        if isinstance(each, cx.Rule):
            seen = any(watch.role not in _AT_A_GLANCE for watch in each.watches.values())
        else:
            seen = not isinstance(each, cx.AnyOf | cx.Not | cx.Provided | cx.Every | cx.Against)
        if seen:
            yield from footprint_of_conditions([each], tables.book.table).depths
