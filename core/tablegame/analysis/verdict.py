"""The simplest game that can be won from just the same positions."""

from collections.abc import Callable

from tablegame.analysis.normal_form import NormalForm
from tablegame.analysis.obstacles import need
from tablegame.analysis.slicing import merged, without_points
from tablegame.analysis.suits import seated, suited
from tablegame.table.position import SCORE, Position


def for_verdict(book: NormalForm) -> NormalForm:
    """Raises ObstacleError if there is none simpler."""
    simpler = suited(merged(without_points(book)))
    need(simpler is not book, "there is nothing to leave out")
    return simpler


def entered(simpler: NormalForm, position: Position) -> tuple[Position, Callable[[str], str]]:
    """The position in that game, and how to spell its moves in the real one."""
    position, names = seated(simpler, position)

    def spelled(move: str) -> str:
        ends = (end.partition(":") for end in move.split())
        return " ".join(names.get(zone, zone) + mark + piece for zone, mark, piece in ends)

    return position._replace(counters=(0, *position.counters[SCORE + 1 :])), spelled
