"""Solves positions and plays games of one ruleset."""

import time
from collections.abc import Callable, Iterable
from functools import cached_property
from threading import Event

from tablegame.engine.referee import Referee
from tablegame.solver import plain_search
from tablegame.solver.players import play_greedy, play_random
from tablegame.solver.progress import Estimate, Progress, Weights
from tablegame.solver.results import Limits, Playout, Solution, Verdict
from tablegame.table.position import Position

__all__ = ["Playout", "Solution", "Solver", "Verdict"]

Notify = Callable[[str], object]


def silent(message: str) -> None:
    """Tells nobody."""


class Solver:
    def __init__(self, referee: Referee, *, notify: Notify = silent) -> None:
        self.referee, self._notify = referee, notify
        self.note = ""
        """Why the ruleset is not on the compiled path; empty if it is."""

    @cached_property
    def _progress(self) -> Progress:
        return Progress(self.referee.book)

    def prepare(self) -> None:
        """Tabulate and compile now, rather than at the first use."""

    def solve(
        self,
        position: Position,
        *,
        seconds: float = 10,
        memory: int = 1 << 30,
        stop: Event | None = None,
        first_win: bool = False,
    ) -> Solution:
        started = time.monotonic()
        position = self.referee.settle(position)
        estimate = Estimate(self._progress, Weights(), blind=False)
        limits = Limits(started + seconds, memory, stop, first_win)
        found = plain_search.search(self.referee, estimate, position, limits)
        verdict: Verdict = "unwinnable" if found.complete else "unknown"
        score = None
        if found.moves is not None:
            for text in found.moves:
                position = self.referee.apply(
                    position, self.referee.standing(position).legal[text]
                )[0]
            score = position.score
            if self.referee.standing(position).status == "won":
                verdict = "winnable"
        return Solution(verdict, found.moves, score, found.states, time.monotonic() - started)

    def play(self, player: str, seeds: Iterable[int], *, max_moves: int) -> list[Playout]:
        referee = self.referee
        if player == "random":
            return [play_random(referee, referee.deal(seed), seed, max_moves) for seed in seeds]
        estimate = Estimate(self._progress, Weights(), blind=True)
        return [play_greedy(referee, estimate, referee.deal(s), s, max_moves)[0] for s in seeds]
