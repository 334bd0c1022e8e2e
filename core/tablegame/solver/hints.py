"""Chooses the line that a hint starts on, and says why.

Every line ends the game or reaches a position that this game has not been in, and is then followed
to its end. That is why hints can't go round in circles.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablegame.engine.record import Record
from tablegame.solver.hidden_pieces import View, history, is_open, view
from tablegame.solver.planning.planner import Planner
from tablegame.solver.planning.reasons import reason
from tablegame.solver.results import Limits, Verdict
from tablegame.solver.solving import Solver
from tablegame.table.position import Position

_WORK = 250_000
"""For one hint. Counting work, not time, gives the same hint every time."""


class Plan(NamedTuple):
    moves: tuple[str, ...]
    """Empty if none seems to help."""
    verdict: Verdict = "unknown"
    """Known only where the player knows all that the solver does."""
    remark: str = ""


class Hinter:
    def __init__(self, solver: Solver) -> None:
        self._solver, self._referee = solver, solver.referee
        self._ahead: dict[tuple[View, int], Plan] = {}

    def plan(self, record: Record, limits: Limits) -> Plan:
        # The count of work should end the thinking. The clock is for a very slow machine.
        planner = Planner(self._solver, record, limits.share(2), _WORK)
        plan = self._ahead.get((view(record.position), record.position.score))
        if plan is None or plan.moves[0] not in record.standing.legal:
            plan, self._ahead = self._fresh_plan(record, planner, limits), {}
            for n, position in enumerate(self._along(record.position, plan.moves[:-1])):
                if rest := plan.moves[n:]:
                    self._ahead[view(position), position.score] = Plan(rest, plan.verdict)
        why = reason(self._solver, planner.guess(), plan.moves)
        if plan.verdict == "winnable":
            why = f"{why}, and leads to a win" if why else "leads to a win"
        elif plan.moves and not why and len(record.standing.legal) == 1:
            why = "is the only move"
        elif plan.moves and not why and plan.verdict == "unknown":
            why = "seems to keep the most chances"
        hopeless = f" This game can't be won from here, though. {way_out(record)}"
        return plan._replace(
            remark=f" It {why}." * bool(why) + hopeless * (plan.verdict == "unwinnable")
        )

    def _fresh_plan(self, record: Record, planner: Planner, limits: Limits) -> Plan:
        verdict: Verdict = "unknown"
        if is_open(record):
            line, complete, *_ = self._solver.search(record.position, limits.share(0.7))
            won = line is not None and line.status == "won"
            if line and line.moves and line.status != "lost" and self._is_news(record, line.moves):
                return Plan(tuple(line.moves), "winnable" if won else _short_of_a_win(complete))
            verdict = _short_of_a_win(complete and not won)
        return Plan(planner.advice(), verdict)

    def _is_news(self, record: Record, moves: Sequence[str]) -> bool:
        """A line may take a move back. But one search after another could do so for ever."""
        visits, positions = Counter(map(view, history(record))), self._along(record.position, moves)
        return visits[view(positions[1])] < 2 and view(positions[-1]) not in visits

    def _along(self, position: Position, moves: Sequence[str]) -> list[Position]:
        positions = [position]
        for text in moves:
            move = self._referee.standing(positions[-1]).legal[text]
            positions.append(self._referee.after(positions[-1], move))
        return positions


def way_out(record: Record) -> str:
    return "Undo, or start another game." if record.turns else "Start another game."


def _short_of_a_win(proved: bool) -> Verdict:
    return "unwinnable" if proved else "unknown"
