"""Looks ahead in the kernels, as far as the next thing to be learned.

It is given only determinisations and practice deals, so it sees no more than a person does.
"""

import ctypes
from collections.abc import Set

from tablegame.solver.heuristics.encoding import set_costs
from tablegame.solver.heuristics.heuristic import Heuristic, Weights
from tablegame.solver.native.runtime.arrays import blank_row, fill
from tablegame.solver.native.runtime.calls import NeedsEngineError, run
from tablegame.solver.native.structs.beam import VARIETY, Lesson
from tablegame.solver.native.structs.search import MOST_STORED, Node, Search
from tablegame.solver.native.tables.encoding import encode, load
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.results import Limits
from tablegame.solver.search.beam import Beam
from tablegame.table.position import Position

_PATIENCE, _LONGEST = 4, 300
_SLICE = 2000
_LOSS, _FINISH, _DRAW, _MOVE = 200, 100, 400, 2
_OF_POINTS = Weights._make([0] * len(Weights._fields))._replace(point=1, stake=1, prospect=2)
"""With these, to play a piece at its usual price changes nothing. Practice teaches the rest."""


class Scout:
    def __init__(self, tables: Tables, heuristic: Heuristic, *, learns: bool) -> None:
        self.tables, self.game = tables, encode(tables, heuristic.aims.wishes)
        weights = _OF_POINTS if learns else Weights()
        set_costs(self.game, tables.piece_bytes, heuristic, weights, blind=not learns)
        self._beam = Beam(tables, self.game)
        self.look = look = self._beam.look
        look.blind, look.patience, look.loss, look.finish = True, _PATIENCE, _LOSS, _FINISH
        if not learns:
            look.draw_toll, look.move_toll, look.loss = _DRAW, _MOVE, _LOSS + _DRAW
        size = MOST_STORED + 8 * self.game.counter_count
        self._start = Search(nodes=blank_row(Node, 1), store=blank_row(ctypes.c_uint8, size))

    def prepare(self, width: int, unknown: Set[int], last_resorts: Set[int] = frozenset()) -> None:
        """What it finds after this does not depend on what it did before."""
        look = self.look
        self._beam.widen(width, _LONGEST)
        look.salt = look.states = 0
        look.last_resorts = sum(1 << kind for kind in last_resorts)
        fill(look.unknown, (zone in unknown for zone in range(self.game.zone_count)))

    def ways(self, world: Position, limits: Limits, most: int) -> list[list[int]]:
        """The best first."""
        look, ways = self.look, self._beam.lines(world, limits, most)
        if not ways:
            look.variety, met = VARIETY, look.states
            ways = self._beam.lines(world, limits, most)
            look.variety, look.states = 0, look.states + met
        return ways

    def play(self, deal: Position, lesson: Lesson, limits: Limits) -> int | None:
        """The value of the end of a whole game; None if it is cut short."""
        load(self.game, self.tables.piece_bytes, deal)
        lesson.count, self.look.over = 0, False
        while not limits.reached():
            value = run("play_ahead", self.game, self.look, lesson, self._start, _SLICE)
            if self.game.trouble:
                raise NeedsEngineError
            if self.look.over:
                return value
        return None
