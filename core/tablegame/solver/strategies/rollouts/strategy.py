"""For Poker Squares: runs the rollouts that look for a good score from groups of pieces."""

import ctypes
from functools import cached_property, partial
from math import exp

from tablegame.analysis.obstacles import need
from tablegame.solver.heuristics.encoding import set_costs
from tablegame.solver.heuristics.heuristic import SEARCHING
from tablegame.solver.native.runtime.arrays import fill, zeroes
from tablegame.solver.native.runtime.calls import (
    STATUSES,
    NeedsEngineError,
    run,
)
from tablegame.solver.native.structs import layout
from tablegame.solver.native.structs.search import GOING, MOST_STORED, Node, Search
from tablegame.solver.native.tables.encoding import encode, load
from tablegame.solver.native.tables.programs import BOUNDLESS, bounded
from tablegame.solver.results import Finding, Limits
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.solver.search.replay import Replay, meant
from tablegame.solver.strategies import Strategy
from tablegame.solver.strategies.rollouts.structs import LEANING, NUDGE, Rollouts
from tablegame.table.position import Position

_SLICE = 10_000


class RolloutSearch(Strategy):
    name = "rollouts"

    def __init__(self, best_first: BestFirstSearch) -> None:
        super().__init__(best_first)
        need(self.tables.book.score.groups, "no points come from groups of pieces", "score")

    @cached_property
    def _game(self) -> layout.Game:
        game = encode(self.tables, self.ground.heuristic.aims.wishes)
        set_costs(game, self.tables.piece_bytes, self.ground.heuristic, SEARCHING, blind=False)
        return game

    def search(self, position: Position, limits: Limits) -> Finding:
        # A group pays when it is nearly complete, too late to guide best-first in a large game.
        found = self.best_first.search(position, limits.share(0.2))
        if found.complete or (limits.stop and limits.stop.is_set()):
            return found
        return found.joined(self._roll_out(position, limits), self.tables.scoring.sign)

    def _roll_out(self, position: Position, limits: Limits) -> Finding:
        game, scoring = self._game, self.tables.scoring
        load(game, self.tables.piece_bytes, position)
        search = Search(
            nodes=zeroes(Node, 1),
            store=zeroes(ctypes.c_uint8, 8 * game.counter_count + MOST_STORED),
            first_win=limits.first_win,
            sign=scoring.sign,
            perfect=bounded(scoring.perfect, BOUNDLESS),
        )
        rollouts = Rollouts()
        behind = range(LEANING)
        fill(rollouts.odds_behind, (round((1 << 20) * exp(-n / NUDGE)) for n in behind))
        run("begin_rollouts", game, search, rollouts)
        step = partial(run, "run_rollouts", game, search, rollouts, limits.slice(_SLICE))
        while step() == GOING and not limits.reached(rollouts.states):
            pass
        best, replay = rollouts.best, Replay(self.referee, position)
        for turn in range(best.length):
            replay.follow(meant(self.referee.book, replay.position, best.moves[turn]))
        line, ended = replay.line, best.status in (layout.Status.WON, layout.Status.FINISHED)
        if game.trouble or line.status != STATUSES[best.status]:
            raise NeedsEngineError
        return Finding(line if ended else None, False, rollouts.states)
