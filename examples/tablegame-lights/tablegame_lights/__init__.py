"""The verb `press`, for puzzles in which one switch works several lights."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from tablegame import ParameterError, Zones, hookimpl


def press(
    *,
    board: Zones,
    cycle: Annotated[list[str], "Ids. Each becomes the next, and the last the first."],
    diagonal: Annotated[bool, "Whether it works the corners, in place of the sides."] = False,
) -> dict[str, Any]:
    """Press a place on {source}: its piece changes, and so do those around it."""
    if any(place.row is None for place in board):
        raise ParameterError("board", "`press` needs a zone with a `grid`.")
    around = "diagonals of source" if diagonal else "neighbours of source"
    into = dict(zip(cycle, cycle[1:] + cycle[:1], strict=True))
    return {"pick": board, "do": {"change": ["source", around], "into": into}}


@hookimpl
def tablegame_moves() -> list[Callable[..., dict[str, Any]]]:
    return [press]


@hookimpl
def tablegame_rulesets() -> list[Path]:
    return [Path(__file__).parent / "lights.yaml"]
