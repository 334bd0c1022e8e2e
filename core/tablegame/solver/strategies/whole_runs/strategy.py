"""For Klondike: searches a game of whole runs depth first, in turns with a relaxed game."""

from collections.abc import Sequence, Set
from functools import cached_property

from tablegame.analysis.obstacles import Offer, need
from tablegame.solver.native.runtime.calls import NeedsEngineError
from tablegame.solver.native.structs.layout import UNLIMITED
from tablegame.solver.native.structs.search import GOING
from tablegame.solver.pruning.plainness import (
    need_of_zones,
)
from tablegame.solver.results import Finding, Limits
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.solver.strategies import Strategy
from tablegame.solver.strategies.whole_runs.descent import SetRun
from tablegame.table.position import DOWN, Position

_FIRST_TURN, _LONGEST_TURN = 10_000, 500_000
_SCOUTS_STEP = 25
"""The depth-first search meets so many positions for each of the best-first one's."""
_STATES_A_UNIT = 16
"""Of the planner's work."""


class SetSearch(Strategy):
    name = "depth-first search over sets"

    def __init__(self, best_first: BestFirstSearch) -> None:
        super().__init__(best_first)
        self._shape = shape = self.ground.dominances.get()
        self.main = SetRun(self.ground, shape)
        self._turns_up = shape.places <= {z for t in self.tables.steps for z in t.shape.targets}
        used = shape.places | shape.foundations
        used |= {z for t in shape.draws for z in (*t.shape.sources, *t.shape.targets)}
        self._unused = set(range(len(self.referee.table.zones))) - used

    @cached_property
    def _relaxed(self) -> SetRun:
        return SetRun(self.ground, self._shape)

    def _check(self, position: Position) -> None:
        piles = position.piles
        need(self._shape.has_whole_runs(position), "some face-up pieces are in no run", "setup")
        filled = (zone for zone in self._unused if piles[zone])
        need_of_zones(
            self.tables, filled, lambda _: False, "is no pile, foundation, stock or waste"
        )
        for pile in filter(None, (piles[zone] for zone in self._shape.places)):
            shown = not pile[-1] & DOWN and (self._turns_up or not pile[0] & DOWN)
            need(shown, "some face-down pieces are never turned up", "setup")

    def offers(self, position: Position) -> Sequence[Offer[object]]:
        self._check(position)
        return ()

    def plan(
        self, world: Position, unknown: Set[int], limits: Limits
    ) -> tuple[Sequence[str], int] | None:
        sets = self.main.sets
        if sets.drawing >= 0 and self.referee.book.moves[sets.drawing].sources[0] in unknown:
            # Where the stock goes round for ever, it costs nothing to see all of it first.
            legal = self.referee.standing(world).legal.items()
            draws = [text for text, move in legal if move.kind == sets.drawing]
            return (draws, 0) if sets.cycles else None
        self._check(world)
        limits = limits._replace(states=limits.most_states * _STATES_A_UNIT)
        way = self.main.best_turn_up(world, limits)
        return None if way is None else (way, sets.states // _STATES_A_UNIT)

    def search(self, position: Position, limits: Limits) -> Finding:
        self._check(position)
        self.main.begin(position)
        self.main.advance(limits, min(_FIRST_TURN, limits.most_states))
        if self.main.outcome == GOING and not limits.reached(self.main.sets.states):
            return self._in_turns(position, limits)
        return self._finding(limits, self.main.sets.states)

    def _finding(self, limits: Limits, states: int) -> Finding:
        line = self.main.line(limits) if self.main.won else None
        if line and line.status != "won":
            raise NeedsEngineError
        return Finding(line, self.main.won or self.main.lost, states)

    def _in_turns(self, position: Position, limits: Limits) -> Finding:
        """Best-first search is far slower, but does not get stuck in a subtree with no win."""
        main, relaxed, scout = self.main, self._relaxed, self.best_first.explorations[0]
        own = limits._replace(memory=limits.memory // 3)
        scout.begin(position, own, self.ground.twins, UNLIMITED, counting=False)
        relaxed.begin(position, relaxed=True)
        turn, states = _FIRST_TURN, main.sets.states
        try:
            while main.outcome == GOING and not limits.reached(states):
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
            main.table.start()
            relaxed.table.start()
