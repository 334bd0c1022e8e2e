"""Estimates how much work a move can be, so that a file with loops within loops is refused."""

from collections.abc import Mapping, Sequence

from tablegame.form import effects as fx
from tablegame.form.asking import routes_of
from tablegame.form.conditions import Against, Conditions, Every, Goal, parts
from tablegame.form.moves import MoveKind
from tablegame.form.where import Where
from tablegame.ruleset import limits
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.table import Table

_FEW, _FEW_STEPS = 10_000, 100_000
"""Up to here, it is not worth asking the rules which routes are open."""
_SIFTED = 5
"""A rule about pieces is taken to let one way in so many through to the loops and the effects."""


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


def check_breadth(book: Rulebook, document: Node, faults: Faults) -> None:
    """Refuse a game in which one position can take long to judge. A save is not held to this."""
    table, nodes = book.table, [*document["moves"].fields.values(), *document["automatic"].entries]
    pieces, choices = len(table.full_set), 0
    steps = _conditions_work((*book.finish, *book.win, *book.lose), pieces)
    for kind, node in zip(book.all_kinds, nodes, strict=True):
        barring = sum(rule.reads_only_route for rule in kind.rules)
        steps += barring * len(kind.sources) * len(kind.targets)
        each = _conditions_work(kind.compound, pieces) + _effects_work(kind.effects, pieces)
        ways = _ways(kind, table, dict.fromkeys(kind.sources, kind.targets))
        if steps <= limits.STEPS and (ways > _FEW or ways * each > _FEW_STEPS or book.scramble):
            ways = _ways(kind, table, routes_of(kind, table))
        sifted = any("piece" in rule.part.reads for rule in kind.rules)
        choices, steps = choices + ways, steps + ways * each // (_SIFTED if sifted else 1)
        if choices > limits.CHOICES:
            faults.stop(
                node.head,
                f"one position can offer {choices:,} ways to choose a move, which is over the "
                f"limit of {limits.CHOICES:,}. Use fewer pieces or zones, or a rule such as "
                "`adjacent`.",
            )
        if steps > limits.STEPS:
            faults.stop(
                node.head,
                f"with this, one position can take over {limits.STEPS:,} steps to check. "
                "Use fewer zones, loops or rules.",
            )
    if book.scramble * choices > limits.WORK:
        faults.stop(
            document["scramble"],
            f"with up to {choices:,} ways to choose each move, this is over the limit of "
            f"{limits.WORK:,} steps. Scramble by {limits.WORK // choices:,} moves at most.",
        )


def _ways(kind: MoveKind, table: Table, routes: Mapping[int, tuple[int, ...]]) -> int:
    """An upper bound on the ways to make a move along these routes."""
    if kind.choice in ("name", "zone"):
        return len(kind.sources) if kind.choice == "zone" else 1
    pieces, different = len(table.full_set), len(table.piece_codes)

    def reach(number: int, loose: bool) -> int:
        zone = table.zones[number]
        return min(zone.holds or pieces, pieces if loose else 1 if zone.ordered else different)

    # Where a run must obey rules, few piles offer more than their top piece.
    lifts = {z: reach(z, z in kind.runs and not (kind.run_rules or kind.whole)) for z in routes}
    met = {zone: reach(zone, False) if kind.choice == "meet" else 1 for zone in kind.targets}
    most = pieces if kind.choice == "meet" else len(met)
    partners = {ends: min(most, sum(map(met.__getitem__, ends))) for ends in set(routes.values())}
    by_zone = sum(lifts[source] * partners[ends] for source, ends in routes.items())
    return min(by_zone, pieces * max(partners.values(), default=0))


def _move_work(kind: MoveKind, pieces: int) -> int:
    """The work of trying every way to make a move in one position."""
    ways = len(kind.sources) * max(1, len(kind.targets)) if kind.choice != "name" else 1
    if kind.reach:
        ways = sum(map(len, kind.reach.table.values()))
    return ways * (_conditions_work(kind.compound, pieces) + _effects_work(kind.effects, pieces))


def _conditions_work(conditions: Conditions, pieces: int) -> int:
    total = 0
    for each in conditions:
        times = _most(each.where) if isinstance(each, Against | Every) else 1
        if isinstance(each, Against) and each.which == "any":
            times = pieces
        total += 1 if isinstance(each, Goal) else 1 + times * _conditions_work(parts(each), pieces)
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
