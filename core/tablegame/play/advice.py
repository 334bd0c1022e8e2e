"""The solver's help, in a player's words. Each function may be called from any thread."""

from collections.abc import Callable
from threading import Event, Timer
from typing import NamedTuple

from tablegame.engine.record import Record
from tablegame.play.words.narration import Narrator
from tablegame.play.words.wording import Voice
from tablegame.table.position import Move

Notify = Callable[[str], None]


class Advice(NamedTuple):
    says: str
    move: Move | None = None
    line: tuple[str, ...] | None = None
    """The moves to the best end that was found. None if that was not the question."""
    lost: bool = False
    """The solver has proved that the game can't be won."""


Question = Callable[[Event | None, Notify], Advice]
"""Given a signal to stop and a way to report progress, it thinks until it has an answer."""


def hint(
    record: Record, typed: bool, stop: Event | None, notify: Notify, *, lost: bool = False
) -> Advice:
    from tablegame.solver import advice

    found = advice.hint(record, stop=stop, notify=notify, lost=lost)
    move = record.standing.legal.get(found.move or "")
    if move is None:
        return Advice(found.says)
    coming = Narrator(record, typed=typed).coming(move)
    return Advice(f"Try {coming}.{Voice(record, typed=typed).tell(found.remark)}", move)


def outlook(record: Record, stop: Event | None, notify: Notify) -> Advice:
    from tablegame.solver import advice

    found = advice.outlook(record, stop=stop, notify=notify)
    return Advice(found.says, line=found.moves or (), lost=found.verdict == "unwinnable")


def prepare_advice() -> None:
    """On a new installation, have the solver compiled while the player makes the first moves."""

    def start() -> None:
        from tablegame.solver.native.runtime.library import compile_ahead

        compile_ahead()

    # The first screen comes first.
    timer = Timer(1, start)
    timer.daemon = True
    timer.start()
