"""The normal form of goals: where pieces may not lie, ranges of counters, and whatever is left."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import field, replace

from tablegame.analysis.answers import (
    AnyPiece,
    Pairs,
    allowed_counts,
    allowed_range,
    allows,
    sole_number,
)
from tablegame.analysis.normal_moves import conjuncts
from tablegame.analysis.obstacles import ObstacleError
from tablegame.analysis.sequences import Sequences
from tablegame.engine.conditions import Checker
from tablegame.errors import PluginError
from tablegame.form.conditions import Condition, Conditions, Every, Goal, InRange, Rule, clause
from tablegame.form.data import part_of_form
from tablegame.form.footprint import footprint_of_conditions
from tablegame.form.joining import joined, leaves
from tablegame.hooks.inputs import CASE_INPUTS, Role
from tablegame.hooks.parts import Part
from tablegame.hooks.registry import CORE
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.pieces import Piece
from tablegame.table.position import SCORE, Position
from tablegame.table.table import Table
from tablegame.table.zones import Zone

_MOST_ASKED = 130_000
_MOST_IN_SEQUENCE = 128

Astray = dict[int, frozenset[int]]
"""By zone, the pieces that may not lie there. A zone with none is left out."""


@part_of_form
class Placement(Goal):
    """No piece lies astray. `all-in`, `empty` and many counts come to this."""

    astray: Mapping[int, frozenset[int]] = field(kw_only=True)


def normal_goals(written: Conditions, table: Table) -> Conditions:
    """A Placement, if there is one, comes first."""
    astray, rest, asked = list[Astray](), list[Condition](), 0
    for goal in (normal_goal(each) for each in conjuncts(written)):
        asked += sum(_cases(part, table) for part in _by_zone(goal))
        parts = [_astray(part, table) for part in _by_zone(goal)] if asked <= _MOST_ASKED else []
        if parts and None not in parts and any(parts):
            astray += filter(None, parts)
        else:
            rest.append(goal)
    return (placement(astray, written, table), *rest) if astray else tuple(rest) or written


def is_same_placement(one: Conditions, other: Conditions) -> bool:
    match one, other:
        case [Placement() as mine], [Placement() as theirs]:
            return mine.astray == theirs.astray
    return False


def normal_goal(goal: Condition) -> Condition:
    """One rule for a compound of counts, and a range for a rule about a counter."""
    parts = list(leaves([goal]))
    if not all(
        isinstance(each, Rule) and CASE_INPUTS.isdisjoint(each.part.reads) for each in parts
    ):
        return goal
    rule = goal.rule if isinstance(goal, Goal) else joined(goal)
    name, role = sole_number(rule) if rule else ("", None)
    if rule is None or not name:
        return goal
    if (name, role) == ("score", None) or role is Role.COUNTER:
        counter = rule.watches[name].counter if role else SCORE
        if counter is not None and (bounds := allowed_range(rule, name)) and bounds != (None, None):
            return InRange(counter, name, *bounds, goal.sentence)
    return goal if isinstance(goal, Goal) else Goal(rule, ((0,),))


def by_sequences(book: Rulebook) -> tuple[Conditions, Sequences | None]:
    """`win`, with a Placement for goals that need each foundation full, such as a king on top.

    That is the same goal wherever the sequences hold.
    """
    table, checker = book.table, Checker(book.table)
    rest = [goal for goal in book.win if not isinstance(goal, Placement)]
    by_zone: dict[int, list[Condition]] = {}
    for part in (part for goal in rest for part in _by_zone(goal)):
        read = footprint_of_conditions(leaves([part]), table)
        if len(read.reads) != 1 or read.counters_read or len(table.piece_codes) > _MOST_IN_SEQUENCE:
            return book.win, None
        by_zone.setdefault(min(read.reads), []).append(part)

    def met(zone: int, pile: tuple[int, ...]) -> bool:
        position = Position(tuple(pile if z == zone else () for z in range(len(table.zones))))
        return not checker.refusal(tuple(by_zone[zone]), position)

    with suppress(ObstacleError, PluginError):
        sequences = Sequences(book, pairs := Pairs(table), by_zone)
        if sequences.from_the_deal() and all(
            met(zone, pieces[:height]) == (height == len(pieces))
            for zone, pieces in sequences.of.items()
            for height in range(len(pieces) + 1)
        ):
            astray = [{zone: pairs.all for zone in range(len(table.zones)) if zone not in by_zone}]
            astray += [dict(goal.astray) for goal in book.win if isinstance(goal, Placement)]
            return (placement(astray, book.win, table),), sequences
    return book.win, None


def _by_zone(goal: Condition) -> Iterator[Condition]:
    """Parts that must all hold, each about as few zones as can be."""
    if isinstance(goal, Goal) and not CASE_INPUTS.isdisjoint(goal.rule.part.reads):
        yield from (replace(goal, groups=(group,)) for group in goal.groups)
    elif isinstance(goal, Every):
        for zone in goal.where.zones:
            for each in goal.conditions:
                rule = joined(each)
                if rule and not (rule.part.reads or any(w.survey for w in rule.watches.values())):
                    yield Goal(_watching_from(rule, zone), ((zone,),))
                else:
                    yield Every(replace(goal.where, zones=(zone,)), (each,))
    else:
        yield goal


def _watching_from(rule: Rule, zone: int) -> Rule:
    fixed = {
        name: watch._replace(zones=watch.where.table.get(zone, ()), where=None)
        for name, watch in rule.watches.items()
        if watch.where
    }
    return replace(rule, watches={**rule.watches, **fixed})


def _cases(goal: Condition, table: Table) -> int:
    """The most questions that it takes to understand it."""
    if isinstance(goal, Goal) and "piece" in goal.rule.part.reads:
        return len(goal.groups[0]) * len(table.pieces)
    return len(table.full_set)


def _astray(goal: Condition, table: Table) -> Astray | None:
    """None if the goal is about more than which pieces lie in which zones."""
    if not isinstance(goal, Goal) or goal.face_up:
        return None
    rule, (name, role) = goal.rule, sole_number(goal.rule)
    if not rule.watches and set(rule.part.reads) - {"zone"} == {"piece"}:
        return _asked_of_each(rule, goal.groups[0], table)
    if (counts := allowed_counts(rule, table)) is None:
        return None
    zones = rule.watches[name].zones if role else goal.groups[0]
    cleared = set(zones)
    if len(cleared) < len(zones):
        return None
    if role is not Role.EMPTY and counts == [len(table.full_set)]:
        cleared = set(range(len(table.zones))) - cleared
    elif counts != [len(zones) if role is Role.EMPTY else 0]:
        return None
    return dict.fromkeys(cleared, frozenset(table.piece_codes.values()))


def _asked_of_each(rule: Rule, zones: tuple[int, ...], table: Table) -> Astray | None:
    astray: Astray = {}
    for number in zones:
        zone, anything = table.zones[number], AnyPiece()
        if allows(rule, {"zone": zone, "piece": anything}) and not anything.looked:
            continue
        answers = [allows(rule, {"zone": zone, "piece": piece}) for piece in table.pieces]
        # The table has each piece four times in a row, for the ways in which it can lie.
        if None in answers or any(answers[way::4] != answers[::4] for way in (1, 2, 3)):
            return None
        if refused := frozenset(c for c in table.piece_codes.values() if not answers[c]):
            astray[number] = refused
    return astray


def placement(parts: list[Astray], written: Conditions, table: Table) -> Placement:
    zones = tuple(sorted({zone for part in parts for zone in part}))
    astray = {z: frozenset[int]().union(*(part.get(z, ()) for part in parts)) for z in zones}
    ids = {table.zones[z].name: {table.pieces[code].id for code in astray[z]} for z in zones}

    def in_place(piece: Piece, zone: Zone | None = None) -> str | None:
        return None if zone and piece.id not in ids[zone.name] else "A piece lies astray."

    # Where the zones must be empty, the solver's table needs no row for each.
    cleared = all(len(pieces) == len(table.piece_codes) for pieces in astray.values())
    reads = ("piece",) if cleared else ("piece", "zone")
    part = Part("rule", "in-place", CORE, in_place, reads, frozenset(), {})
    return Placement(Rule(part, {}, {}, {}, clause(written)), (zones,), astray=astray)
