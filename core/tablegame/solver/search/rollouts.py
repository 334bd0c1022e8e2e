"""Runs the nested rollouts. They go on from one turn to the next."""

import ctypes
from math import exp

from tablegame.solver.native.runtime.arrays import fill, long_row, read, zeroes
from tablegame.solver.native.runtime.calls import NeedsEngineError, run
from tablegame.solver.native.structs.layout import Game
from tablegame.solver.native.structs.rollouts import LEANING, NUDGE, Rollouts
from tablegame.solver.native.structs.search import GOING, MOST_STORED, MoveList, Node, Search
from tablegame.solver.native.tables.encoding import load
from tablegame.solver.native.tables.programs import BOUNDLESS, bounded
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.results import Limits
from tablegame.table.position import Position

_SLICE = 10_000
_ODDS_BEHIND = [round((1 << 20) * exp(-n / NUDGE)) for n in range(LEANING)]


class RolloutSearch:
    def __init__(self, tables: Tables, game: Game, position: Position, limits: Limits) -> None:
        self._game, self._rollouts = game, Rollouts(dice=limits.member << 40)
        load(game, tables.piece_bytes, position)
        self._search = Search(
            nodes=zeroes(Node, 1),
            store=zeroes(ctypes.c_uint8, 8 * game.counter_count + MOST_STORED),
            first_win=limits.first_win,
            sign=tables.scoring.sign,
            perfect=bounded(tables.scoring.perfect, BOUNDLESS),
        )
        fill(self._rollouts.odds_behind, _ODDS_BEHIND)
        run("begin_rollouts", game, self._search, self._rollouts)

    def start_from(self, moves: list[int]) -> None:
        self._rollouts.guide = MoveList(long_row(moves), length=len(moves))

    def turn(self, work: int, limits: Limits) -> tuple[list[int], int]:
        """Its best line so far, and the positions that this turn met."""
        rollouts = self._rollouts
        rollouts.states = 0
        while rollouts.states < work and not limits.reached():
            if run("run_rollouts", self._game, self._search, rollouts, work, _SLICE) != GOING:
                break
        if self._game.trouble:
            raise NeedsEngineError
        return read(rollouts.best.moves, rollouts.best.length), rollouts.states
