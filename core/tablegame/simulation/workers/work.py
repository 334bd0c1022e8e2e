"""What a worker does with a batch of deals."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from threading import Event
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, TypeVar

from tablegame.errors import TablegameError
from tablegame.hooks.parts import describe
from tablegame.simulation.workers.portable import PortableRuleset, borrowed
from tablegame.solver.players.planner.planner import plan_game
from tablegame.solver.solving import Solution
from tablegame.table.position import Position
from tablegame.text import quote

Answer_co = TypeVar("Answer_co", covariant=True)

# These two are plain tuples because millions cross between processes: named ones pickle slowly.
Deal = tuple[PortableRuleset, int | Position, Any]
"""The ruleset, a seed or a position, and what the asker knows the deal by."""
Outcome = tuple[str, int | None, int | None, float, bool | None]
"""A game's status, score, number of moves, seconds of work, and whether it was given up."""

TIME_LIMIT = 10.0
MEMORY = 1 << 30
MAX_MOVES = 1000
PRACTISING = ("greedy", "planner")
"""The players that learn from greedy's practice games."""


class Work(Protocol[Answer_co]):
    searches: ClassVar[bool]
    """Whether a single deal may take seconds."""

    def answers(self, deals: Sequence[Deal], stop: Event | None) -> Iterator[Answer_co]:
        """One for each deal, in order."""


@dataclass(frozen=True)
class Solving:
    searches: ClassVar[bool] = True
    prove: ClassVar[bool] = False
    shorten: ClassVar[bool] = False
    seconds: float = TIME_LIMIT
    memory: int = MEMORY
    first_win: bool = False

    def answers(
        self, deals: Sequence[Deal], stop: Event | None, *, counted: bool = False
    ) -> Iterator[Solution]:
        for portable, start, _ in deals:
            with borrowed(portable) as solver:
                solution = solver.solve(
                    solver.referee.deal(start) if isinstance(start, int) else start,
                    seconds=self.seconds,
                    memory=self.memory,
                    stop=stop,
                    first_win=self.first_win,
                    prove=self.prove,
                    shorten=self.shorten,
                    counted=counted,
                )
            yield solution
            if stop and stop.is_set():
                return


class Proving(Solving):
    """For answers that report a bound."""

    prove = True


class Polishing(Proving):
    """For a lone deal, whose line someone is going to read."""

    shorten = True


@dataclass(frozen=True)
class SolverPlaying:
    searches: ClassVar[bool] = True
    solving: Solving

    def answers(self, deals: Sequence[Deal], stop: Event | None) -> Iterator[Outcome]:
        return map(outcome_of, self.solving.answers(deals, stop, counted=True))


def outcome_of(found: Solution) -> Outcome:
    length = None if found.moves is None else len(found.moves)
    no_win = "lost" if length is None else "finished"
    status = {"winnable": "won", "unwinnable": no_win}.get(found.verdict, "unknown")
    return status, found.score, length, found.seconds, False


@dataclass(frozen=True)
class Planning:
    searches: ClassVar[bool] = True
    seconds: float = TIME_LIMIT
    memory: int = MEMORY
    max_moves: int = MAX_MOVES

    def answers(self, deals: Sequence[Deal], stop: Event | None) -> Iterator[Outcome]:
        for portable, seed, _ in deals:
            assert isinstance(seed, int)
            with borrowed(portable.untuned) as solver:
                start = time.perf_counter()
                game = plan_game(solver, seed, **asdict(self), stop=stop)
            if stop and stop.is_set():
                return  # It was cut short, not lost.
            yield game.status, game.score, game.length, time.perf_counter() - start, game.gave_up


@dataclass(frozen=True)
class Playing:
    searches: ClassVar[bool] = False
    player: Literal["random", "greedy"]
    max_moves: int = MAX_MOVES

    def answers(self, deals: Sequence[Deal], stop: Event | None) -> Iterator[Outcome]:
        seeds: dict[PortableRuleset, list[int]] = {}
        for portable, seed, _ in deals:
            assert isinstance(seed, int)
            seeds.setdefault(portable, []).append(seed)
        try:
            played = {
                portable: iter(self._play(portable, each)) for portable, each in seeds.items()
            }
        except TablegameError:
            if len(deals) == 1:
                raise
            # One at a time, to keep the games before the one that fails and to tell which it is.
            return (next(self.answers([deal], stop)) for deal in deals)
        return (next(played[portable]) for portable, _, _ in deals)

    def _play(self, portable: PortableRuleset, seeds: list[int]) -> list[Outcome]:
        with borrowed(portable) as solver:
            start = time.perf_counter()
            games = solver.play(self.player, seeds, max_moves=self.max_moves)
        each = (time.perf_counter() - start) / len(seeds)
        return [(game.status, game.score, game.length, each, game.gave_up) for game in games]


Simulating = Playing | Planning | SolverPlaying


class Task(NamedTuple):
    work: Work[Any]
    deals: Sequence[Deal]
    budget: float
    """After so many seconds, deals not yet searched are handed back for others to share."""


class Reply(NamedTuple):
    answers: list[Any]
    """For the first so many deals of the task."""
    seconds: float
    failure: str = ""
    """Why the next deal has no answer."""


def perform(task: Task, stop: Event | None = None) -> Reply:
    """Never raises, since a plugin's exception may not survive the way back from a worker."""
    start, failure = time.perf_counter(), ""
    answers: list[Any] = []
    try:
        for answer in task.work.answers(task.deals, stop):
            answers.append(answer)
            if task.work.searches and time.perf_counter() - start > task.budget:
                break
    except TablegameError as error:
        portable, seed, name = task.deals[len(answers)]
        deal = f"seed {seed}" if isinstance(seed, int) else f"deal {quote(name)}"
        failure = f"{portable.id}, {deal}: {error}"
    except MemoryError:
        failure = "The machine ran out of memory. Lower --memory or --jobs."
    except (Exception, SystemExit) as error:
        failure = f"A worker failed: {describe(error)}"
    return Reply(answers, time.perf_counter() - start, failure)
