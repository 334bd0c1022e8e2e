"""Lists the moves in which a piece goes over one zone to another."""

from collections.abc import Hashable, Iterator
from functools import cached_property

from tablegame.cache import Cache
from tablegame.engine.moves.movers import Pulse
from tablegame.engine.moves.onto import OntoMover
from tablegame.table.position import Move, Position

Line = tuple[int, int, int, int | None]
"""A source, the zone that is jumped, a target, and the height at which that is full."""


class JumpMover(OntoMover):
    def offered(self, position: Position, pulse: Pulse) -> Iterator[Move]:
        context, piles, known = self.judge.context.of(position), position.piles, self._known
        routes = self.uncovered(position) if self.coverable else None
        for source, over, target, full in self._lines:
            if len(piles[target]) == full or not (piles[source] and piles[over]):
                continue
            if routes is not None and target not in routes.get(source, ()):
                continue
            key = (context, source, target, piles[source], piles[over][-1], piles[target])
            moves = known.get(key)
            if moves is None:
                moves = known.keep(key, self._jumps(position, context, source, target))
            yield from moves
            pulse(len(moves))

    @cached_property
    def _known(self) -> Cache[list[Move]]:
        return Cache()

    @cached_property
    def _lines(self) -> list[Line]:
        assert self.kind.over
        over, zones = self.kind.over.table, self.table.zones
        return [
            (source, over[source, end][0], end, zones[end].holds if self._lands_at_once else None)
            for source, targets in self.routes.items()
            for end in targets
        ]

    def _jumps(self, position: Position, context: Hashable, source: int, target: int) -> list[Move]:
        return [
            self._move(source, target, run, verdict)
            for run in self._runs(position, source)
            if not isinstance(verdict := self._land(position, context, source, target, run), str)
        ]
