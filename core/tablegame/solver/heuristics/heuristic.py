"""Estimates how far a position is from the goal, from nothing but the ruleset's shape."""

from collections import Counter
from collections.abc import Set
from contextlib import suppress
from itertools import pairwise, product
from typing import NamedTuple

from tablegame.analysis.aims import MOST_PAIRED
from tablegame.analysis.distance import Distance
from tablegame.analysis.facts import facts
from tablegame.cache import Cache
from tablegame.errors import PluginError
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.heuristics.prospects import prospects
from tablegame.solver.heuristics.spending import spending
from tablegame.solver.heuristics.stakes import stake_cost, stakes
from tablegame.solver.native.structs.layout import MOST_POINTS
from tablegame.table.position import DOWN, Pile, Position, unflagged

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
    """In halves: each point by which an astray piece is likely to make it, or a stake, worse."""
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
    """Pieces are codes without flags."""

    def __init__(self, written: Rulebook) -> None:
        known = facts(written)
        book, roles = known.book, known.roles
        self.aims, self.roles, self._pairs = known.aims, roles, known.pairs
        self._asked, self._distance = 0, Distance(book)
        self.stakes, self.spending = tuple(stakes(book)), spending(book)
        self.foundations = roles.foundations & roles.resting
        """Those that a player lays pieces on."""
        self.builds = self._landings(roles.tableau)
        self.links = self._links()
        """Those of `builds` that can then move together, if not all can."""
        self.sign = book.score.in_points * (-1 if book.score.higher else 1)
        self._prospects = prospects(book, self.sign, self.stakes)
        self.foundation_pairs = self._landings(self.foundations)
        self.order = self._order()
        """How many pieces must go home before each."""
        self.last = max(self.order.values(), default=0)
        self.remoteness = self._remoteness(book)

    def piece_cost(self, zone: int, code: int, weights: Weights, *, blind: bool) -> int:
        roles, strays, down = self.roles, self.aims.astray[zone], code & DOWN
        astray = bool(strays) if down and blind else unflagged(code) in strays
        to_come = astray * (0 if down and blind else self._prospects.get(unflagged(code), 0))
        away = weights.undrawn if zone in roles.stocks else weights.astray
        return (
            weights.prospect * to_come // 2
            + astray * (weights.wasted if zone in roles.wastes else away)
            + (weights.hidden if down and zone in roles.tableau else 0)
            + weights.reserved * (zone in roles.reserves)
            + weights.parked * (zone in roles.cells)
            + _STRANDED * (astray and zone in roles.traps and not (down and blind))
            + weights.stocked * (zone in roles.supplies)
            + weights.remote * self.remoteness.get(zone, 0)
        )

    def height_cost(self, zone: int, height: int, weights: Weights) -> int:
        wanted = self.aims.heights.get(zone)
        lacking = min(abs(height - each) for each in wanted) if wanted else 0
        lacking += not height and zone in self.aims.filled
        filled = weights.filled * (height > 0 and zone in self.roles.tableau)
        return weights.astray * lacking + filled

    def pile_cost(self, zone: int, pile: Pile, weights: Weights, *, blind: bool) -> int:
        cost = self.height_cost(zone, len(pile), weights)
        cost += sum([self.piece_cost(zone, code, weights, blind=blind) for code in pile])
        if zone not in self.roles.tableau:
            return cost
        soonest = len(self.order)
        for code in pile:
            if not (blind and code & DOWN):
                cost += weights.blocking * (self.order[unflagged(code)] > soonest)
                soonest = min(soonest, self.order[unflagged(code)])
        for under, over in zip((None, *pile), pile, strict=False):
            if not over & DOWN:
                cost += self.contact_cost(over, under, weights)
        return cost

    def contact_cost(self, over: int, under: int | None, weights: Weights) -> int:
        """For a face-up piece on another, or at the foot of a pile."""
        if under is None:
            return weights.footing * (self.last - self.order[unflagged(over)]) // 4
        if under & DOWN:
            return weights.on_face_down
        pair = unflagged(over), unflagged(under)
        cost = weights.unlinked * (self.links is not None and pair not in self.links)
        return cost + weights.loose * (pair not in self.builds)

    def clash_count(self, piles: tuple[Pile, ...]) -> int:
        """Among the face-up pieces."""
        count = 0
        for goal, clashing in self.aims.clashes:
            for group in goal.groups:
                lying = [code for zone in group for code in piles[zone]]
                if goal.along:
                    pairs = (pair for pair in pairwise(lying) if not (pair[0] | pair[1]) & DOWN)
                    count += sum([(unflagged(b), unflagged(a)) in clashing for a, b in pairs])
                else:
                    alike = Counter([unflagged(code) for code in lying if not code & DOWN])
                    met = clashing.intersection(product(alike, alike))
                    count += sum([alike[a] * (alike[b] - (a == b)) for a, b in met])
        return count

    def unmet_count(self, position: Position) -> int:
        """How many wishes fail. One about every place of some zones counts for each place."""
        count = 0
        for wish in self.aims.wishes:
            # A game may never get to ask this, and an estimate can afford to be wrong.
            with suppress(PluginError):
                count += self._distance.failures(wish, position)
        return count

    def _landings(self, zones: Set[int]) -> set[tuple[int, int]]:
        """Each piece and what it may land on in some zones."""
        found, pairs = set[tuple[int, int]](), self._pairs
        for kind in self.roles.shifts if len(pairs.all) <= MOST_PAIRED else ():
            for taken in {pairs.taken(zone) for zone in zones & set(kind.targets)}:
                self._asked += len(taken) ** 2 * len(kind.rules)
                unders = taken if self._asked <= _MOST_ASKED else ()
                found.update((p, on) for on in unders for p in pairs.landing(kind, on, taken))
        return found

    def _links(self) -> set[tuple[int, int]] | None:
        roles, pairs = self.roles, self._pairs
        carrying = [kind for kind in roles.shifts if kind.runs and roles.tableau & {*kind.targets}]
        links = {
            (piece, under)
            for piece, under in self.builds
            if any(piece in pairs.linking(kind, under, pairs.all) for kind in carrying)
        }
        return links if carrying and links != self.builds else None

    def _order(self) -> dict[int, int]:
        pieces, landings = self._pairs.all, self.foundation_pairs
        order = dict.fromkeys(pieces - {piece for piece, _ in landings}, 0)
        while later := {p: order[on] + 1 for p, on in landings if on in order and p not in order}:
            order |= later
        return dict.fromkeys(pieces, 0) | order

    def _remoteness(self, book: Rulebook) -> dict[int, int]:
        """Pieces left at the rim of a board have nothing to jump, so they should go first."""
        captures = (kind for kind in book.moves if kind.over and len(kind.effects) > 1)
        board = {zone for kind in captures for zone in kind.sources}
        at = {n: complex(z.column or 0, z.row or 0) for n, z in enumerate(book.table.zones)}
        aim = self.aims.filled & board or board
        middle = sum(at[zone] for zone in aim) / max(1, len(aim))
        return {zone: min(50, round(abs(at[zone] - middle) ** 2)) for zone in board}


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
