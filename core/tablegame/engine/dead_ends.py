"""Judges the loss in which no move is left, whichever piece tops a zone."""

from collections.abc import Sequence

from tablegame.engine.moves.movers import Mover, Pulse
from tablegame.ruleset.rulebook import DeadEnd
from tablegame.table.position import Position
from tablegame.table.table import Table


class DeadEndJudge:
    def __init__(self, table: Table, end: DeadEnd, movers: Sequence[Mover]) -> None:
        self.end = end
        ids = sorted(end.pieces.ids) if end.pieces else []
        self._ways_out = [
            (table.piece_codes[id.lower()], movers[kind]) for id in ids for kind in end.kinds
        ]

    def stuck(self, position: Position, pulse: Pulse) -> bool:
        """Given that none of the moves is legal now, whether none would be with another top."""
        zone, ways = self.end.zone, self._ways_out
        if zone is None:
            return True
        piles = list(position.piles)
        under = piles[zone][:-1]
        for way in ways:
            top, mover = way
            piles[zone] = (*under, top)
            if next(mover.moves(position._replace(piles=tuple(piles)), pulse), None):
                # What works now will most likely work after the next move too.
                if way is not ways[0]:
                    self._ways_out = [way, *(other for other in ways if other is not way)]
                return False
        return True
