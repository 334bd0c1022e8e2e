"""Searches a game whose runs stay whole: depth first, in turns with a relaxed game."""

from functools import cached_property

from tablegame.analysis.obstacles import ObstacleError
from tablegame.solver.native.runtime.jobs import Job, NeedsEngineError
from tablegame.solver.native.structs import tasks
from tablegame.solver.native.structs.layout import UNLIMITED
from tablegame.solver.native.tables.encoding import encode, load
from tablegame.solver.pruning.shape import need
from tablegame.solver.results import Finding, Limits, Line
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.solver.search.exploration import Ground
from tablegame.solver.strategies.whole_runs.proof import encode_sets
from tablegame.table.position import DOWN, Position

_SLICE = 100_000
_FIRST_TURN, _LONGEST_TURN = 10_000, 500_000
_SCOUTS_STEP = 25
"""The depth-first search meets so many positions for each of the best-first one's."""
_TABLE = 1 << 12


class SetRun:
    """One depth-first search, which can be put aside and taken up again."""

    def __init__(self, ground: Ground) -> None:
        if ground.pruning is None:
            raise ObstacleError("the game has another shape")
        self._ground, self.sets = ground, encode_sets(ground.pruning)
        self._game = encode(ground.tables)
        ground.pruning.mark_piles(self._game)
        self.job = Job(ground.run, game=self._game, sets=self.sets, trail=ground.lines.trail)
        self.outcome = tasks.ENDED

    def begin(self, position: Position, *, relaxed: bool = False, table: int = _TABLE) -> None:
        sets, self._start = self.sets, position
        sets.open_talon = relaxed or (sets.cycles and sets.share == 1)
        load(self._game, self._ground.tables.piece_bytes, position)
        self.job.start_table(table)
        self.job.do(tasks.BEGIN_SETS)
        need(sets.fits)
        self.outcome = tasks.GOING

    def advance(self, limits: Limits, states: int) -> None:
        end = self.sets.states + states
        while self.outcome == tasks.GOING and self.sets.states < end and not limits.reached():
            amount = min(_SLICE, end - self.sets.states)
            self.outcome = self.job.search(tasks.SEARCH_SETS, amount, limits, limits.memory // 3)

    @property
    def won(self) -> bool:
        return bool(self.sets.stances[self.sets.depth].home == self.sets.everything)

    @property
    def lost(self) -> bool:
        return self.outcome == tasks.ENDED and not (self.won or self.sets.dropped)

    def line(self, limits: Limits, surveyed: int = 0) -> Line:
        def trace() -> None:
            load(self._game, self._ground.tables.piece_bytes, self._start)
            self.job.do(tasks.TRACE_SETS, surveyed)

        return self._ground.lines.traced(self._start, trace, limits)


class SetSearch:
    """Raises ObstacleError for any other game."""

    def __init__(self, best_first: BestFirstSearch) -> None:
        self._best_first, self._ground = best_first, best_first.ground
        ground = self._ground
        self.main = SetRun(ground)
        turned_up = {zone for step in ground.tables.steps for zone in step.shape.targets}
        assert ground.pruning
        self._shape, self._turns_up = ground.pruning, ground.pruning.places <= turned_up
        used = self._shape.places | self._shape.homes
        used |= {z for t in self._shape.draws for z in (*t.shape.sources, *t.shape.targets)}
        self._unused = set(range(len(ground.tables.book.table.zones))) - used

    @cached_property
    def _relaxed(self) -> SetRun:
        return SetRun(self._ground)

    def check(self, position: Position) -> None:
        """Raises ObstacleError for a position that play could not have led to."""
        piles = position.piles
        need(self._shape.has_whole_runs(position) and not any(piles[z] for z in self._unused))
        for pile in filter(None, (piles[zone] for zone in self._shape.places)):
            need(not pile[-1] & DOWN and (self._turns_up or not pile[0] & DOWN))

    def search(self, position: Position, limits: Limits) -> Finding:
        self.check(position)
        self.main.begin(position)
        self.main.advance(limits, min(_FIRST_TURN, limits.most_states))
        if self.main.outcome == tasks.GOING and not limits.reached(self.main.sets.states):
            return self._in_turns(position, limits)
        return self._finding(limits, self.main.sets.states)

    def _finding(self, limits: Limits, states: int) -> Finding:
        line = self.main.line(limits) if self.main.won else None
        if line and line.status != "won":
            raise NeedsEngineError
        return Finding(line, self.main.won or self.main.lost, states)

    def _in_turns(self, position: Position, limits: Limits) -> Finding:
        """Best-first search is slower by far, but not held up by a part of the game with no win."""
        main, relaxed, scout = self.main, self._relaxed, self._best_first.explorations[0]
        own = limits._replace(memory=limits.memory // 3)
        scout.begin(position, own, self._best_first.twins, UNLIMITED, counting=False)
        relaxed.begin(position, relaxed=True)
        turn, states = _FIRST_TURN, main.sets.states
        try:
            while main.outcome == tasks.GOING and not limits.reached(states):
                turn = min(2 * turn, _LONGEST_TURN, limits.most_states - states)
                scout.advance(limits, scout.states + turn // _SCOUTS_STEP)
                relaxed.advance(limits, 0 if main.sets.open_talon else turn // 3)
                main.advance(limits, 0 if scout.search.won or relaxed.lost else turn)
                states = main.sets.states + relaxed.sets.states + scout.states
                if relaxed.lost:
                    return Finding(None, True, states)
                if scout.decided and (scout.search.won or not scout.game.order_mattered):
                    return scout.finding(limits)._replace(states=states)
            return self._finding(limits, states)
        finally:
            scout.release()
            for run in (main, relaxed):
                run.job.start_table(_TABLE)
