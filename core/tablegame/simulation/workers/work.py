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
from tablegame.solver.results import Solution
from tablegame.table.position import Position
from tablegame.text import quote

Answer_co = TypeVar("Answer_co", covariant=True)

# These two are plain tuples because millions cross between processes: named ones pickle slowly.
Deal = tuple[PortableRuleset, int | Position, Any]
"""The ruleset, a seed or a position, and what the asker knows the deal by."""
Outcome = tuple[str, int | None, int | None, float, bool | None]
"""A game's status, score, number of moves, seconds of work, and whether it was given up."""

Player = Literal["random", "greedy", "planner", "solver"]
TIME_LIMIT = 10.0
MEMORY = 1 << 30
MAX_MOVES = 1000
PRACTISING = ("greedy", "planner")
"""The players that learn from greedy's practice games."""


class Work(Protocol[Answer_co]):
    @property
    def searches(self) -> bool:
        """Whether a single deal may take seconds."""

    def answers(self, deals: Sequence[Deal], stop: Event | None) -> Iterator[Answer_co]:
        """One for each deal, in order."""


@dataclass(frozen=True)
class Solving:
    searches: ClassVar[bool] = True
    seconds: float
    memory: int
    first_win: bool
    shorten: bool
    """For a lone deal, whose line someone is going to read."""
    cores: int = 1
    """For each deal."""

    def answers(self, deals: Sequence[Deal], stop: Event | None) -> Iterator[Solution]:
        for portable, start, name in deals:
            with borrowed(portable) as solver:
                position = solver.referee.deal(start) if isinstance(start, int) else start
                seed = name if isinstance(name, int) else 0
                solution = solver.solve(position, stop=stop, prove=True, seed=seed, **asdict(self))
            yield solution
            if stop and stop.is_set():
                return


@dataclass(frozen=True)
class Playing:
    player: Player
    max_moves: int = MAX_MOVES
    time_limit: float = TIME_LIMIT
    memory: int = MEMORY
    first_win: bool = False

    @property
    def searches(self) -> bool:
        return self.player in ("planner", "solver")

    @property
    def settings(self) -> dict[str, Any]:
        """Those that decide its games. CSV files hold a digest of this, so it may never change."""
        limits = {"seconds": self.time_limit, "memory": self.memory}
        if self.player == "solver":
            return {"solving": limits | {"first_win": self.first_win}}
        own = limits if self.searches else {"player": self.player}
        return {**own, "max_moves": self.max_moves}

    def answers(self, deals: Sequence[Deal], stop: Event | None) -> Iterator[Outcome]:
        if not self.searches:
            yield from self._in_batches(deals)
            return
        for portable, seed, _ in deals:
            assert isinstance(seed, int)
            outcome, _ = self.played(portable, seed, stop, counted=True)
            if stop and stop.is_set():
                return  # It was cut short, not lost.
            yield outcome

    def played(
        self, portable: PortableRuleset, seed: int, stop: Event | None, *, counted: bool = False
    ) -> tuple[Outcome, Sequence[str] | None]:
        """One game, with its moves. Where it finds no line, the solver has none."""
        if self.player == "solver":
            with borrowed(portable) as solver:
                deal, limits = solver.referee.deal(seed), self.settings["solving"]
                found = solver.solve(deal, stop=stop, counted=counted, seed=seed, **limits)
            length = None if found.moves is None else len(found.moves)
            no_win = "lost" if length is None else "finished"
            status = {"winnable": "won", "unwinnable": no_win}.get(found.verdict, "unknown")
            return (status, found.score, length, found.seconds, False), found.moves
        # A planner's game depends on nothing but the seed and the limit.
        with borrowed(portable._replace(tuned=None)) as solver:
            start, line = time.perf_counter(), list[str]()
            if self.player == "planner":
                game = plan_game(solver, seed, **self.settings, stop=stop, line=line)
            else:
                greedy, shunned = self.player == "greedy", solver.last_resorts
                game = solver.play_on_engine(greedy, seed, self.max_moves, shunned, line)
        seconds = time.perf_counter() - start
        return (game.status, game.score, game.length, seconds, game.gave_up), line

    def _in_batches(self, deals: Sequence[Deal]) -> Iterator[Outcome]:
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
            return (next(self._in_batches([deal])) for deal in deals)
        return (next(played[portable]) for portable, _, _ in deals)

    def _play(self, portable: PortableRuleset, seeds: list[int]) -> list[Outcome]:
        with borrowed(portable) as solver:
            start = time.perf_counter()
            games = solver.play(self.player, seeds, max_moves=self.max_moves)
        each = (time.perf_counter() - start) / len(seeds)
        return [(game.status, game.score, game.length, each, game.gave_up) for game in games]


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
