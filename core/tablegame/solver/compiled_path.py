"""The compiled path for one ruleset: it picks the search that suits the game's shape."""

from contextlib import suppress
from functools import cached_property

from tablegame.analysis.obstacles import ObstacleError
from tablegame.analysis.slicing import at_zero, for_verdict
from tablegame.engine.referee import Referee
from tablegame.solver.heuristics.heuristic import Heuristic
from tablegame.solver.heuristics.style import Style
from tablegame.solver.native.runtime.library import Run
from tablegame.solver.native.tables.piece_bytes import UntabulableError
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.players.baseline.compiled_players import Players
from tablegame.solver.players.baseline.sampling import Tryouts
from tablegame.solver.results import Finding, Limits
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.solver.search.replay import Replay
from tablegame.solver.strategies.heaps.strategy import DepthFirstSearch
from tablegame.solver.strategies.rollouts.strategy import RolloutSearch
from tablegame.solver.strategies.swaps.strategy import BeamSearch
from tablegame.solver.strategies.whole_runs.strategy import SetSearch
from tablegame.table.position import Position


class CompiledPath:
    def __init__(
        self, run: Run, referee: Referee, tables: Tables, heuristic: Heuristic, tuned: Style | None
    ) -> None:
        self.run, self.tables, self._heuristic = run, tables, heuristic
        self._referee, self._parts, self._tuned = referee, (run, referee, tables), tuned

    @cached_property
    def players(self) -> Players:
        return Players(*self._parts, self._heuristic)

    @cached_property
    def tryouts(self) -> Tryouts:
        return Tryouts(*self._parts, self.players.game)

    @cached_property
    def best_first(self) -> BestFirstSearch:
        tuned = None if self.tables.book.score.in_points else self._tuned
        return BestFirstSearch(*self._parts, self._heuristic, tuned)

    @cached_property
    def specialist(self) -> DepthFirstSearch | BeamSearch | SetSearch | None:
        for shape in (DepthFirstSearch, BeamSearch):
            with suppress(ObstacleError):
                return shape(*self._parts)
        with suppress(ObstacleError):
            return SetSearch(self.best_first)
        return None

    @cached_property
    def rollouts(self) -> RolloutSearch:
        return RolloutSearch(*self._parts, self._heuristic)

    @cached_property
    def unscored(self) -> "CompiledPath | None":
        """For the same game without its points, if they decide nothing."""
        with suppress(ObstacleError, UntabulableError):
            referee = Referee(for_verdict(self.tables.book))
            tables = Tables(referee, self.tables.also, self.tables.allowance)
            return CompiledPath(self.run, referee, tables, Heuristic(referee.book), self._tuned)
        return None

    def prepare_search(self) -> None:
        for path in filter(None, (self, self.unscored)):
            _ = path.specialist or path.best_first

    def search(self, position: Position, limits: Limits) -> Finding:
        if (limits.first_win or not self.tables.scoring.sought) and self.unscored:
            line, complete, states, _ = self.unscored.search(at_zero(position), limits)
            replay = Replay(self._referee, position)
            if line is None or all(map(replay.follow_text, line.moves)):
                return Finding(line and replay.line, complete, states)
        if self.tables.book.score.groups:
            # A group pays when it is nearly complete, too late to guide a search of a large game.
            found = self.best_first.search(position, limits.share(0.2))
            if found.complete or (limits.stop and limits.stop.is_set()):
                return found
            return found.joined(self.rollouts.search(position, limits), self.tables.scoring.sign)
        found = Finding(None, False, 0)
        if self.specialist:
            with suppress(ObstacleError):
                found = self.specialist.search(position, limits)
        # Depth-first search takes the first win that it meets, whatever its score.
        improvable = isinstance(self.specialist, DepthFirstSearch) and self.tables.scoring.sought
        improve = found.line and improvable and not limits.first_win
        if limits.reached() or ((found.line or found.complete) and not improve):
            return found
        further = self.best_first.search(position, limits.less(found.states))
        first, line = found.line, further.line
        worse = first and not (line and line.status == "won" and line.score < first.score)
        bound = found.bound if further.bound is None else further.bound
        states = found.states + further.states
        return (found if worse else further)._replace(states=states, bound=bound)
