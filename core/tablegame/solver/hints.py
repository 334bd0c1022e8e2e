"""Chooses the line that a hint starts on, and says why.

Every line ends the game or reaches a position that this game has not been in, and is then followed
to its end. That is why hints can't go round in circles.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tablegame.analysis.lost_causes import LostCauses
from tablegame.engine.record import Record
from tablegame.solver.players.planner.hidden_pieces import Recall, View, history, view
from tablegame.solver.players.planner.planner import Planner
from tablegame.solver.players.planner.reasons import reason
from tablegame.solver.results import Limits, Line, Verdict
from tablegame.solver.solving import Solver
from tablegame.table.position import Position

_WORK = 250_000
"""For one hint. Counting work, not time, gives the same hint every time."""
_PRACTICE = 400_000
"""Enough for greedy to learn which moves are ruinous, on the compiled path, in a moment."""
_LEARNING = 60_000
"""Positions from which the planner learns what things are worth, in a game for points."""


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
        self._causes = LostCauses(solver.referee)
        self._last_resorts: frozenset[int] | None = None

    def plan(self, record: Record, limits: Limits, *, lost: bool = False) -> Plan:
        """With `lost`, the player has been told that the game can't be won."""
        unknown, book = Recall(record).unknown_zones(), record.book
        if self._causes.loses_at_once(record.position, unknown):
            return Plan((), "unwinnable", "Every move loses at once.")
        lost = lost or self._causes.is_lost(record.position, unknown)
        if lost and not (book.finish or book.score.in_points):
            return Plan((), "unwinnable")  # Nothing is left to play for.
        if self._last_resorts is None and self._solver.may_lie():
            self._last_resorts = self._solver.practise(_PRACTICE)
        # The count of work should end the thinking. The clock is for a very slow machine.
        planner = Planner(
            self._solver, record, limits.share(2), _WORK, self._last_resorts or set(), _LEARNING
        )
        plan = self._ahead.get((view(record.position), record.position.score))
        if plan is None or plan.moves[0] not in record.standing.legal:
            plan, self._ahead = self._fresh_plan(record, planner, limits), {}
            for n, position in enumerate(self._along(record.position, plan.moves[:-1])):
                if rest := plan.moves[n:]:
                    self._ahead[view(position), position.score] = Plan(rest, plan.verdict)
        plan = plan._replace(verdict="unwinnable") if lost else plan
        why = reason(self._solver, planner.determinisation(), plan.moves)
        if plan.verdict == "winnable":
            why = f"{why}, and leads to a win" if why else "leads to a win"
        elif plan.moves and not why and len(record.standing.legal) == 1:
            why = "is the only move"
        elif plan.moves and not why and plan.verdict == "unknown":
            why = "seems to keep the most chances"
        hopeless = f" This game can't be won from here, though. {way_out(record)}"
        remark = f" It {why}." * bool(why) + hopeless * (plan.verdict == "unwinnable")
        return plan._replace(remark=remark if plan.moves else "")

    def _fresh_plan(self, record: Record, planner: Planner, limits: Limits) -> Plan:
        verdict: Verdict = "unknown"
        if Recall(record).is_open():
            found = self._solver.search(record.position, limits.share(0.7))
            verdict = "unwinnable" if found.complete and not found.won else "unknown"
            line = found.line
            sound = line and line.moves and (found.won or self._is_sound(record, line))
            if line and sound and self._is_news(record, line.moves):
                return Plan(tuple(line.moves), "winnable" if found.won else verdict)
        return Plan(planner.advice(self._causes.is_fatal), verdict)

    def _is_sound(self, record: Record, line: Line) -> bool:
        """Of a line that does not win. The nearest that a search got may be a dead end."""
        if line.status != "playing":
            return line.status == "finished"
        end = self._along(record.position, line.moves)[-1]
        return not self._causes.is_fatal(end, end, set())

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
