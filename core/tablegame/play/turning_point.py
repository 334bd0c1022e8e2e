"""Where did I go wrong? Finds the last position of a game that could still be won.

If a position can be won, so can each one before it, so the history is searched by halves.
"""

import time
from collections.abc import Callable
from threading import Event
from typing import NamedTuple

from tablegame.engine.record import Record
from tablegame.play.words.narration import Narrator
from tablegame.table.position import DOWN, Move
from tablegame.text import counted

_SECONDS, _SECONDS_EACH = 20.0, 3.0


class TurningPoint(NamedTuple):
    then: Record
    """The game at its last position that is known to be winnable."""
    played: Move
    keeps: Move
    sure: bool
    """It is proved that no win was left after the move that was played."""


class Review(NamedTuple):
    says: str
    point: TurningPoint | None = None
    lost_after: int | None = None
    """After so many moves, it is proved that no win was left."""


def review(record: Record, stop: Event | None, notify: Callable[[str], None]) -> Review:
    """It may be called from any thread, with a record of its own."""
    from tablegame.solver.advice import outlook

    if record.standing.status == "won":
        return Review("Nothing went wrong: this game is won.")
    record.check_known()
    moves, deadline = [turn.move.text for turn in record.turns], time.monotonic() + _SECONDS
    # The latest position that can be won, and the earliest that can't, by the moves made.
    won, lost = -1, len(moves) + (record.standing.status == "playing")
    keeps, undecided = "", set[int]()
    while (number := _next(won, lost, undecided, len(moves))) is not None:
        if time.monotonic() > deadline or (stop and stop.is_set()):
            break
        notify(f"Looking at the table after {counted(number, 'move')}…")
        found = outlook(
            record.in_hindsight(number), stop=stop, notify=notify, seconds=_SECONDS_EACH
        )
        if found.verdict == "winnable" and found.moves:
            line = list(found.moves)
            while number < len(moves) and line[0] == moves[number]:
                number, line = number + 1, line[1:]
            won, keeps = number, line[0]
        elif found.verdict == "unwinnable":
            lost = number
        else:
            undecided.add(number)
    says, point = _finding(record, won, lost, keeps)
    return Review(f"{says} {_peeking(record)}", point, lost if lost <= len(moves) else None)


def _next(won: int, lost: int, undecided: set[int], made: int) -> int | None:
    """The present first. Then what lies before a position that was too hard, then the rest."""
    left = [number for number in range(won + 1, lost) if number not in undecided]
    if made in left:
        return made
    hard = min((number for number in undecided if number > won), default=lost)
    left = [number for number in left if number < hard] or left
    return left[len(left) // 2] if left else None


def _finding(record: Record, won: int, lost: int, keeps: str) -> tuple[str, TurningPoint | None]:
    made = len(record.turns)
    if won == made:
        return "Nothing has gone wrong: this game can still be won.", None
    if lost == 0:
        return "You did nothing wrong: this deal could never be won. Try another.", None
    gone = f"No win was left after move {lost}." * (lost <= made)
    if won < 0:
        return f"The solver could not decide whether this deal can be won. {gone}".strip(), None
    then = record.in_hindsight(won)
    point = TurningPoint(then, record.turns[won].move, then.standing.legal[keeps], lost == won + 1)
    played, better = map(Narrator(then, typed=False).coming, (point.played, point.keeps))
    if point.sure:
        return (
            f"Move {won + 1} threw the win away: {played}. You could still win by {better}.",
            point,
        )
    known = f"Before move {won + 1} you could still win, by {better}."
    doubt = f"The solver could not decide whether your move, {played}, threw that away."
    return f"{known} {doubt} {gone}".strip(), point


def _peeking(record: Record) -> str:
    positions = (record.deal, *(turn.position for turn in record.turns))
    hidden = any(code & DOWN for each in positions for pile in each.piles for code in pile)
    told = ["The solver peeked at the face-down pieces."] * hidden
    told += ["It knew what chance would bring."] * record.book.shuffles
    return " ".join(told) or "With nothing face down, the solver had no need to peek."
