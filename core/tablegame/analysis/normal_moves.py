"""The normal form of a move: it allows and does the same, however it was spelled."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from tablegame.analysis.answers import allows, meaning
from tablegame.form import effects as fx
from tablegame.form.conditions import (
    Against,
    AnyOf,
    Condition,
    Conditions,
    Goal,
    Not,
    Provided,
    Rule,
    Watch,
)
from tablegame.form.footprint import footprint
from tablegame.form.joining import joined, leaves
from tablegame.form.moves import MoveKind
from tablegame.form.where import Where
from tablegame.hooks.inputs import Role
from tablegame.hooks.parts import Part
from tablegame.hooks.registry import CORE
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.pieces import Piece
from tablegame.table.table import Table

_MOST_JOINED = 32
"""Rules in one table. Each cell may ask them all."""
_SMALL = frozenset({"piece", "other", "height", "count", "source", "target"})
"""A table is made of what reads the two pieces, and at most one more of these."""


def normal_move(kind: MoveKind, book: Rulebook) -> MoveKind:
    first = [_normal_effect(each, kind, book) for each in kind.effects[:1]]
    normal = replace(kind, effects=(*first, *kind.effects[1:]))
    compound = kind.compound
    shows = kind.reads_other or any(_is_about_top(each, book.table) for each in compound)
    if kind.choice == "onto" and shows and not kind.over:
        compound = _by_other(compound, book.table)
    # The engine asks the plain rules first, and one may be there to guard a later one.
    conditions = (*kind.rules, *map(_one_rule, conjuncts(compound)))
    needed = (each for each in conditions if not _is_implied(each, normal, book.table))
    return replace(normal, conditions=tuple(needed))


def conjuncts(conditions: Conditions) -> Iterator[Condition]:
    """What must all hold, in parts as small as can be."""
    for each in conditions:
        match each:
            case AnyOf([only]) | Not([Not(only)]):
                yield from conjuncts(only)
            case AnyOf([first, *others]) if shared := [c for c in first if _in_all(c, others)]:
                rest = (tuple(c for c in way if not _in_all(c, [shared])) for way in each.choices)
                leading = shared[: shared[0] is first[0]]
                yield from (*leading, AnyOf(tuple(rest)), *shared[len(leading) :])
            case _:
                yield each


def _in_all(rule: Condition, ways: Iterable[Iterable[Condition]]) -> bool:
    meanings = ([meaning(each) for each in way if isinstance(each, Rule)] for way in ways)
    return isinstance(rule, Rule) and all(meaning(rule) in each for each in meanings)


def _one_rule(condition: Condition) -> Condition:
    parts = list(leaves([condition]))
    rules = [each for each in parts if isinstance(each, Rule) and not each.relative]
    if len(rules) < len(parts) or len(rules) > _MOST_JOINED:
        return condition
    if isinstance(condition, Rule | Goal):
        return rules[0]
    reads = {name for rule in rules for name in rule.part.reads}
    extras = len(reads - {"piece", "other"}) + len({w for r in rules for w in r.watches.values()})
    return (reads <= _SMALL and extras <= 1 and joined(condition)) or condition


def _by_emptiness(condition: Condition, table: Table) -> tuple[Watch, bool, bool] | None:
    """For a rule that tells just whether one zone is empty: its answers if it is, and if not."""
    if not isinstance(condition, Rule) or condition.part.reads or len(condition.watches) != 1:
        return None
    [(name, watch)] = condition.watches.items()
    single = watch.where.itself if watch.where else len(watch.zones) == 1
    if not single or watch.role not in (Role.COUNT, Role.EMPTY):
        return None
    numbers = (1, 0) if watch.role is Role.EMPTY else range(len(table.full_set) + 1)
    empty, *filled = (allows(condition, {name: number}) for number in numbers)
    if empty is None or {*filled} not in ({True}, {False}):
        return None
    return watch, empty, all(filled)


def _by_other(conditions: Conditions, table: Table) -> Conditions:
    """Where the piece that is met must show, the target is empty just when there is none."""

    def rewritten(each: Condition) -> Condition:
        match each:
            case AnyOf(choices):
                return replace(each, choices=tuple(_by_other(way, table) for way in choices))
            case Not(inner):
                return replace(each, conditions=_by_other(inner, table))
            case Provided(premises, inner):
                return Provided(_by_other(premises, table), _by_other(inner, table), each.says)
            case Against(conditions=inner) if _is_about_top(each, table):
                return AnyOf(((_about_other(each, lambda other: other is not None), *inner),))
            case Rule() if found := _by_emptiness(each, table):
                watch, if_empty, if_filled = found
                if watch.where and watch.where.is_the("target"):
                    return _about_other(each, lambda o: if_empty if o is None else if_filled)
        return each

    return tuple(map(rewritten, conditions))


def _is_about_top(condition: Condition, table: Table) -> bool:
    """Whether it compares with the piece that a move lands on."""
    if not (isinstance(condition, Against) and condition.which == "top"):
        return False
    where = condition.where
    return where.is_the("target") and all(table.zones[zone].ordered for zone in where.zones)


def _about_other(was: Rule | Against, test: Callable[[Piece | None], bool]) -> Rule:
    def function(other: Piece | None) -> str | None:
        return None if test(other) else was.sentence

    name, place = (was.part.name, was.place) if isinstance(was, Rule) else ("top_of", None)
    part = Part("rule", name, CORE, function, ("other",), frozenset({"other"}), {})
    return Rule(part, {}, {}, {}, was.sentence, place=place)


def _is_implied(condition: Condition, kind: MoveKind, table: Table) -> bool:
    """Whether it asks only for a piece to take, or for room in a zone that holds one."""
    if not (found := _by_emptiness(condition, table)):
        return False
    watch, if_empty, if_filled = found
    if watch.where is None:
        draw = kind.draw
        return bool(if_filled and draw and not draw.recycle and draw.source.zones == watch.zones)
    if watch.where.is_the("source"):
        return if_filled and kind.choice == "onto"
    cells = all(table.zones[zone].holds == 1 for zone in kind.targets)
    lands = kind.lands_first and len(kind.puts) == 1
    return if_empty and watch.where.is_the("target") and cells and lands


def _normal_effect(effect: fx.Effect, kind: MoveKind, book: Rulebook) -> fx.Effect:
    """Of the first effect, which tells what sort of move it is."""
    zones = book.table.zones
    # Such a move is legal just where its effect changes something.
    alone = kind.choice == "name" and len(kind.effects) == 1 and not kind.may_idle
    match effect:
        case fx.Transfer(source, to, 1, "top", False) if all(
            zones[z].ordered for z in source.zones
        ):
            single = not (kind.runs or kind.may_turn or kind.puts)
            if kind.choice == "onto" and single and source.is_the("source"):
                return _normal_effect(fx.Put("piece", to), kind, book)
            if alone and len(source.zones) == len(to.zones) == 1 and source.zones != to.zones:
                return fx.DealOut(source, to, needed=True)
        case fx.Put("piece", Where([zone], _, "fixed")) if kind.targets == (zone,):
            target = Where((zone,), effect.to.words, "target", {zone: (zone,)}, itself=True)
            return replace(effect, to=target) if kind.choice == "onto" else effect
        case fx.DealOut(recycle=None | fx.Recycle(and_deal=False)) if alone:
            return replace(effect, needed=True)
        case fx.Flip(where, "up", False) if alone and not (kind.name or kind.conditions):
            # One at a time comes to the same, unless a step in between could tell.
            earlier = book.automatic[: book.automatic.index(kind)]
            read = {zone for step in earlier for zone in footprint(step, book.table).reads}
            if not any(zone in read or book.table.covers[zone] for zone in where.zones):
                return replace(effect, once=True)
    return effect
