"""Sets up and runs the rollouts that look for a good score in points."""

import ctypes
from math import exp

from tablegame.engine.referee import Referee
from tablegame.solver.heuristics.encoding import set_costs
from tablegame.solver.heuristics.heuristic import SEARCHING, Heuristic
from tablegame.solver.native.runtime.arrays import fill, zeroes
from tablegame.solver.native.runtime.jobs import STATUSES, Job, NeedsEngineError
from tablegame.solver.native.runtime.library import Run
from tablegame.solver.native.structs import layout, tasks
from tablegame.solver.native.tables.encoding import encode, load
from tablegame.solver.native.tables.programs import BOUNDLESS, bounded
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.results import Finding, Limits
from tablegame.solver.search.replay import Replay, meant
from tablegame.table.position import Position

_SLICE = 10_000
_ROUNDS = 80
"""At each level."""


class RolloutSearch:
    def __init__(self, run: Run, referee: Referee, tables: Tables, heuristic: Heuristic) -> None:
        self._run, self._referee, self._tables = run, referee, tables
        self._game = encode(tables, heuristic.wishes)
        set_costs(self._game, tables.piece_bytes, heuristic, SEARCHING, blind=False)

    def search(self, position: Position, limits: Limits) -> Finding:
        game, scoring = self._game, self._tables.scoring
        load(game, self._tables.piece_bytes, position)
        search = tasks.Search(
            nodes=zeroes(tasks.Node, 1),
            store=zeroes(ctypes.c_uint8, 8 * game.counter_count + tasks.MOST_STORED),
            first_win=limits.first_win,
            sign=scoring.sign,
            perfect=bounded(scoring.perfect, BOUNDLESS),
        )
        rollouts = tasks.Rollouts(rounds=_ROUNDS)
        behind = range(tasks.LEANING)
        fill(rollouts.odds_behind, (round((1 << 20) * exp(-n / tasks.NUDGE)) for n in behind))
        job = Job(self._run, game=game, search=search, rollouts=rollouts)
        job.do(tasks.BEGIN_ROLLOUTS)
        amount = limits.slice(_SLICE)
        while job.do(tasks.ROLL_OUT, amount) == tasks.GOING and not limits.reached(rollouts.states):
            pass
        best, replay = rollouts.best, Replay(self._referee, position)
        for turn in range(best.length):
            replay.follow(meant(self._referee.book, replay.position, best.moves[turn]))
        line, ended = replay.line, best.status in (layout.WON, layout.FINISHED)
        if game.trouble or line.status != STATUSES[best.status]:
            raise NeedsEngineError
        return Finding(line if ended else None, False, rollouts.states)
