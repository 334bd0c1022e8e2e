"""What a plugin's function can ask for: inputs by their names, YAML parameters by their types."""

from enum import Enum
from typing import Annotated

from tablegame.table.pieces import Piece
from tablegame.table.zones import Zone

MOVE_INPUTS = frozenset(
    {"piece", "other", "source", "target", "base", "height", "count", "pieces", "score", "position"}
)
GOAL_INPUTS = frozenset({"piece", "other", "zone", "count", "pieces", "score", "position"})
DRAW_INPUTS = frozenset({"score", "position"})
PAIR_INPUTS = frozenset({"piece", "other"})
CASE_INPUTS = GOAL_INPUTS - DRAW_INPUTS
"""What differs from one piece or group of a goal to the next."""
GROUP_INPUTS = frozenset({"pieces"})

INPUTS_BY_SORT = {
    "rule": MOVE_INPUTS | GOAL_INPUTS,
    "move": frozenset[str](),
    "effect": frozenset[str](),
    "score": MOVE_INPUTS | {"zone"},
    "face": frozenset({"piece"}),
    "deck": frozenset[str](),
    "shuffle": frozenset({"pieces", "seed"}),
    "reader": frozenset({"text", "zones", "dealt"}),
    "writer": frozenset({"zones", "piles", "counters"}),
}


class ParameterError(ValueError):
    """A verb or an effect can't use what the YAML gave one of its parameters."""

    def __init__(self, parameter: str, problem: str) -> None:
        super().__init__(problem)
        self.parameter = parameter


class BoardError(ValueError):
    """A reader knows a text's format, and finds a fault in it. Lines and columns count from 1."""

    def __init__(self, problem: str, *, line: int = 1, column: int = 1, width: int = 1) -> None:
        super().__init__(problem)
        self.line, self.column, self.width = line, column, width


class Role(Enum):
    """What a parameter's value in the YAML stands for."""

    TOP = "A zone, whose top piece is read. Of several, the first that has one."
    BOTTOM = "A zone, whose bottom piece is read. Of several, the first that has one."
    CONTENTS = "Zones, whose face-up pieces are read."
    PLACES = "Zones, or the zones of some pieces."
    COUNT = "Zones, whose pieces are counted."
    EMPTY = "Zones, of which the empty ones are counted."
    COUNTER = "A counter, whose value is read."
    ATTRIBUTE = "An attribute of the pieces."
    NUMBER_ATTRIBUTE = "An attribute of the pieces that is a number."
    ZONES = "Zones."
    PIECES = "Pieces: a kind, an id, a list of those, or attribute values."
    VALUE = ""


WATCHING = frozenset(
    {Role.TOP, Role.BOTTOM, Role.CONTENTS, Role.PLACES, Role.COUNT, Role.EMPTY, Role.COUNTER}
)

Top = Annotated[Piece | None, Role.TOP]
"""The top piece of a zone that the YAML names; None if there is none face up."""
Bottom = Annotated[Piece | None, Role.BOTTOM]
"""The bottom piece of a zone that the YAML names; None if there is none face up."""
Contents = Annotated[tuple[Piece, ...], Role.CONTENTS]
"""The face-up pieces in the zones that the YAML names: zone by zone, bottom first."""
Places = Annotated[tuple[Zone, ...], Role.PLACES]
"""The zones that the YAML names; of a selection, the zone of each of its pieces."""
PieceCount = Annotated[int, Role.COUNT]
"""How many pieces lie in the zones that the YAML names."""
EmptyCount = Annotated[int, Role.EMPTY]
"""How many of the zones that the YAML names are empty."""
Tally = Annotated[int, Role.COUNTER]
"""The value of a counter that the YAML names."""
Attribute = Annotated[str, Role.ATTRIBUTE]
"""The name of an attribute that the ruleset's pieces have."""
NumberAttribute = Annotated[str, Role.NUMBER_ATTRIBUTE]
"""The name of an attribute whose values are numbers."""
