"""The normal form of a move: it allows and does the same, however it was spelled."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tablegame.analysis.answers import meaning
from tablegame.form import effects as fx
from tablegame.form.conditions import AnyOf, Condition, Conditions, Goal, Not, Rule
from tablegame.form.footprint import footprint
from tablegame.form.joining import joined, leaves
from tablegame.form.moves import MoveKind
from tablegame.form.where import Where
from tablegame.ruleset.rulebook import Rulebook

_MOST_JOINED = 32
"""Rules in one table. Each cell may ask them all."""
_SMALL = frozenset({"piece", "other", "height", "count", "source", "target"})
"""A table is made of what reads the two pieces, and at most one more of these."""


def normal_move(kind: MoveKind, book: Rulebook) -> MoveKind:
    first = [_normal_effect(each, kind, book) for each in kind.effects[:1]]
    # The engine asks the plain rules first, and one may be there to guard a later one.
    conditions = (*kind.rules, *map(_one_rule, conjuncts(kind.compound)))
    return replace(kind, conditions=conditions, effects=(*first, *kind.effects[1:]))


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
