"""The compiled path for one ruleset: its players, its strategy and best-first search."""

import math
from contextlib import suppress
from functools import cached_property, partial

from tablegame.analysis.obstacles import ObstacleError
from tablegame.analysis.verdict import entered, for_verdict
from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError
from tablegame.solver.heuristics.heuristic import Heuristic
from tablegame.solver.heuristics.style import Style
from tablegame.solver.native.runtime.calls import NeedsEngineError
from tablegame.solver.native.tables.piece_bytes import UntabulableError
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.players.baseline.compiled_players import Players
from tablegame.solver.players.baseline.practice import beats_greedy
from tablegame.solver.players.baseline.sampling import Sampler
from tablegame.solver.results import Finding, Limits
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.solver.search.ground import Ground
from tablegame.solver.search.learning import Schooling
from tablegame.solver.search.replay import Replay
from tablegame.solver.search.scout import Scout
from tablegame.solver.strategies import Strategy, strategies
from tablegame.table.position import Position


class CompiledPath:
    """It needs the compiled kernels only once it searches or plays."""

    def __init__(
        self, referee: Referee, tables: Tables, heuristic: Heuristic, tuned: Style | None
    ) -> None:
        self.tables, self._heuristic = tables, heuristic
        self._referee, self._tuned = referee, tuned
        self._fellows: dict[int, CompiledPath] = {}
        self._unfinished: dict[tuple[int, bool], Schooling] = {}
        self._scouts: dict[tuple[int, bool], Scout | None] = {}

    @cached_property
    def players(self) -> Players:
        return Players(self._referee, self.tables, self._heuristic)

    @cached_property
    def sampler(self) -> Sampler:
        return Sampler(self.tables, self.players.game)

    def scout(self, practice: int, limits: Limits, *, learns: bool) -> Scout | None:
        """After so much practice; None unless it then plays better than greedy.

        None too if time runs out first. The next call then goes on from there.
        """
        if (practice, learns) not in self._scouts:
            schooling = self._unfinished.pop((practice, learns), None)
            schooling = schooling or Schooling(
                self.tables, self._heuristic, practice, learns=learns
            )
            schooling.go_on(limits)
            if limits.reached():
                # Where no clock is read, a game that was cut short must leave no trace.
                if limits.deadline < math.inf:
                    self._unfinished[practice, learns] = schooling
                return None
            last, good = schooling.games[len(schooling.games) * 2 // 3 * learns :], False
            with suppress(NeedsEngineError, TablegameError):
                greedy = partial(self.players.play, True)
                good = beats_greedy(last, greedy, self.tables.scoring.sign * learns)
            self._scouts[practice, learns] = schooling.scout if good else None
        return self._scouts[practice, learns]

    @cached_property
    def best_first(self) -> BestFirstSearch:
        tuned = None if self.tables.book.score.in_points else self._tuned
        return BestFirstSearch(Ground(self._referee, self.tables, self._heuristic), tuned)

    @cached_property
    def strategy(self) -> Strategy | None:
        return next((each.value for each in strategies(self.best_first) if each.value), None)

    @cached_property
    def simpler(self) -> "CompiledPath | None":
        """For a simpler game with the same verdicts, if there is one."""
        with suppress(ObstacleError, UntabulableError):
            referee = Referee(book := for_verdict(self.tables.book))
            suits = book.suits.of if book.suits else {}
            also = self.tables.also | {(zone, code) for zone in suits for code in suits[zone]}
            tables = Tables(referee, also, self.tables.allowance)
            return CompiledPath(referee, tables, Heuristic(referee.book), self._tuned)
        return None

    def fellow(self, member: int) -> "CompiledPath":
        """For another thread. It shares only the tables, which no search changes."""
        if member not in self._fellows:
            fellow = CompiledPath(self._referee, self.tables, self._heuristic, self._tuned)
            fellow.simpler = self.simpler and self.simpler.fellow(member)
            self._fellows[member] = fellow
        return self._fellows[member]

    def prepare_search(self) -> None:
        for path in filter(None, (self, self.simpler)):
            _ = path.strategy or path.best_first.explorations

    def search(self, position: Position, limits: Limits) -> Finding:
        if (limits.first_win or not self.tables.scoring.sought) and self.simpler:
            with suppress(ObstacleError):
                start, spelled = entered(self.simpler.tables.book, position)
                line, complete, states, _ = self.simpler.search(start, limits)
                replay = Replay(self._referee, position)
                if line is None or all(map(replay.follow_text, map(spelled, line.moves))):
                    return Finding(line and replay.line, complete, states)
        found = Finding(None, False, 0)
        if self.strategy and (self.strategy.varies or not limits.member):
            with suppress(ObstacleError):  # It may suit the game, and not this position.
                found = self.strategy.search(position, limits)
            if found.line or found.complete or limits.reached(found.states):
                return found
        further = self.best_first.search(position, limits.less(found.states))
        return further.joined(found, self.tables.scoring.sign)
