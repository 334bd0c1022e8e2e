"""Chooses the line that a hint starts on.

Every line ends the game or reaches a position that this game has not been in, and is then followed
to its end. That is why hints can't go round in circles.
"""

from collections import Counter, deque
from itertools import islice
from statistics import fmean, stdev
from typing import NamedTuple

from tablegame.engine.record import Record
from tablegame.solver.guessing import View, guesses, history, unknown_places, view
from tablegame.solver.players import PATIENCE
from tablegame.solver.results import Limits
from tablegame.solver.solving import Solver
from tablegame.table.position import Move, Position

_MOST_LINES = 24
_MOVES_TRIED = 100_000
"""In imagined games, for one hint. Counting moves, not time, gives the same hint every time."""
_ENDINGS = {"won": -60, "finished": -30}
_HOPELESS = " This game can't be won from here, though; undo to try another way."


class Plan(NamedTuple):
    moves: tuple[str, ...]
    remark: str = ""


class Hinter:
    def __init__(self, solver: Solver) -> None:
        self._solver, self._referee = solver, solver.referee
        self._ahead: dict[tuple[View, int], Plan] = {}

    def plan(self, record: Record, limits: Limits) -> Plan:
        """With no moves if none seems to help."""
        here = view(record.position), record.position.score
        plan = self._ahead.get(here)
        if plan is None or plan.moves[0] not in record.standing.legal:
            plan = self._fresh_plan(record, limits)
            self._ahead, position = {}, record.position
            for n, text in enumerate(plan.moves):
                self._ahead[view(position), position.score] = Plan(plan.moves[n:], plan.remark)
                position = self._after(position, (text,))
        return plan

    def _fresh_plan(self, record: Record, limits: Limits) -> Plan:
        visits, remark = Counter(map(view, history(record))), ""
        if not unknown_places(record):
            line, complete, _ = self._solver.search(record.position, limits.share(0.7))
            won = line is not None and line.status == "won"
            remark = " It leads to a win." if won else _HOPELESS if complete else ""
            if line and line.moves and line.status != "lost":
                first, last = (self._after(record.position, line.moves[:n]) for n in (1, None))
                # A line may take a move back. But one search after another could do so for ever.
                if visits[view(first)] < 2 and view(last) not in visits:
                    return Plan(line.moves, remark)
        lines = self._ways_out(record.position, set(visits))
        return Plan(self._best(record, lines, limits), remark if remark == _HOPELESS else "")

    def _after(self, position: Position, moves: tuple[str, ...]) -> Position:
        for text in moves:
            position = self._referee.apply(position, self._referee.standing(position).legal[text])[
                0
            ]
        return position

    def _ways_out(self, start: Position, visited: set[View]) -> list[tuple[Move, ...]]:
        """The shortest lines through positions that the game has been in, to one that it has not.

        The greedy player's choice comes first.
        """
        found: list[tuple[tuple[int, int], tuple[Move, ...]]] = []
        queue, reached = deque([(start, tuple[Move, ...]())]), {view(start)}
        while queue and len(found) < _MOST_LINES:
            position, line = queue.popleft()
            for move in self._referee.standing(position).legal.values():
                after = self._referee.apply(position, move)[0]
                if (seen := view(after)) not in visited:
                    found.append(((self._cost(position, move), len(line)), (*line, move)))
                elif seen not in reached:
                    reached.add(seen)
                    queue.append((after, (*line, move)))
        return [line for _, line in sorted(found, key=lambda each: each[0])[:_MOST_LINES]]

    def _cost(self, position: Position, move: Move) -> int:
        """Just after the move, before it has shown anything."""
        mover = self._referee.movers[move.kind]
        after = position if mover.kind.verb == "draw" else mover.apply(position, move)
        return self._solver.blind_estimate(after)

    def _best(
        self, record: Record, lines: list[tuple[Move, ...]], limits: Limits
    ) -> tuple[str, ...]:
        costs = list(map(self._solver.blind_estimate, history(record)))
        if not lines or len(costs) - costs.index(min(costs)) > PATIENCE:
            return ()
        results = self._imagine(record, lines, limits)
        chosen, margin = 0, 0.0
        if len(results[0]) > 3:
            if min(map(min, results)) >= min(costs):
                return ()
            for number, result in enumerate(results):
                # The greedy choice stands unless another does better by more than luck would.
                gains = [first - other for first, other in zip(results[0], result, strict=True)]
                if (lead := fmean(gains) - 2 * stdev(gains) / len(gains) ** 0.5) > margin:
                    chosen, margin = number, lead
        return tuple(move.text for move in lines[chosen])

    def _imagine(
        self, record: Record, lines: list[tuple[Move, ...]], limits: Limits
    ) -> list[list[int]]:
        """For each line, how greedy fares after it with each guess at the face-down pieces."""
        results: list[list[int]] = [[] for _ in lines]
        may_lie, tried = self._solver.may_lie(), 0
        texts = [tuple(move.text for move in line) for line in lines]
        for seed, guess in enumerate(islice(guesses(record, may_lie), 200) if may_lie else ()):
            if tried > _MOVES_TRIED or limits.reached():
                break
            row = []
            for line in texts:
                try:
                    played = self._solver.play_on(self._after(guess, line), seed, 2 * PATIENCE)
                except KeyError:
                    played = None  # With this guess the game would be over already.
                if played is None:
                    break
                game, lowest = played
                ending = _ENDINGS.get(game.status, 0)
                row.append(
                    lowest + ending + (min(game.score, 25) if game.status == "finished" else 0)
                )
                tried += game.length + 100 * len(line)
            for result, value in zip(results, row if len(row) == len(lines) else (), strict=False):
                result.append(value)
        return results
