"""A game of pairs is lost if the pieces of one family could not leave even if all others were gone.

A family is a piece, its partners, theirs and so on. Let each pair leave for good, and call the
piles of `pairing.py` heaps. A piece in a heap leaves only after those above it, those in the heaps
that cover it, and so on. The moves that a real line makes with one family keep to that order, and
use up their pieces. So if no order of pairs clears the family from the heaps, no line does.
"""

from functools import cache

from tablegame.analysis.obstacles import need
from tablegame.solver.native.runtime.arrays import read
from tablegame.solver.native.structs.layout import DOWN, NONE
from tablegame.solver.native.structs.pruning import Pairing
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning.plainness import need_of_move
from tablegame.solver.pruning.used_up import lasting
from tablegame.table.position import Position

_LARGEST = 12
"""A larger family has too many ways to leave."""
_Lying = tuple[int, int, int]
"""A zone, a place in it, and the byte of the piece there."""


class Matching:
    """Raises ObstacleError unless the proof holds."""

    def __init__(self, tables: Tables, pairing: Pairing) -> None:
        self._tables, self._pairing = tables, pairing
        self._heaps = set(read(pairing.heaps.zones, pairing.heaps.zone_count))
        self._zones = self._heaps | set(read(pairing.loose.zones, pairing.loose.zone_count))
        need(len(lasting(tables)) == len(tables.kinds), "some move can be used up", "moves")
        self._partners: list[set[int]] = [set() for _ in range(DOWN)]
        for table in (each for each in tables.kinds if each.kind.choice == "meet"):
            kind = table.kind
            gone = [self._zones.isdisjoint(put.to.zones) for put in kind.puts.values()]
            need_of_move(kind, gone == [True, True], "does not take both pieces away for good")
            for piece, other in (pair for pair in table.tests.allowed if NONE not in pair):
                self._partners[piece].add(other)
                self._partners[other].add(piece)

    def is_lost(self, position: Position) -> bool:
        byte_of, piles = self._tables.piece_bytes.of, position.piles
        left = [(z, at, byte_of[c] & ~DOWN) for z in self._zones for at, c in enumerate(piles[z])]
        while left:
            family, more = set[int](), {left[0][2]}
            while more:
                family |= more
                more = {other for piece in more for other in self._partners[piece]} - family
            members = [each for each in left if each[2] in family]
            left = [each for each in left if each[2] not in family]
            if len(members) <= _LARGEST and not self._can_leave(members, position):
                return True
        return False

    def _can_leave(self, members: list[_Lying], position: Position) -> bool:
        """Sets of the members are bits."""
        pairing, before, needed = self._pairing, [], 0
        for number, (zone, at, piece) in enumerate(members):
            over = self._over(zone, position)
            above = (z in over or (z == zone and there > at) for z, there, _ in members)
            before.append(sum(each << n for n, each in enumerate(above)) * (zone in self._heaps))
            needed |= (zone in self._heaps and not pairing.may_stay[DOWN * zone + piece]) << number

        @cache
        def clears(left: int) -> bool:
            lying = ((n, each[2]) for n, each in enumerate(members) if left >> n & 1)
            free = [(1 << n, piece) for n, piece in lying if not left & before[n]]
            takes = {bit for bit, piece in free if pairing.alone[piece]}
            takes |= {a | b for a, p in free for b, o in free if a < b and o in self._partners[p]}
            return not left & needed or any(clears(left ^ each) for each in takes)

        return clears((1 << len(members)) - 1)

    def _over(self, zone: int, position: Position) -> set[int]:
        """The heaps that must be cleared before a zone is uncovered."""
        covers, found, more = self._tables.book.table.covers, set[int](), {zone}
        while more and self._pairing.covering:
            more = {c for z in more for c in covers[z] if c in self._heaps and position.piles[c]}
            more -= found
            found |= more
        return found
