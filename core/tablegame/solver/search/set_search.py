"""Searches a game whose runs stay whole: depth first, in turns with a relaxed game."""

from functools import cached_property

from tablegame.solver.analysis.shape import OtherShapeError, need
from tablegame.solver.analysis.whole_runs import encode_sets
from tablegame.solver.kernels import tasks
from tablegame.solver.results import Finding, Limits, Line
from tablegame.solver.runtime.jobs import Job, NeedsEngineError
from tablegame.solver.search.exploration import Ground
from tablegame.solver.tabulate.encoding import encode, load
from tablegame.table.position import DOWN, Position

_SLICE = 100_000
_FIRST_TURN = 2000
_TABLE = 1 << 12


class SetRun:
    """One depth-first search, which can be put aside and taken up again."""

    def __init__(self, ground: Ground) -> None:
        if ground.pruning is None:
            raise OtherShapeError
        self._ground, self.sets = ground, encode_sets(ground.pruning)
        self._game = encode(ground.tables)
        ground.pruning.mark_piles(self._game)
        self.job = Job(ground.run, game=self._game, sets=self.sets, trail=ground.lines.trail)
        self.outcome = tasks.ENDED

    def begin(self, position: Position, *, relaxed: bool = False, dice: int = 0, table: int = _TABLE) -> None:
        sets, self._start = self.sets, position
        sets.open_talon, sets.dice = relaxed or (sets.cycles and sets.share == 1), dice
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
    """Raises OtherShapeError for any other game."""

    def __init__(self, ground: Ground) -> None:
        self._ground, self.main = ground, SetRun(ground)
        turned_up = {zone for step in ground.tables.steps for zone in step.shape.targets}
        assert ground.pruning
        self._shape, self._turns_up = ground.pruning, ground.pruning.places <= turned_up
        used = self._shape.places | self._shape.homes
        used |= {z for t in self._shape.draws for z in (*t.shape.sources, *t.shape.targets)}
        self._unused = set(range(len(ground.tables.book.table.zones))) - used

    @cached_property
    def _relaxed(self) -> SetRun:
        return SetRun(self._ground)

    @cached_property
    def _scout(self) -> SetRun:
        return SetRun(self._ground)

    def check(self, position: Position) -> None:
        """Raises OtherShapeError for a position that play could not have led to."""
        piles = position.piles
        need(self._shape.has_whole_runs(position) and not any(piles[z] for z in self._unused))
        for pile in filter(None, (piles[zone] for zone in self._shape.places)):
            need(not pile[-1] & DOWN and (self._turns_up or not pile[0] & DOWN))

    def search(self, position: Position, limits: Limits) -> Finding:
        self.check(position)
        main, turn, states, rounds = self.main, _FIRST_TURN, 0, 0
        main.begin(position)
        runs = [main]
        while True:
            for run in runs:
                before = run.sets.states
                run.advance(limits, min(turn, limits.most_states - states))
                states += run.sets.states - before
                if run.lost:
                    return Finding(None, True, states)
                if run.won and run.sets.open_talon == main.sets.open_talon:
                    line = run.line(limits)
                    if line.status != "won":
                        raise NeedsEngineError
                    return Finding(line, True, states)
            if limits.reached(states) or main.outcome != tasks.GOING:
                return Finding(None, False, states)
            if rounds == 0:
                runs.append(self._scout)
                if not main.sets.open_talon:
                    self._relaxed.begin(position, relaxed=True)
                    runs.append(self._relaxed)
            rounds += 1
            # A fresh start in another order gets out of a large part of the game that has no win.
            self._scout.begin(position, dice=2 * rounds + 1)
            turn = _FIRST_TURN * (1 + rounds // 2)
