"""One depth-first search over sets, which can be put aside and taken up again."""

from collections.abc import Sequence

from tablegame.analysis.obstacles import need
from tablegame.solver.native.runtime.calls import TranspositionTable, run
from tablegame.solver.native.structs.search import ENDED, GOING
from tablegame.solver.native.tables.encoding import encode, load
from tablegame.solver.pruning.foundation_pruning import FoundationPruning
from tablegame.solver.results import Limits, Line
from tablegame.solver.search.ground import Ground
from tablegame.solver.strategies.whole_runs.proof import encode_sets
from tablegame.table.position import Position

_SLICE, _WORLDS_A_SLICE = 100_000, 8
_TABLE, _SURVEY_TABLE, _TRIAL_TABLE = 1 << 12, 1 << 13, 512


class SetRun:
    def __init__(self, ground: Ground, pruning: FoundationPruning) -> None:
        self._ground, self.sets = ground, encode_sets(pruning)
        self._game, self.table = encode(ground.tables), TranspositionTable()
        pruning.mark_piles(self._game)
        self.outcome = ENDED

    def begin(self, position: Position, *, relaxed: bool = False, table: int = _TABLE) -> None:
        sets, self._start = self.sets, position
        sets.open_talon = relaxed or (sets.cycles and sets.share == 1)
        load(self._game, self._ground.tables.piece_bytes, position)
        self.table.start(table)
        run("begin_sets", self._game, sets, self.table.struct)
        need(sets.fits, "it has too many positions to number", "setup")
        self.outcome = GOING

    def advance(self, limits: Limits, states: int) -> None:
        end = self.sets.states + states
        while self.outcome == GOING and self.sets.states < end and not limits.reached():
            amount = min(_SLICE, end - self.sets.states)
            outcome = run("search_sets", self.sets, self.table.struct, amount)
            self.outcome = self.table.tend(outcome, limits, limits.memory // 3)

    @property
    def won(self) -> bool:
        return bool(self.sets.stances[self.sets.depth].home == self.sets.everything)

    @property
    def lost(self) -> bool:
        return self.outcome == ENDED and not (self.won or self.sets.dropped)

    def line(self, limits: Limits, surveyed: int = 0) -> Line:
        def trace() -> None:
            load(self._game, self._ground.tables.piece_bytes, self._start)
            run("trace_sets", self._game, self.sets, self._ground.lines.found, surveyed)

        return self._ground.lines.traced(self._start, trace, limits)

    def best_turn_up(self, world: Position, limits: Limits) -> Sequence[str] | None:
        """A way, which is empty if there is none. None if no piece in the piles is face down.

        This is hindsight optimisation: every way is searched in the same determinisations. The half
        of the ways that won least often then drops out, and so on until one is left.
        """
        sets, table = self.sets, self.table
        self.begin(world, table=_SURVEY_TABLE)
        if not sets.hidden_count:
            return None
        run("survey_ways", sets, table.struct)
        table.start(_TRIAL_TABLE)
        ways = [sets.ways[n] for n in range(sets.way_count)]
        while len(ways) > 1:
            rounds = (len(ways) - 1).bit_length()
            until = sets.states + (limits.most_states - sets.states) // rounds
            while sets.states < until and not limits.reached():
                run("try_ways", sets, table.struct, _WORLDS_A_SLICE)
            ways.sort(key=lambda way: -way.merit)
            for way in ways[(len(ways) + 1) // 2 :]:
                way.in_running = False
            ways = ways[: (len(ways) + 1) // 2]
        return self.line(limits, ways[0].stance).moves if ways else ()
