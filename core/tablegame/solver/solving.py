"""Solves positions and plays games of one ruleset, on the compiled path wherever it can."""

import time
from collections.abc import Callable, Iterable, Sequence, Set
from contextlib import suppress
from functools import cached_property, partial
from threading import Event

from tablegame import extras
from tablegame.analysis.facts import facts
from tablegame.analysis.normal_form import normal_form
from tablegame.engine.deal.shuffle import SEEDS
from tablegame.engine.referee import Referee
from tablegame.solver.compiled_path import CompiledPath
from tablegame.solver.crew import side_by_side
from tablegame.solver.heuristics.heuristic import SEARCHING, Estimate, Heuristic, Weights
from tablegame.solver.heuristics.style import Style
from tablegame.solver.native.runtime.calls import NeedsEngineError
from tablegame.solver.native.runtime.library import library
from tablegame.solver.native.tables.allowance import MOST, STEP_BYTES
from tablegame.solver.native.tables.piece_bytes import Placings, UntabulableError, placings
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.players.baseline import practice
from tablegame.solver.players.baseline.python_players import play_greedy, play_random
from tablegame.solver.results import Finding, Limits, Line, Playout, Solution, Stop, Verdict
from tablegame.solver.search import python_search
from tablegame.solver.search.shortening import shortened
from tablegame.table.position import Position

Notify = Callable[[str], object]
_SHORTENING_STATES, _SHORTENING_SECONDS = 400_000, 0.3
_PROVING_STATES = 300_000
_GREEDY_MOVES, _GREEDY_TRIES = 10_000, 8
_SLOWER = "Using the Python engine, which is much slower"


def silent(message: str) -> None:
    """Tells nobody."""


class Solver:
    """For one thread at a time. With `compiled=False` it keeps to the Python engine.

    It works on the normal form, whose idle counters stand still unless it is `counting`.
    """

    def __init__(
        self,
        referee: Referee,
        *,
        notify: Notify = silent,
        compiled: bool = True,
        tuned: Style | None = None,
        allowance: int = MOST,
        counting: bool = False,
    ) -> None:
        self.referee, self.notify, self._wanted = referee, notify, compiled
        self._tuned, self._allowance = tuned, allowance
        self._owed = 0.0
        """Seconds spent on costly tables, which the next `solve` has that much less for."""
        self._path: CompiledPath | None = None
        self._facts = facts(normal_form(referee.book, counting=True) if counting else referee.book)
        self._scoring = self._facts.scoring

    @property
    def note(self) -> str:
        """Why the ruleset is not on the compiled path; empty if it is."""
        if isinstance(self._tables, str):
            return f"{_SLOWER}: {self._tables}"
        failure = library().failure
        return failure and f"{_SLOWER}: the solver could not be compiled ({failure})."

    @cached_property
    def _normal(self) -> Referee:
        return Referee(self._facts.book)

    @cached_property
    def heuristic(self) -> Heuristic:
        return Heuristic(self._facts.book)

    @cached_property
    def blind_estimate(self) -> Estimate:
        return Estimate(self.heuristic, Weights(), blind=True)

    @cached_property
    def _tables(self) -> Tables | str:
        if not self._wanted:
            return "it was asked for."
        if not extras.installed("solve"):
            return extras.why_missing("solve")
        return self._tabulated(frozenset())

    def _tabulated(self, also: Placings) -> Tables | str:
        started = time.monotonic()
        try:
            tables = Tables(self._normal, also, self._allowance)
        except UntabulableError as error:
            self._owed += time.monotonic() - started
            return f"{error}."
        self._owed += (time.monotonic() - started) * bool(tables.beyond_free)
        return tables

    def prepare(self, *, wait: bool = True, stop: Event | None = None) -> None:
        """Tabulate and compile now. Without `wait`, compiling goes on in the background."""
        if self._path or isinstance(self._tables, str):
            return
        if library().load(self.notify, wait=wait, stop=stop):
            self._path = CompiledPath(self.referee, self._tables, self.heuristic, self._tuned)

    def solve(
        self,
        position: Position,
        *,
        seconds: float = 10,
        memory: int = 1 << 30,
        stop: Event | None = None,
        first_win: bool = False,
        prove: bool = False,
        shorten: bool = False,
        counted: bool = False,
        seed: int = 0,
        cores: int = 1,
    ) -> Solution:
        """Where the game has a score of its own, a win is improved on unless `first_win`.

        Time that is then left may go to `prove` a bound on that score, and to `shorten` the line.
        A line that is only `counted` is checked by the kernels, and by the engine if it is read.
        A score in points is at least that of greedy's game, which depends on the deal's `seed`.

        Unless `prepare` has waited for the kernels, the Python engine searches while they compile.
        If it decides nothing, they then get the whole time.
        """
        self.prepare(wait=False, stop=stop)
        position, started = self.referee.settle(position), time.monotonic()
        limits = Limits(started + seconds, memory, stop, first_win, proves=prove, counted=counted)
        limits = limits._replace(seed=seed % SEEDS, cores=cores)
        early = Finding(None, False, 0)
        if not (self._path or self.note):
            early = self._meanwhile(position, limits)
            if (early.won or early.complete) and not library().done.is_set():
                return self._solution(position, early, limits, shorten, started)
            self.prepare(stop=stop)
            if self.note:
                self.notify(self.note)
        path, started = self.path_for(position), time.monotonic()
        if path:
            path.prepare_search()
            memory = max(memory // 2, memory - path.tables.beyond_free * STEP_BYTES)
            started = started if path.tables.beyond_free else time.monotonic()
        # However slow the machine was, some time is left for the search.
        started, self._owed = max(started - self._owed, time.monotonic() - seconds * 3 / 4), 0.0
        limits = limits._replace(deadline=started + seconds, memory=memory)
        found = self.search(position, limits).joined(early, self._scoring.sign)
        return self._solution(position, found, limits, shorten, started)

    def _meanwhile(self, position: Position, limits: Limits) -> Finding:
        """While the kernels compile. So slow a search is not worth much time, once it has won."""
        limits = limits._replace(stop=Stop(limits.stop, library().done))
        first = limits._replace(first_win=True)
        found = self._quick_win(position, first.share(0.7))
        if not found.won:
            found = self.search(position, first)
        if found.won and self._scoring.sought and not limits.first_win:
            return self.search(position, limits.share(0.25)).joined(found, self._scoring.sign)
        return found

    def _quick_win(self, position: Position, limits: Limits) -> Finding:
        """By a few of greedy's games, or by a rough search."""
        referee, tries = self._referee_for(position), limits.share(0.15)
        for seed in range(_GREEDY_TRIES):
            if (line := self._greedy_on_engine(position, seed, tries)) and line.status == "won":
                return Finding(line, False, len(line.moves))
        estimate = Estimate(self.heuristic, SEARCHING, blind=False)
        return python_search.search(referee, estimate, position, limits, rough=True)

    def _solution(
        self, position: Position, found: Finding, limits: Limits, shorten: bool, started: float
    ) -> Solution:
        if found.won and not limits.first_win:
            found = self._polished(position, found, limits, shorten)
        line, complete, states, bound = found
        verdict: Verdict = "winnable" if found.won else "unwinnable" if complete else "unknown"
        moves, score = (line.moves, line.score) if line else (None, None)
        if verdict == "winnable" and not moves:
            bound = score
        elif bound is None and verdict != "unwinnable":
            bound = self._best_conceivable(position)
        optimal = verdict == "winnable" and score == bound
        return Solution(verdict, moves, score, states, time.monotonic() - started, bound, optimal)

    def _best_conceivable(self, position: Position) -> int | None:
        """Where the ruleset stops its points."""
        score = self._scoring
        if score.rises or score.perfect is None:
            return None
        return min(score.perfect, position.score, key=lambda points: score.sign * points)

    def _polished(
        self, position: Position, found: Finding, limits: Limits, shorten: bool
    ) -> Finding:
        score = self._scoring
        if shorten and found.line:
            line = found.line
            if not score.own and (path := self.path_for(position)):
                with suppress(NeedsEngineError, MemoryError):
                    brief = limits._replace(states=_SHORTENING_STATES)
                    line = path.best_first.shorter(position, brief, line)
            soon = min(limits.deadline, time.monotonic() + _SHORTENING_SECONDS)
            brief = limits._replace(deadline=soon)
            found = found._replace(line=shortened(self.referee, position, line, brief))
        wanted = shorten or (limits.proves and score.own)
        if wanted and score.rises and (path := self.path_for(position)):
            most = _PROVING_STATES if score.own else _PROVING_STATES // 10
            with suppress(NeedsEngineError, MemoryError):
                return path.best_first.deepened(position, found, limits._replace(states=most))
        return found

    def play(self, player: str, seeds: Iterable[int], *, max_moves: int) -> list[Playout]:
        """A game for each seed. How it goes depends on nothing else."""
        if player not in ("random", "greedy"):
            raise ValueError(f"no player is called {player!r}")
        self.prepare()
        greedy = player == "greedy"
        return self._play(greedy, list(seeds), max_moves, self.last_resorts if greedy else set())

    @cached_property
    def last_resorts(self) -> frozenset[int]:
        """Set this to spare it the practice."""
        return self.practise()

    def practise(self, work: int = practice.WORK, stop: Event | None = None) -> frozenset[int]:
        """The kinds of move that greedy does better without."""
        play = partial(self._play, True)
        return practice.last_resorts(self._normal, self.heuristic, play, work, stop)

    def _play(
        self, greedy: bool, seeds: Sequence[int], max_moves: int, shunned: Set[int]
    ) -> list[Playout]:
        if self._path and all(0 <= seed < SEEDS for seed in seeds):
            with suppress(NeedsEngineError):
                return self._path.players.play(greedy, seeds, max_moves, shunned)
        return [self.play_on_engine(greedy, seed, max_moves, shunned, []) for seed in seeds]

    def play_on_engine(
        self, greedy: bool, seed: int, max_moves: int, shunned: Set[int], line: list[str]
    ) -> Playout:
        """The game that `play` plays, more slowly, with its moves added to `line`."""
        referee, deal = self._normal, self._normal.deal(seed)
        if not greedy:
            return play_random(referee, deal, seed, max_moves, line)
        return play_greedy(referee, self.blind_estimate, deal, seed, max_moves, shunned, line)

    def search(self, position: Position, limits: Limits) -> Finding:
        """On whichever path is ready."""
        score = self._scoring
        if score.rises or limits.first_win:
            return self._search(position, limits)
        floor = Finding(self.greedy_line(position, limits._replace(counted=True)), False, 0)
        found = self._above(floor, position, limits)
        if found.line and found.line is floor.line and not limits.counted:
            return found._replace(line=found.line._replace(moves=tuple(found.line.moves)))
        return found

    def _above(self, floor: Finding, position: Position, limits: Limits) -> Finding:
        score = self._scoring
        if score.read:
            return self._search(position, limits).joined(floor, score.sign)
        # Points may be gained round a circle for ever, so the verdict is sought apart from them.
        found = floor
        if not floor.won:
            found = self._search(position, limits._replace(first_win=True)).joined(
                floor, score.sign
            )
        if found.line is None or found.line.status == "playing" or limits.reached():
            return found
        return found.joined(self._search(position, limits._replace(reopens=True)), score.sign)

    def greedy_line(self, position: Position, limits: Limits) -> Line | None:
        """The best that ends in a win or a finish, whatever practice would have taught it."""
        sign, seed, path = self._scoring.sign, limits.seed, self.path_for(position)
        if path:
            with suppress(NeedsEngineError):
                play = partial(path.players.greedy_line, position, seed, _GREEDY_MOVES)
                game, moves = min(
                    map(play, self._conceivable_last_resorts),
                    key=lambda each: Line((), each[0].status, each[0].score).rank(sign),
                )
                lines = path.best_first.ground.lines
                return None if game.status == "lost" else lines.checked(position, moves, limits)
        return self._greedy_on_engine(position, seed, limits)

    def _greedy_on_engine(self, position: Position, seed: int, limits: Limits) -> Line | None:
        line, referee = list[str](), self._referee_for(position)
        estimate, over = self.blind_estimate, limits.reached
        game = play_greedy(referee, estimate, position, seed, _GREEDY_MOVES, set(), line, over)
        return None if game.status == "lost" else Line(tuple(line), game.status, game.score)

    @cached_property
    def _conceivable_last_resorts(self) -> list[frozenset[int]]:
        return practice.conceivable(self._facts.book, self.heuristic)

    def _search(self, position: Position, limits: Limits) -> Finding:
        if path := self.path_for(position):
            try:
                return side_by_side(path, position, limits)
            except NeedsEngineError:
                pass
            except MemoryError:
                if limits.memory > 1 << 24:
                    return self._search(position, limits._replace(memory=limits.memory // 4))
                return Finding(None, False, 0)
        estimate = Estimate(self.heuristic, SEARCHING, blind=False)
        return python_search.search(self._referee_for(position), estimate, position, limits)

    def _referee_for(self, position: Position) -> Referee:
        return self._normal if self._facts.book.holds_from(position) else self.referee

    def compiled_path(self) -> CompiledPath | None:
        """None if the Python engine must do the work; `note` then says why."""
        self.prepare()
        return self._path

    def may_lie(self, *, dealt: bool = False) -> Callable[[int], set[int]] | None:
        """The codes that a game can bring to each zone; None off the compiled path.

        With `dealt`, a game from a deal, whatever positions this solver has been given since.
        """
        if self._path is None or isinstance(self._tables, str):
            return None
        return (self._tables if dealt else self._path.tables).piece_bytes.lying.__getitem__

    def path_for(self, position: Position) -> CompiledPath | None:
        """A loaded position may have pieces where no deal leads, and so need larger tables."""
        if not self._facts.book.holds_from(position):
            return None
        if self._path is None or self._path.tables.piece_bytes.cover(position):
            return self._path
        tables = self._tabulated(self._path.tables.also | placings(position))
        if isinstance(tables, str):
            return None
        self._path = CompiledPath(self.referee, tables, self.heuristic, self._tuned)
        return self._path
