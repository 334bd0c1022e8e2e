"""A second bound for the games of `score_bound.py`: a piece that can't go home needs a pile.

A *sink* is a zone that pieces enter and never leave, and a *phase* is the piece that the draws
show. In the relaxed game a piece is *freed* at the first time that it is on top and could move.
It then *waits*, covering nothing, until it could land on some piece that could be in a sink by
then. Until it is freed it is *stuck*.

It is checked that a piece takes another on it only in a phase in which it could move itself. So
nothing has landed on a stuck piece of the deck, or on a pile whose present top is still stuck.
While any piece waits, it therefore fills one more pile, unless some pile is only partly dug.

Suppose that a real line is the first to deal some piece. Up to then, all that is stuck in the
relaxed game is where it was in the real one, and all that waits is still on a pile. Those fill
every pile, so the real line had none to deal to. It is thus never ahead.
"""

from collections.abc import Iterable, Iterator, Sequence

from tablegame.analysis.obstacles import need
from tablegame.form.conditions import Watch
from tablegame.solver.native.runtime.arrays import blank_row, byte_row, fill
from tablegame.solver.native.structs.layout import DOWN, NONE
from tablegame.solver.native.structs.pruning import CLASSES, Crowding, Phase
from tablegame.solver.native.tables.tables import KindTable, Tables
from tablegame.solver.pruning.plainness import (
    need_of_move,
    need_of_zones,
)
from tablegame.table import position as positions


class Crowder:
    """Raises ObstacleError unless every condition of the proof holds."""

    def __init__(
        self, tables: Tables, shifts: list[KindTable], zones: list[int], watch: Watch
    ) -> None:
        """`zones` are the piles and the deck."""
        self._watch, piece_bytes = watch, tables.piece_bytes
        self._sinks = sorted({z for table in shifts for z in table.shape.targets} - set(zones))
        self._in_sight = {z for table in shifts for z in (*table.kind.sources, *self._sinks)}
        need_of_zones(tables, self._in_sight, lambda zone: zone.ordered, "has no top piece")
        need_of_zones(tables, self._in_sight, lambda zone: not zone.face_down, "is face down")
        for table in shifts:
            need_of_move(table.kind, table.reads_other, "ignores the piece that it lands on")
        self._sorts: dict[int, int] = {}
        numbers: dict[int, int] = {}
        for byte in piece_bytes.within([*zones, *self._sinks]):
            number = numbers.setdefault(min(byte, piece_bytes.turned[byte]), len(numbers))
            self._sorts[byte] = self._sorts[piece_bytes.turned[byte]] = number
        self._tops = [*piece_bytes.within(watch.zones), NONE]
        few = len(numbers) <= CLASSES and len(self._tops) <= CLASSES
        need(few, f"over {CLASSES} pieces differ", "pieces")
        self._phases = blank_row(Phase, len(self._tops))
        for phase, top in zip(self._phases, self._tops, strict=True):
            self._describe(phase, top, shifts)
        for phase in self._phases:
            phase.sharing = sum(1 << n for n, p in enumerate(self._phases) if p.bases & phase.bases)

    def crowding(
        self, position: positions.Position, tops: Sequence[int], must_leave: Iterable[int]
    ) -> Crowding:
        """`tops` has the piece that the draws show at each time."""
        piles = (position.piles[zone] for zone in self._in_sight)
        hidden = any(code & positions.DOWN for pile in piles for code in pile)
        need(not hidden, "some pieces in the piles lie face down", "setup")
        crowding = Crowding(phases=self._phases, phase_count=len(self._tops))
        crowding.sink_count, crowding.sinks = len(self._sinks), byte_row(self._sinks)
        fill(crowding.sorts, (self._sorts.get(byte, 0) for byte in range(DOWN)))
        fill(crowding.phase_at, map(self._tops.index, tops))
        crowding.must_leave = self._set(must_leave)
        return crowding

    def _describe(self, phase: Phase, top: int, shifts: list[KindTable]) -> None:
        hosts = 0
        for table in shifts:
            sinks = set(table.shape.targets) & set(self._sinks)
            timed, lands = table.tests.context == self._watch, False
            for seen, piece, other in table.tests.pairs.cells:
                if timed and seen != top:
                    continue
                bit = 1 << self._sorts[piece]
                phase.mobile |= bit
                if other == NONE:
                    phase.founders |= bit * bool(sinks)
                    continue
                if sinks:
                    phase.guests[self._sorts[other]] |= bit
                    lands = True
                if len(sinks) < len(set(table.shape.targets)):
                    hosts |= 1 << self._sorts[other]
            if lands:
                phase.bases |= self._set(self._bases(table, top))
        need(hosts & ~phase.mobile == 0, "a piece can be built on while it can't move", "moves")

    def _bases(self, table: KindTable, top: int) -> Iterator[int]:
        """The bottom pieces of the sinks on which this kind of move may land."""
        checks = [c for c in table.tests.checks if list(c.domains) == [self._watch, "base"]]
        return (base for base in self._sorts if all((top, base) in c.cells for c in checks))

    def _set(self, piece_bytes: Iterable[int]) -> int:
        return sum({1 << self._sorts[byte] for byte in piece_bytes if byte in self._sorts})
