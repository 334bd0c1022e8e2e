"""Runs beam searches, each as wide as its turn allows."""

from tablegame.solver.heuristics.heuristic import SEARCHING, Weights
from tablegame.solver.results import Limits
from tablegame.solver.search.beam import LONGEST, PATIENCE, Beam
from tablegame.table.position import Position

_NOTHING = Weights._make([0] * len(Weights._fields))
OUTLOOKS = (
    Weights(astray=4, undrawn=4, wasted=4, parked=0, point=4, prospect=6),
    SEARCHING,
    _NOTHING._replace(point=4, prospect=8),
)
"""Weights for games in which both points and progress matter; mostly progress; only points."""


class BeamSearches:
    def __init__(self, beam: Beam, position: Position, limits: Limits) -> None:
        self._beam, self._position, beam.look.salt = beam, position, limits.member
        self._depth, self.states_each = LONGEST, 0
        self.saw_all = False

    def turn(self, work: int, limits: Limits) -> tuple[list[int], int]:
        """A line, if it finds one, and the positions that it met. The first has a width of 2."""
        beam, look = self._beam, self._beam.look
        width = max(1, work // self.states_each) if self.states_each else 2
        beam.widen(min(width, beam.widest(limits.memory, self._depth)), self._depth)
        lines = beam.lines(self._position, limits)
        self._depth = min(LONGEST, 2 * look.depth + PATIENCE)
        self.states_each = max(1, look.states // look.width)
        self.saw_all = not look.narrow
        beam.widen(1, 1)  # The next search may need the memory.
        return lines[0] if lines else [], 1 + look.states
