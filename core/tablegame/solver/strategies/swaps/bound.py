"""Proves how few swaps a win needs, and names the winning positions that might take so few.

Price each step of a piece along a route, so that the two steps of any legal swap cost at most one.
A line then has at least as many swaps as the cheapest ways of its pieces cost. Where a goal wants
each group of zones to hold one sort of piece, let each group choose its sort, and each of its zones
the cheapest pieces of that sort, even those that another zone chose. A win is one such choice, so
none costs less than the cheapest. That still holds if each piece has a price that is paid to
whoever takes it, since a win takes each just once. The kernels move both kinds of price to raise
this bound (Lagrangian relaxation), and the sorts that groups may choose are split until it is high
enough (branch and bound).
"""

import ctypes
import math
from collections.abc import Iterator
from itertools import accumulate, count, product
from typing import NamedTuple

from tablegame.analysis.obstacles import need
from tablegame.solver.native.runtime.arrays import blank_row, byte_row, fill, long_row, read
from tablegame.solver.native.runtime.calls import run
from tablegame.solver.native.structs.layout import ALLOWED
from tablegame.solver.native.tables.tables import GoalTable, Tables
from tablegame.solver.pruning.plainness import need_of_move, need_plain_rules, only_move
from tablegame.solver.strategies.swaps.structs import PLACES, SORTS, SWAP, Prices
from tablegame.table.position import Position


class Aim(NamedTuple):
    """A way to share the sorts out among the zones that could not be ruled out."""

    sorts: tuple[frozenset[int], ...]
    """For each zone, the pieces of the sort that it is to hold."""
    fewest: int
    ways: list[float]
    """The cheapest, in swaps, at the prices that suit it: by piece, zone and destination."""


_AT_ROOT, _AT_BRANCH, _AT_LEAF = (1000, 0.007, 0.01), (60, 0.004, 0.3), (400, 0.004, 0.03)
"""Rounds, the first step in swaps, and what is left of it at the end."""


class SwapBound:
    """For a position that the beam takes. Raises ObstacleError if no goal sorts the pieces."""

    def __init__(self, tables: Tables, position: Position) -> None:
        piles, swap = position.piles, only_move(tables, "swap", "swaps two pieces")
        need_plain_rules(swap)
        lying = [(tables.piece_bytes.of[code], z) for z, pile in enumerate(piles) for code in pile]
        pieces = range(len(tables.piece_bytes.codes))
        goals = [goal for goal in tables.win if _sorts_all(goal, position, pieces)]
        need(goals, f"no goal sorts all the pieces into 2 to {SORTS} sorts", "win")
        need(len(piles) <= PLACES, f"it has over {PLACES} zones", "zones")
        need(swap.kind.scores and tables.scoring.rises, "the score does not count swaps", "score")
        goal = min(goals, key=lambda goal: len(goal.goal.groups))
        self._sorts, groups = _sorts(goal, pieces), goal.goal.groups
        self._group_of = [
            next(n for n, g in enumerate(groups) if z in g) for z in range(len(piles))
        ]
        allowed = swap.tests.allowed
        alike = {p: [((p, o) in allowed, (o, p) in allowed) for o in pieces] for p in pieces}
        firsts = {p: next(o for o in pieces if alike[o] == alike[p]) for p in pieces}
        strengths = sorted(set(firsts.values()))
        need_of_move(swap.kind, len(strengths) <= SORTS, f"tells over {SORTS} sorts of piece apart")
        self._strengths = [strengths.index(firsts[piece]) for piece in pieces]
        by_sort = [[each for each in lying if each[0] in sort] for sort in self._sorts]
        lying = [each for some in by_sort for each in some]
        prices = [0] * len(lying) + [SWAP // 2] * (len(swap.ends) * len(strengths))
        self._prices = long_row(prices)
        self._market = Prices(
            zone_count=len(piles),
            first_slot=byte_row(accumulate(map(len, piles), initial=0)),
            route_count=len(swap.ends),
            routes=byte_row(zone for route in swap.ends for zone in route),
            group_count=len(groups),
            group_of=byte_row(self._group_of),
            strength_count=len(strengths),
            beats=byte_row(
                sum(((p, o) in allowed) << n for n, o in enumerate(strengths)) for p in strengths
            ),
            sort_count=len(by_sort),
            first_of_sort=byte_row(accumulate(map(len, by_sort), initial=0)),
            origins=byte_row(zone for _, zone in lying),
            strengths=byte_row(self._strengths[piece] for piece, _ in lying),
            price_count=len(prices),
            prices=self._prices,
            drifts=long_row(prices),
            dearest=blank_row(ctypes.c_uint8, SORTS * len(swap.ends)),
        )
        self.fewest = 0
        """Proved: no win has fewer swaps."""
        self.swaps = 0
        """The number that is being tried."""
        self.rounds = 0
        self.aims: list[Aim] = []

    def steps(self) -> Iterator[None]:
        """Works for ever, a few milliseconds at a time."""
        market = self._market
        every = [(1 << market.sort_count) - 1] * market.group_count
        market.most = 1 << 62
        self._raise(every, *_AT_ROOT)
        prices = read(market.prices, market.price_count)
        for self.swaps in count(math.ceil(market.bound / SWAP)):
            self.fewest = self.fewest if self.aims else self.swaps
            market.most, branches = self.swaps * SWAP, [(every, prices)]
            while branches:
                yield
                branches += self._branches(*branches.pop())

    def _branches(self, sorts: list[int], prices: list[int]) -> list[tuple[list[int], list[int]]]:
        market = self._market
        fill(self._prices, prices)
        if not self._raise(sorts, *_AT_BRANCH):
            return []
        sorts = read(market.open_sorts, market.group_count)
        undecided = [group for group, bits in enumerate(sorts) if bits.bit_count() > 1]
        if not undecided:
            self._consider(sorts)
            return []
        chosen, half = read(market.chosen, SORTS * len(sorts)), _AT_BRANCH[0] ** 2 // 4
        favourites = {
            group: max(
                (chosen[SORTS * group + n], n) for n in range(SORTS) if sorts[group] >> n & 1
            )
            for group in undecided
        }
        group = min(undecided, key=lambda group: abs(favourites[group][0] - half))
        bit, prices = 1 << favourites[group][1], read(market.prices, market.price_count)
        return [
            ([*sorts[:group], b, *sorts[group + 1 :]], prices) for b in (sorts[group] ^ bit, bit)
        ]

    def _consider(self, sorts: list[int]) -> None:
        shared = tuple(self._sorts[sorts[group].bit_length() - 1] for group in self._group_of)
        if all(aim.sorts != shared for aim in self.aims) and self._raise(sorts, *_AT_LEAF):
            ways, zones = self._market.ways, range(len(shared))
            cells = product(self._strengths, zones, zones)
            costs = [ways[(PLACES * s + start) * PLACES + end] / SWAP for s, start, end in cells]
            self.aims.append(Aim(shared, self.swaps, costs))

    def _raise(self, sorts: list[int], rounds: int, step: float, left: float) -> bool:
        """Whether a win within `most` is still conceivable."""
        market = self._market
        fill(market.open_sorts, sorts)
        market.step, market.cooling = round(256 * SWAP * step), round(65536 * left ** (1 / rounds))
        self.rounds += run("raise_bound", market, rounds)
        return market.bound <= market.most


def _sorts_all(goal: GoalTable, position: Position, pieces: range) -> bool:
    groups, piles = goal.goal.groups, position.piles
    return (
        goal.reads == {"piece", "other"}
        and sorted(zone for group in groups for zone in group) == [*range(len(piles))]
        and all(sum(len(piles[zone]) for zone in group) > 1 for group in groups)
        and 1 < len(_sorts(goal, pieces)) <= SORTS
    )


def _sorts(goal: GoalTable, pieces: range) -> list[frozenset[int]]:
    """Parts the pieces so that the goal refuses any two from different parts."""
    sort_of = {piece: frozenset([piece]) for piece in pieces}
    for one, other in product(pieces, pieces):
        if goal.answers.cells.get((one, other)) == ALLOWED:
            joined = sort_of[one] | sort_of[other]
            sort_of.update(dict.fromkeys(joined, joined))
    return sorted(set(sort_of.values()), key=min)
