"""Runs the beam search that suits any game."""

import ctypes

from tablegame.solver.native.runtime.arrays import blank_row, read, zeroes
from tablegame.solver.native.runtime.calls import NeedsEngineError, run
from tablegame.solver.native.structs.beam import ENDS, Candidate, Lookahead, Met
from tablegame.solver.native.structs.layout import Game
from tablegame.solver.native.structs.search import GOING, MOST_STORED, MoveList, Node
from tablegame.solver.native.tables.encoding import load
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.results import Limits
from tablegame.table.position import Position

LONGEST = 10_000
"""Moves in a line."""
PATIENCE = 200
"""Moves without a new lowest cost, after which it gives up."""
_LOSS, _FINISH = 1 << 44, 1 << 40
_SLICE = 10_000
_MOST_NODES, _MET_FOR_EACH = 1 << 30, 16


class Beam:
    """It looks through a game that has its costs, and changes that game's keys."""

    def __init__(self, tables: Tables, game: Game) -> None:
        self._tables, self.game = tables, game
        self.look = Lookahead(end_room=1, line=MoveList(blank_row(ctypes.c_int64, LONGEST)))
        self.look.line.room = LONGEST
        self.look.patience, self.look.loss, self.look.finish = PATIENCE, _LOSS, _FINISH
        book = tables.book
        self._stored = len(book.table.zones) + tables.piece_bytes.piece_count
        self._stored += 8 * game.counter_count
        scored = {zone for goal in book.score.groups for group in goal.groups for zone in group}
        for zone in set(range(game.zone_count)) - tables.facts.roles.left - scored:
            # The order of pieces that are out of play seldom matters, and a beam may be wrong.
            pile = game.piles[zone]
            pile.sink = pile.height_matters = pile.holds != 1

    def widest(self, memory: int, depth: int) -> int:
        each = 2 * self._stored + ctypes.sizeof(Candidate) + 2 * _MET_FOR_EACH * ctypes.sizeof(Met)
        return max(1, min(memory, 1 << 30) // (each + depth * ctypes.sizeof(Node)))

    def widen(self, width: int, depth: int = LONGEST) -> None:
        look, search = self.look, self.look.search
        look.width, look.heap = width, zeroes(Candidate, width)
        look.met_mask = (1 << max(12, (_MET_FOR_EACH * width).bit_length())) - 1
        look.met = zeroes(Met, look.met_mask + 1)
        search.node_room = min(width * depth + 1, _MOST_NODES)
        search.nodes = zeroes(Node, search.node_room)
        search.store_room = 2 * (width * self._stored + MOST_STORED)
        search.store = zeroes(ctypes.c_uint8, search.store_room)

    def lines(self, position: Position, limits: Limits, most: int = 1) -> list[list[int]]:
        """The best, to ends that differ. `look.states` then says how many positions it met."""
        game, look = self.game, self.look
        load(game, self._tables.piece_bytes, position)
        look.states, look.end_room = 0, min(most, ENDS)
        run("begin_lookahead", game, look)
        while not limits.reached(look.states):
            if run("run_lookahead", game, look, limits.most_states, _SLICE) != GOING:
                break
        if game.trouble:
            raise NeedsEngineError
        look.end_room, lines = 1, []
        for number in range(look.end_count):
            run("trace_end", look, number)
            lines.append(read(look.line.moves, look.line.length))
        return lines
