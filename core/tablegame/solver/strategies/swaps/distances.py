"""For a game of swaps: a winning position, its relabellings, and how far pieces are from it."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence, Set
from heapq import heappop, heappush
from itertools import combinations
from math import inf
from typing import NamedTuple

from tablegame.analysis.answers import allows, is_about_pair
from tablegame.analysis.obstacles import need
from tablegame.form.conditions import Rule
from tablegame.form.joining import joined, leaves
from tablegame.solver.native.structs.layout import ALLOWED
from tablegame.solver.native.tables.tables import GoalTable, KindTable, Tables
from tablegame.solver.pruning.plainness import need_of_move

STEP = 16
"""The cost of carrying a piece one zone on."""
_FAR = 4000
_PATIENCE = 20_000
_MOST_STEPS = 2_000_000
"""Weighed for one table of distances: about a third of a second."""

_ENDS, _MOST_PLANES = {"piece", "other", "source", "target"}, 64

_Pair = tuple[int, int]
Swaps = dict[_Pair, frozenset[_Pair]]
"""By source and target: each piece, and another that it may change places with."""


class Metric(NamedTuple):
    against: int
    """The extra cost of a step that hardly any partner would allow."""
    bend: float
    """The extra cost of long ways, as a share for each step."""


METRICS = (Metric(50, 0.02), Metric(14, -0.02), Metric(22, 0.03))
"""Which of these suits a game is found by trying them."""


def families(tables: Tables) -> list[int]:
    """For each piece, the first that every goal treats in the same way."""
    firsts: dict[Hashable, int] = {}
    axes = [(goal, name) for goal in tables.win for name in goal.reads & {"piece", "other"}]
    return [
        firsts.setdefault(tuple(goal.answers.slice(name, byte) for goal, name in axes), byte)
        for byte in range(len(tables.piece_bytes.codes))
    ]


def winning_position(
    tables: Tables, zones: list[int], stock: Counter[int], only: Sequence[Set[int]] = ()
) -> list[int]:
    """A family for each slot, by backtracking. `zones` has the zone of each slot.

    `only`, if it is given, has the families that each zone may hold.
    """
    chosen: list[int] = []
    options = [iter(sorted(stock))]
    for _ in range(_PATIENCE):
        if len(chosen) == len(zones) or not options:
            break
        family = next(options[-1], None)
        if family is None:
            options.pop()
            stock.update(chosen[-1:])
            del chosen[-1:]
        elif only and family not in only[zones[len(chosen)]]:
            continue
        elif stock[family] and all(_suits(goal, zones, chosen, family) for goal in tables.win):
            chosen.append(family)
            stock[family] -= 1
            options.append(iter(sorted(stock)))
    need(len(chosen) == len(zones), "no winning position was found to aim at", "win")
    return chosen


def _suits(goal: GoalTable, zones: list[int], chosen: list[int], piece: int) -> bool:
    zone = zones[len(chosen)]
    cases = []
    for group in (group for group in goal.goal.groups if zone in group):
        if "other" not in goal.reads:
            cases.append({"piece": piece, "zone": zone})
            continue
        for other, there in zip(chosen, zones, strict=False):
            if there in group:
                cases.append({"piece": piece, "other": other, "zone": zone})
                cases.append({"piece": other, "other": piece, "zone": there})
    cells = (tuple(case[str(name)] for name in goal.answers.domains) for case in cases)
    return all(goal.answers.cells.get(cell) == ALLOWED for cell in cells)


def relabellings(tables: Tables, contents: list[list[int]]) -> Iterator[list[int]]:
    """Exchanges of two zones, or two groups, that change a winning position and keep it one."""
    if any("zone" in goal.reads for goal in tables.win):
        return
    groupings = [set(map(frozenset, goal.goal.groups)) for goal in tables.win]
    units: set[tuple[int, ...]] = {(zone,) for zone in range(len(contents))}
    units.update(group for goal in tables.win for group in goal.goal.groups)
    for a, b in combinations(sorted(units), 2):
        here, there = [contents[zone] for zone in a], [contents[zone] for zone in b]
        if set(a) & set(b) or list(map(len, here)) != list(map(len, there)):
            continue
        swap = dict(zip(a + b, b + a, strict=True))
        if all(frozenset(swap.get(z, z) for z in g) in some for some in groupings for g in some):
            yield [swap.get(zone, zone) for zone in range(len(contents))]


def swaps_by_route(tables: Tables) -> Swaps:
    """Raises ObstacleError unless all moves are swaps that go by the two pieces and their zones."""
    found: Swaps = {}
    for table in tables.moves:
        kind = table.kind
        swaps = kind.exchanges and len(kind.effects) == len(kind.puts) and not kind.with_cover
        need_of_move(kind, swaps, "is not a plain one that swaps two pieces")
        need_of_move(kind, kind.scores == tables.moves[0].kind.scores, "is scored unlike the first")
        for route, pairs in _swaps_of(table, tables):
            found[route] = found[route] | pairs if route in found else pairs
    few = 0 < len(set(found.values())) <= _MOST_PLANES
    need(few, "there are too many different routes, or none", "moves")
    return found


def _swaps_of(table: KindTable, tables: Tables) -> Iterator[tuple[_Pair, frozenset[_Pair]]]:
    """Routes of which the rules about zones say the same are asked about only once."""
    kind, zones = table.kind, tables.book.table.zones
    pieces = [tables.book.table.pieces[code] for code in tables.piece_bytes.codes]
    asked = [c for c in kind.conditions if not (isinstance(c, Rule) and _is_tabled(c))]
    parts = [each for each in leaves(asked) if isinstance(each, Rule) and not each.watches]
    plain = len(parts) == len([*leaves(asked)]) and table.tests.pairs.untroubled
    plain = plain and all(_ENDS.issuperset(each.part.reads) for each in parts)
    need_of_move(kind, plain, "depends on more than the two pieces and their zones")
    rules, known = [*filter(None, map(joined, asked))], dict[Hashable, frozenset[_Pair]]()
    for route in table.ends:
        ends = {"source": zones[route[0]], "target": zones[route[1]]}
        placed = (each for each in parts if not is_about_pair(each))
        sort = tuple(allows(each, ends) if each.reads_only_route else route for each in placed)
        if sort not in known:
            work = len(known) * len(table.tests.allowed) * len(parts)
            need_of_move(kind, work <= _MOST_STEPS // 16, "joins too many zones")
            known[sort] = frozenset(
                (p, o)
                for p, o in table.tests.allowed
                if o < len(pieces)
                and all(allows(r, {"piece": pieces[p], "other": pieces[o], **ends}) for r in rules)
            )
        if known[sort]:
            yield route, known[sort]


def _is_tabled(rule: Rule) -> bool:
    return rule.reads_only_route or is_about_pair(rule)


def distances(tables: Tables, routes: Swaps, metric: Metric) -> list[int]:
    """By piece, zone and destination. A step costs more where few partners would allow it."""
    box = [tables.piece_bytes.of[code] for code in tables.book.table.full_set]
    planes, zones = list(set(routes.values())), range(len(tables.book.table.zones))
    known: dict[tuple[tuple[int, int], ...], list[int]] = {}
    found = []
    for piece in range(len(tables.piece_bytes.codes)):
        partners = {
            pairs: (sum((piece, o) in pairs for o in box), sum((o, piece) in pairs for o in box))
            for pairs in planes
        }
        if (sort := tuple(partners.values())) not in known:
            work = (len(known) + 1) * len(zones) * 2 * len(routes)
            need_of_move(tables.moves[0].kind, work <= _MOST_STEPS, "joins too many zones")
            steps: list[list[tuple[float, int]]] = [[] for _ in zones]
            for route, pairs in routes.items():
                for (start, end), count in zip((route, route[::-1]), partners[pairs], strict=True):
                    if count:
                        steps[start].append((STEP + metric.against * (1 - count / len(box)), end))
            known[sort] = [cost for zone in zones for cost in _from(zone, steps, metric.bend)]
        found += known[sort]
    return found


def _from(start: int, steps: list[list[tuple[float, int]]], bend: float) -> list[int]:
    costs: dict[int, float] = {}
    queue, queued = [(0.0, start)], {start: 0.0}
    while queue:
        cost, zone = heappop(queue)
        if zone not in costs:
            costs[zone] = cost
            for step, end in steps[zone]:
                if cost + step < queued.get(end, inf):
                    queued[end] = cost + step
                    heappush(queue, (cost + step, end))
    bent = {zone: cost * (1 + bend * min(cost / STEP - 1, 12)) for zone, cost in costs.items()}
    return [min(_FAR, round(bent.get(zone, _FAR))) for zone in range(len(steps))]
