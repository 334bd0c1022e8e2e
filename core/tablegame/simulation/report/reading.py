"""Replays a game's line on the engine, and notes what a designer wants to know of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, cast

from tablegame.analysis.distance import Distance
from tablegame.analysis.facts import facts
from tablegame.engine.moves.movers import Mover
from tablegame.engine.referee import Referee, Standing
from tablegame.errors import TablegameError
from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation.report.clauses import Clause, clauses_of
from tablegame.table.position import Move, Position

GAVE_UP = "The player gave up, with moves left."
CUT_OFF = "The game reached the limit on moves."
NO_WIN = "The solver proved that no win exists."
UNDECIDED = "The solver ran out of time or memory."


class Notes(NamedTuple):
    """On one game. Kinds are numbered as in `Rulebook.all_kinds`, clauses as in `clauses_of`."""

    why: str
    """Why it ended; empty for a win."""
    progress: int | None
    """For a lost game, the percentage of the way from the deal to the goal that it came at best."""
    choices: dict[int, int]
    """How many turns had each number of legal moves."""
    legal: dict[int, int]
    """On how many turns each kind of move was legal."""
    made: dict[int, int]
    decided: set[int]
    """The clauses that made a difference."""


def lineless(status: str) -> Notes:
    return Notes(NO_WIN if status == "lost" else UNDECIDED, None, {}, {}, {}, set())


class Reader:
    """For one thread at a time."""

    def __init__(self, book: Rulebook) -> None:
        self._book, self._referee = book, Referee(book)
        self._distance, self._clauses = Distance(facts(book).book), clauses_of(book)
        self._made: Counter[int] = Counter()
        self._referee.steps[:] = [
            cast(Mover, _CountedStep(step, number, self._made))
            for number, step in enumerate(self._referee.steps, len(book.moves))
        ]
        loosened = {n: each.without for n, each in enumerate(self._clauses) if each.without}
        trial = replace(book, moves=tuple(loosened.values()), automatic=(), dead_ends=())
        self._loosened = dict(zip(loosened, Referee(trial).movers, strict=True))

    def read(self, seed: int, line: Sequence[str], status: str, *, cut_off: bool) -> Notes:
        referee, made = self._referee, self._made
        made.clear()
        choices, legal = Counter[int](), Counter[int]()
        positions, idle = [referee.deal(seed)], dict(enumerate(self._clauses))
        for text in (*line, None):
            position = positions[-1]
            standing = referee.standing(position)
            for number in list(self._deciding(idle, position, standing)):
                del idle[number]
            if text is not None:
                choices[len(standing.legal)] += 1
                legal.update({move.kind for move in standing.legal.values()})
                made[standing.legal[text].kind] += 1
                positions.append(referee.after(position, standing.legal[text]))
        if status == "unknown":
            why = UNDECIDED
        elif standing.legal:
            why = CUT_OFF if cut_off else GAVE_UP
        elif status == "finished":
            why = f"This goal was missed: {referee.missed(position)}"
        else:
            why = standing.cause
        progress = self._progress(positions) if status == "lost" else None
        decided = set(range(len(self._clauses))) - idle.keys()
        return Notes(why, progress, dict(choices), dict(legal), dict(made), decided)

    def _progress(self, positions: list[Position]) -> int:
        first, least = self._distance(positions[0]), min(map(self._distance, positions))
        return 100 * (first - least) // max(first, 1)

    def _deciding(
        self, clauses: dict[int, Clause], position: Position, standing: Standing
    ) -> Iterator[int]:
        referee, allowed = self._referee, dict[int, set[Move]]()

        def moves_of(kind: int) -> set[Move]:
            if kind not in allowed:
                allowed[kind] = _moves(referee.movers[kind], position)
            return allowed[kind]

        def barred(kind: int) -> bool:
            return any(map(moves_of, self._book.moves[kind].barred_by))

        over = standing.status in ("won", "finished")
        ruled_lost = not (over or standing.legal) and any(
            referee.checker.met(each, position) for each in self._book.lose
        )
        for number, clause in clauses.items():
            if clause.ended:
                decides = not standing.legal and clause.ended(referee, position, standing)
            elif over or ruled_lost:
                decides = False
            elif clause.without is None:
                decides = bool(moves_of(clause.kind)) and barred(clause.kind)
            else:
                try:
                    more = _moves(self._loosened[number], position) - moves_of(clause.kind)
                    decides = bool(more) and not barred(clause.kind)
                except TablegameError:
                    # It keeps from another rule what that one can't cope with.
                    decides = True
            if decides:
                yield number


def _moves(mover: Mover, position: Position) -> set[Move]:
    return {move._replace(kind=0) for move in mover.moves(position)}


class _CountedStep:
    """Stands in for an automatic step. The engine makes the first move that a step lists."""

    def __init__(self, step: Mover, number: int, made: Counter[int]) -> None:
        self._step, self._number, self._made = step, number, made

    def moves(self, position: Position) -> Iterator[Move]:
        for move in self._step.moves(position):
            self._made[self._number] += 1
            yield move

    def __getattr__(self, name: str) -> Any:
        return getattr(self._step, name)
