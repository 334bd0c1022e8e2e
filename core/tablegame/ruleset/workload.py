"""Estimates how much work a move can be, so that a file with loops within loops is refused."""

from collections.abc import Mapping, Sequence

from tablegame.form import effects as fx
from tablegame.form.conditions import Against, AnyOf, Conditions, Every, Not, Provided
from tablegame.form.moves import MoveKind
from tablegame.form.where import Where
from tablegame.ruleset import limits
from tablegame.ruleset.nodes import Faults, Node


def check_work(
    document: Node,
    kinds: Sequence[MoveKind],
    endings: Mapping[str, Conditions],
    pieces: int,
    faults: Faults,
) -> None:
    effects = fx.nested(effect for kind in kinds for effect in kind.effects)
    routes = [len(kind.sources) * len(kind.targets) for kind in kinds]
    routes += [len(e.source.zones) * len(e.to.zones) for e in effects if isinstance(e, fx.Fill)]
    if sum(routes) > limits.ROUTES:
        faults.stop(document["moves"].head, limits.TOO_MANY_ROUTES)
    nodes = [*document["moves"].fields.values(), *document["automatic"].entries, document["start"]]
    work = [(node, _move_work(kind, pieces)) for node, kind in zip(nodes, kinds, strict=False)]
    work += [(document[key], _conditions_work(goals, pieces)) for key, goals in endings.items()]
    for node in (node for node, steps in work if steps > limits.WORK):
        problem = f"this can take over {limits.WORK:,} steps to check. Loop over fewer zones."
        faults.stop(node.head, problem)


def _move_work(kind: MoveKind, pieces: int) -> int:
    """For all the ways to make it in one position."""
    ways = len(kind.sources) * max(1, len(kind.targets)) if kind.choice != "name" else 1
    if kind.reach:
        ways = sum(map(len, kind.reach.table.values()))
    return ways * (_conditions_work(kind.compound, pieces) + _effects_work(kind.effects, pieces))


def _conditions_work(conditions: Conditions, pieces: int) -> int:
    total = 0
    for each in conditions:
        match each:
            case Against() | Every():
                deep = isinstance(each, Against) and each.which == "any"
                total += (pieces if deep else _most(each.where)) * _conditions_work(
                    each.conditions, pieces
                )
            case AnyOf():
                total += sum(_conditions_work(choice, pieces) for choice in each.choices)
            case Provided():
                total += _conditions_work((*each.premises, *each.conditions), pieces)
            case Not():
                total += _conditions_work(each.conditions, pieces)
        total += 1
    return total


def _effects_work(effects: fx.Effects, pieces: int) -> int:
    total = 0
    for each in effects:
        if isinstance(each, fx.Each):
            total += _most(each.where) * (1 + _effects_work(each.effects, pieces))
        elif isinstance(each, fx.If):
            total += _conditions_work(each.conditions, pieces)
            total += _effects_work((*each.then, *each.otherwise), pieces)
        else:
            total += max((_most(v) for v in vars(each).values() if isinstance(v, Where)), default=1)
    return total


def _most(where: Where) -> int:
    if where.anchor == "fixed":
        return len(where.zones)
    return max(map(len, where.table.values()), default=0)
