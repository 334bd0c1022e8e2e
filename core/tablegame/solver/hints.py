"""Chooses the line that a hint starts on.

Every line ends the game or reaches a position that this game has not been in, and is then followed
to its end. That is why hints can't go round in circles.
"""

from collections import Counter, deque
from collections.abc import Iterator
from itertools import islice, takewhile
from operator import sub
from statistics import fmean, stdev
from typing import NamedTuple

from tablegame.engine.record import Record
from tablegame.solver.hidden_pieces import View, guesses, history, is_open, view
from tablegame.solver.kernels.tasks import PATIENCE
from tablegame.solver.results import Limits, Playout
from tablegame.solver.solving import Solver
from tablegame.solver.tabulate.foresight import Foresight
from tablegame.solver.tabulate.scoring import Scoring, scoring
from tablegame.table.position import Move, Position

_MOST_LINES = 24
_MOVES_TRIED = 70_000
"""In imagined games, for one hint. Counting moves, not time, gives the same hint every time."""
_MOVES_ALWAYS_WEIGHED = 200
"""However late it is: every move of an ordinary game."""
_FEWEST_GUESSES = 4
_ENDINGS = {"won": 50, "finished": 40}
_HOPELESS = " This game can't be won from here, though; undo to try another way."


class Plan(NamedTuple):
    moves: tuple[str, ...]
    remark: str = ""


class _Way(NamedTuple):
    cost: int
    """Just after the last move, before it has shown anything."""
    idle: bool
    """That move is no draw, and so comes after a draw that costs the same."""
    moves: tuple[str, ...]


class Hinter:
    def __init__(self, solver: Solver) -> None:
        self._solver, self._referee = solver, solver.referee
        self._foresight = Foresight(solver.referee)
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
                position = self._after(position, (text,)) if plan.moves[n + 1 :] else position
        return plan

    def _fresh_plan(self, record: Record, limits: Limits) -> Plan:
        visits, remark = Counter(map(view, history(record))), ""
        if is_open(record):
            line, complete, *_ = self._solver.search(record.position, limits.share(0.7))
            won = line is not None and line.status == "won"
            remark = " It leads to a win." if won else _HOPELESS if complete else ""
            if line and line.moves and line.status != "lost":
                first, last = (self._after(record.position, line.moves[:n]) for n in (1, None))
                # A line may take a move back. But one search after another could do so for ever.
                if visits[view(first)] < 2 and view(last) not in visits:
                    return Plan(line.moves, remark)
        # Here the count of moves should end the thinking. The clock is for a very slow machine.
        limits = limits.share(2)
        ways = self._ways_out(record, set(visits), limits)
        return Plan(self._best(record, ways, limits), remark if remark == _HOPELESS else "")

    def _after(self, position: Position, moves: tuple[str, ...]) -> Position:
        for text in moves:
            move = self._referee.standing(position).legal[text]
            position = self._referee.after(position, move)
        return position

    def _ways_out(self, record: Record, visited: set[View], limits: Limits) -> list[_Way]:
        """The shortest lines through positions that the game has been in, to one that it has not.

        The greedy player's choice comes first.
        """
        found: list[_Way] = []
        queue, reached = deque([(record.position, tuple[str, ...]())]), {view(record.position)}
        while queue and len(found) < _MOST_LINES and not (found and limits.reached()):
            position, line = queue.popleft()
            standing = self._referee.standing(position) if line else record.standing
            for count, move in enumerate(standing.legal.values()):
                if count > _MOVES_ALWAYS_WEIGHED and found and limits.reached():
                    break
                after = self._referee.after(position, move)
                if (seen := view(after)) not in visited:
                    found.append(self._way(position, move, line))
                elif seen not in reached:
                    reached.add(seen)
                    queue.append((after, (*line, move.text)))
        return sorted(found, key=lambda way: (way.cost, way.idle))[:_MOST_LINES]

    def _way(self, position: Position, move: Move, before: tuple[str, ...]) -> _Way:
        after = self._foresight.after(position, move)
        return _Way(
            self._solver.blind_estimate(after or position), after is not None, (*before, move.text)
        )

    def _best(self, record: Record, ways: list[_Way], limits: Limits) -> tuple[str, ...]:
        lines = [way.moves for way in ways]
        costs = list(map(self._solver.blind_estimate, history(record)))
        if not lines or len(costs) - costs.index(min(costs)) > PATIENCE:
            return ()
        trials = list(self._imagine(record, lines, limits))
        if len(trials) < _FEWEST_GUESSES:
            return lines[0]
        games = (game for trial in trials for game in trial)
        if all(game.status == "lost" and lowest >= min(costs) for game, lowest in games):
            return ()
        score = scoring(record.book)
        sought = score.sought
        values = [[_value(*trial[n], score) for trial in trials] for n in range(len(lines))]
        # Where the score counts, a draw is not free, and may be worse than an idle move.
        equals = [n for n, way in enumerate(ways) if way.cost == ways[0].cost] if sought else [0]
        usual = min(equals, key=lambda number: sum(values[number]))
        # That choice stands unless another does better by more than luck would.
        gains = [list(map(sub, values[usual], row)) for row in values]
        leads = [fmean(row) - 2 * stdev(row) / len(row) ** 0.5 for row in gains]
        return lines[leads.index(max(leads)) if max(leads) > 0 else usual]

    def _imagine(
        self, record: Record, lines: list[tuple[str, ...]], limits: Limits
    ) -> Iterator[list[tuple[Playout, int]]]:
        """For each guess at the face-down pieces, how greedy fares after each line."""
        may_lie, tried = self._solver.may_lie(), 0
        for seed, guess in enumerate(islice(guesses(record, may_lie), 200) if may_lie else ()):
            if tried > _MOVES_TRIED or limits.reached():
                return
            try:
                starts = [self._after(guess, line) for line in lines]
            except KeyError:
                continue  # With this guess the game would be over already.
            in_time = takewhile(lambda _: not limits.reached(), starts)
            played = [self._solver.play_on(start, seed, 2 * PATIENCE) for start in in_time]
            games = [game for game in played if game]
            tried += sum(game.length for game, _ in games) + 100 * sum(map(len, lines))
            if len(games) == len(lines):
                yield games


def _value(game: Playout, lowest: int, score: Scoring) -> int:
    """Lower is better."""
    sought = score.sought
    if not score.rises:
        # The lowest cost has the points of its moment in it.
        return lowest if game.status == "lost" else score.sign * game.score - _ENDINGS[game.status]
    if game.status == "lost":
        return lowest // 8 if sought else lowest
    return -_ENDINGS[game.status] + (min(game.score, 40) if sought else 0)
