"""Estimates how far a position is from the goal, from nothing but the ruleset's shape."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from itertools import pairwise, product
from typing import NamedTuple

from tablegame.analysis.aims import MOST_PAIRED
from tablegame.analysis.distance import Distance
from tablegame.analysis.facts import facts
from tablegame.cache import Cache
from tablegame.errors import PluginError
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.heuristics.prospects import prospect
from tablegame.solver.heuristics.stakes import stake_cost, stakes
from tablegame.solver.native.structs.layout import MOST_POINTS
from tablegame.table.position import DOWN, Pile, Position, code_of, index_of

_MOST_ASKED = 150_000
"""Moves that come after so many questions about pairs add nothing to the estimate."""
_STRANDED = 200
"""The cost of a piece that lies for good where a goal forbids it."""


class Weights(NamedTuple):
    """What each fault in a position costs. The defaults are the greedy player's."""

    astray: int = 12
    """A piece that the goal wants elsewhere."""
    hidden: int = 4
    """A face-down piece in a pile that is played from."""
    blocking: int = 1
    """A piece above one that has to go home before it."""
    loose: int = 2
    """A piece on one that it could not have been played onto."""
    parked: int = 8
    """A piece in a zone that holds only one."""
    filled: int = 2
    """A pile that is played from, and is not empty."""
    undrawn: int = 18
    """An astray piece in a zone that is drawn from."""
    wasted: int = 18
    """The same in one that is drawn to."""
    stocked: int = 0
    """A piece in a zone from which empty ones are filled."""
    reserved: int = 0
    """A piece in a zone that holds only one, and is never filled again."""
    unlinked: int = 2
    """A piece on one that it can't move with, where that is a stricter rule."""
    on_face_down: int = 2
    """A piece on a face-down one."""
    footing: int = 0
    """In quarters: each piece that goes to a foundation after the one at the foot of a pile."""
    clash: int = 1
    """Two pieces that the goal does not want together."""
    remote: int = 1
    """On a board of jumps, each step between a piece and the middle."""
    point: int = 1
    """Each point by which a score in points is worse."""
    prospect: int = 1
    """In halves: each point by which an astray piece is likely to make it worse."""
    stake: int = 1
    """Each step of a counter toward a loss, or away from a goal."""


SEARCHING = Weights(
    astray=11,
    hidden=8,
    blocking=3,
    loose=4,
    unlinked=4,
    on_face_down=4,
    parked=12,
    filled=6,
    undrawn=10,
    wasted=10,
    prospect=2,
)


class Heuristic:
    """Pieces are numbered by index here, not by code."""

    def __init__(self, written: Rulebook) -> None:
        known = facts(written)
        book, aims, roles, self._pairs = known.book, known.aims, known.roles, known.pairs
        self._table = table = book.table
        self._asked, self._distance = 0, Distance(book)
        self._pieces, self.piece_count = range(len(self._pairs.all)), len(table.full_set)
        indexed = {pieces: frozenset(map(index_of, pieces)) for pieces in set(aims.astray)}
        self.astray = [indexed[pieces] for pieces in aims.astray]
        self.wanted_filled, self.wanted_heights = aims.filled, aims.heights
        self.wishes, self.stakes = aims.wishes, tuple(stakes(book))
        self.clashes = [(goal, _indexed(pairs)) for goal, pairs in aims.clashes]
        self.foundations = {
            zone for kind in roles.shifts for zone in kind.targets
        } & roles.foundations
        self.resting = roles.resting
        self.drawn, self.wastes = roles.stocks | roles.wastes, roles.wastes
        self.cells, self.reserves = roles.cells | roles.reserves, roles.reserves
        self.stacks, self.pits, self.supplies = roles.tableau, roles.traps, roles.supplies
        self.builds = self._landings(roles.shifts, self.stacks)
        self.links = self._links(roles.shifts)
        """Those of `builds` that can then move together, if not all can."""
        self.sign = book.score.in_points * (-1 if book.score.higher else 1)
        self._prospects = [
            prospect(book, table.pieces[code_of(n)]) if self.sign else 0 for n in self._pieces
        ]
        self.foundation_pairs = self._landings(roles.shifts, self.foundations)
        self.order = self._order(self.foundation_pairs)
        """How many pieces must go home before each."""
        self._last = max(self.order, default=0)
        self.remoteness = self._remoteness(book)

    def piece_cost(self, zone: int, code: int, weights: Weights, *, blind: bool) -> int:
        down = code & DOWN
        astray = bool(self.astray[zone]) if down and blind else index_of(code) in self.astray[zone]
        to_come = astray * (0 if down and blind else self._prospects[index_of(code)])
        away = weights.undrawn if zone in self.drawn else weights.astray
        return (
            weights.prospect * self.sign * to_come // 2
            + astray * (weights.wasted if zone in self.wastes else away)
            + (weights.hidden if down and zone in self.stacks else 0)
            + (weights.reserved if zone in self.reserves else weights.parked * (zone in self.cells))
            + _STRANDED * (astray and zone in self.pits and not (down and blind))
            + weights.stocked * (zone in self.supplies)
            + weights.remote * self.remoteness.get(zone, 0)
        )

    def height_cost(self, zone: int, height: int, weights: Weights) -> int:
        wanted = self.wanted_heights.get(zone)
        lacking = min(abs(height - each) for each in wanted) if wanted else 0
        lacking += not height and zone in self.wanted_filled
        filled = weights.filled * (height > 0 and zone in self.stacks)
        return weights.astray * lacking + filled

    def pile_cost(self, zone: int, pile: Pile, weights: Weights, *, blind: bool) -> int:
        cost = self.height_cost(zone, len(pile), weights)
        cost += sum([self.piece_cost(zone, code, weights, blind=blind) for code in pile])
        if zone not in self.stacks:
            return cost
        soonest = len(self.order)
        for code in pile:
            if not (blind and code & DOWN):
                cost += weights.blocking * (self.order[index_of(code)] > soonest)
                soonest = min(soonest, self.order[index_of(code)])
        for under, over in zip((None, *pile), pile, strict=False):
            if not over & DOWN:
                cost += self.contact_cost(over, under, weights)
        return cost

    def contact_cost(self, over: int, under: int | None, weights: Weights) -> int:
        """For a face-up piece on another, or at the foot of a pile. These two are codes."""
        if under is None:
            return weights.footing * (self._last - self.order[index_of(over)]) // 4
        if under & DOWN:
            return weights.on_face_down
        pair = index_of(over), index_of(under)
        cost = weights.unlinked * (self.links is not None and pair not in self.links)
        return cost + weights.loose * (pair not in self.builds)

    def clash_count(self, piles: tuple[Pile, ...]) -> int:
        """Among the face-up pieces."""
        count = 0
        for goal, clashing in self.clashes:
            for group in goal.groups:
                lying = [code for zone in group for code in piles[zone]]
                if goal.along:
                    pairs = (pair for pair in pairwise(lying) if not (pair[0] | pair[1]) & DOWN)
                    count += sum(
                        [(index_of(over), index_of(under)) in clashing for under, over in pairs]
                    )
                else:
                    alike = Counter([index_of(code) for code in lying if not code & DOWN])
                    met = clashing.intersection(product(alike, alike))
                    count += sum([alike[a] * (alike[b] - (a == b)) for a, b in met])
        return count

    def unmet_count(self, position: Position) -> int:
        """How many wishes fail. One about every place of some zones counts for each place."""
        count = 0
        for wish in self.wishes:
            # A game may never get to ask this, and an estimate can afford to be wrong.
            with suppress(PluginError):
                count += self._distance.failures(wish, position)
        return count

    def _landings(self, shifts: list[MoveKind], zones: set[int]) -> set[tuple[int, int]]:
        """Each piece and what it may land on in some zones."""
        found, pairs = set[tuple[int, int]](), self._pairs
        for kind in shifts if len(self._pieces) <= MOST_PAIRED else ():
            for taken in {pairs.taken(zone) for zone in zones & set(kind.targets)}:
                self._asked += len(taken) ** 2 * len(kind.rules)
                unders = taken if self._asked <= _MOST_ASKED else ()
                found |= _indexed((p, on) for on in unders for p in pairs.landing(kind, on, taken))
        return found

    def _links(self, shifts: list[MoveKind]) -> set[tuple[int, int]] | None:
        carrying = [kind for kind in shifts if kind.runs and self.stacks & set(kind.targets)]
        pairs = self._pairs
        links = self.builds & _indexed(
            (piece, under)
            for kind in carrying
            for under in {code_of(under) for _, under in self.builds}
            for piece in pairs.linking(kind, under, pairs.all)
        )
        return links if carrying and links != self.builds else None

    def _order(self, landings: set[tuple[int, int]]) -> list[int]:
        order = dict.fromkeys(set(self._pieces) - {piece for piece, _ in landings}, 0)
        while later := {p: order[on] + 1 for p, on in landings if on in order and p not in order}:
            order |= later
        return [order.get(piece, 0) for piece in self._pieces]

    def _remoteness(self, book: Rulebook) -> dict[int, int]:
        """Pieces left at the rim of a board have nothing to jump, so they should go first."""
        board = {zone for kind in book.moves if _captures(kind) for zone in kind.sources}
        at = {n: complex(z.column or 0, z.row or 0) for n, z in enumerate(self._table.zones)}
        aim = self.wanted_filled & board or board
        middle = sum(at[zone] for zone in aim) / max(1, len(aim))
        return {zone: min(50, round(abs(at[zone] - middle) ** 2)) for zone in board}


def _indexed(pairs: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
    return {(index_of(one), index_of(other)) for one, other in pairs}


def _captures(kind: MoveKind) -> bool:
    return kind.over is not None and len(kind.effects) > 1


class Estimate:
    """A position's cost. A blind estimate does not depend on which pieces are face down."""

    def __init__(self, heuristic: Heuristic, weights: Weights, *, blind: bool) -> None:
        self._heuristic, self._weights, self._blind = heuristic, weights, blind
        self._piles: Cache[int] = Cache()

    def __call__(self, position: Position) -> int:
        cost = self._weights.clash * self._heuristic.clash_count(position.piles)
        cost += self._weights.astray * self._heuristic.unmet_count(position)
        points = max(-MOST_POINTS, min(position.score, MOST_POINTS))
        cost += self._weights.point * self._heuristic.sign * points
        for stake in self._heuristic.stakes:
            cost += self._weights.stake * stake_cost(stake, position.counters[stake.counter])
        for key in enumerate(position.piles):
            known = self._piles.get(key)
            if known is None:
                known = self._heuristic.pile_cost(*key, self._weights, blind=self._blind)
                self._piles.keep(key, known)
            cost += known
        return cost
