"""Seeks a good score in points. Beams and rollouts take turns, and the best so far gets most."""

import math
import time
from functools import cached_property
from itertools import count

from tablegame.analysis.obstacles import need
from tablegame.solver.heuristics.heuristic import SEARCHING
from tablegame.solver.native.structs.layout import Game
from tablegame.solver.results import Finding, Limits, Line
from tablegame.solver.search.beam import Beam
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.solver.search.learning import Schooling
from tablegame.solver.search.rollouts import RolloutSearch
from tablegame.solver.strategies import Strategy
from tablegame.solver.strategies.points.beams import OUTLOOKS, BeamSearches
from tablegame.table.position import DOWN, Position

_FIRST_TURN, _GROWTH, _BEHIND = 1000, 3, 12
"""Positions; by what each round multiplies that; and at most divides it for all but the best."""
_ROLLOUTS_BEHIND = 2
"""They improve only slowly, and so would never get to lead."""
_GLANCE = 3000
"""Positions, for best-first search to find a win in before the others try."""
_FIRST_SHARE, _PRACTISING, _TRIAL = 0.1, 0.3, 0.4
"""Of the work left: for best-first search, for practice, and for the rest to do better than it."""


class PointsSearch(Strategy):
    name, varies = "beams and rollouts", True

    def __init__(self, best_first: BestFirstSearch) -> None:
        super().__init__(best_first)
        need(self.tables.book.score.in_points, "the score is not in points", "score")

    @cached_property
    def _game(self) -> Game:
        return self.ground.game(SEARCHING)

    @cached_property
    def _beams(self) -> list[Beam]:
        return [Beam(self.tables, self.ground.game(weights)) for weights in OUTLOOKS]

    @cached_property
    def _schooling(self) -> tuple[Schooling, Beam]:
        schooling = Schooling(self.tables, self.ground.heuristic)
        beam = Beam(self.tables, schooling.scout.game)
        beam.look.values = schooling.scout.look.values
        return schooling, beam

    def _learned_beams(self, position: Position, limits: Limits) -> list[Beam]:
        """Practice goes on from one deal to the next, so counted work does without it.

        It pays only in the score, and not in how soon a win is found.
        """
        hidden = position.chance or any(code & DOWN for pile in position.piles for code in pile)
        timed = limits.states is None and limits.deadline < math.inf
        if limits.first_win or not (hidden and timed):
            return []
        schooling, beam = self._schooling
        schooling.go_on(limits.share(_PRACTISING))
        return [beam] if schooling.games else []

    def search(self, position: Position, limits: Limits) -> Finding:
        """Best-first search, which alone can prove anything, has the first word and the last."""
        scoring = self.tables.scoring
        first = limits.share(_FIRST_SHARE)
        if limits.first_win:
            first = first._replace(states=min(first.most_states, _GLANCE))
        found = self.best_first.search(position, first)
        if self._settled(found, limits):
            return found
        rest = limits.less(found.states)
        # Where points have no bearing on a win, best-first search is the likelier to find one.
        rest = rest.share(0.25) if limits.first_win and not scoring.read else rest
        found = self._in_turns(position, rest, found.line).joined(found, scoring.sign)
        if self._settled(found, limits) or limits.reached(found.states):
            return found
        last = self.best_first.search(position, limits.less(found.states))
        return last.joined(found, scoring.sign)

    def _settled(self, found: Finding, limits: Limits) -> bool:
        perfect = found.line and found.line.score == self.tables.scoring.perfect
        return found.complete or (found.won and bool(limits.first_win or perfect))

    def _in_turns(self, position: Position, limits: Limits, rival: Line | None = None) -> Finding:
        """They leave some work undone unless they have a win, and a better one than the rival."""
        learned = self._learned_beams(position, limits)
        trial, most = limits.share(_TRIAL), limits.share(0.8)
        sign, lines = self.tables.scoring.sign, self.ground.lines
        beams = [BeamSearches(beam, position, limits) for beam in (*learned, *self._beams)]
        rollouts = RolloutSearch(self.tables, self._game, position, limits)
        searches: list[BeamSearches | RolloutSearch] = [*beams, rollouts]
        best, leader, states = Line((), "lost", 0), searches[0], 0
        best_moves, started = list[int](), time.monotonic()
        for number, search in ((number, each) for number in count() for each in searches):
            work, left = _FIRST_TURN * _GROWTH ** min(number, 30), _left(limits, states, started)
            if search is not leader:
                divisor = _ROLLOUTS_BEHIND if search is rollouts else _BEHIND
                work = min(work // min(divisor, 1 + number**2), left // divisor)
            elif work * _GROWTH > left:
                work = left * 4 // 5  # A beam that is cut short finds nothing.
            if isinstance(search, BeamSearches):
                # One that lost early does not know how long a game is.
                search.states_each = max(each.states_each for each in beams)
            elif not number:
                search.start_from(best_moves)
            moves, met = search.turn(max(work, 1), limits.less(states))
            states += met
            line = lines.checked(position, moves, limits._replace(counted=True))
            if line.status in ("won", "finished") and line.rank(sign) < best.rank(sign):
                best, best_moves, leader = line, moves, search
            behind = rival and rival.status == "won" and rival.rank(sign) <= best.rank(sign)
            own = trial if behind else limits if best.status == "won" else most
            if self._settled(Finding(best, False, 0), limits) or own.reached(states):
                break
            if left < _FIRST_TURN // _BEHIND or any(each.saw_all for each in beams):
                break
        found = lines.checked(position, best_moves, limits) if best_moves else None
        return Finding(found, False, states)


def _left(limits: Limits, states: int, started: float) -> int:
    """How many more positions there is room for. Where they are counted, no clock has a say."""
    if limits.states is not None or not states or limits.deadline == math.inf:
        return limits.most_states - states
    now = time.monotonic()
    return int(states * (limits.deadline - now) / max(now - started, 1e-6))
