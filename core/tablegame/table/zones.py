"""Zones: the places where pieces lie."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tablegame.table.pieces import Pieces

Orientation = Literal["horizontal", "vertical"]
Direction = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]

DIRECTIONS: dict[str, tuple[int, int]] = {
    **{"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)},
    **{"ne": (1, -1), "se": (1, 1), "sw": (-1, 1), "nw": (-1, -1)},
}
"""As columns to the right and rows down."""
WAYS = {
    **{"n": "up", "e": "right", "s": "down", "w": "left"},
    **{"ne": "up-right", "se": "down-right", "sw": "down-left", "nw": "up-left"},
}
"""The same in a player's words."""


class Footing(NamedTuple):
    """Where a stack stands, in halves of a piece from the top left, and on how many levels."""

    x: int
    y: int
    level: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Zone:
    """A pile, an unordered group, or one place of a grid."""

    name: str
    kind: str = ""
    """The name that the zone stands under in the ruleset's `zones`."""
    number: int | None = None
    """Among numbered zones of one kind, the number in its name."""
    column: int | None = None
    """In a grid, the column, from 0 at the left."""
    row: int | None = None
    """In a grid, the row, from 0 at the top."""
    orientation: Orientation | None = None
    footing: Footing | None = None
    holds: int | None = None
    ordered: bool = True
    face_down: bool = False
    takes: Pieces | None = None
    covered_by: tuple[str, ...] = ()
    """The zones that must be empty before this one takes part in a move."""

    def offset(self, other: "Zone") -> tuple[int, int] | None:
        """Columns to the right and rows down to another zone, or None unless they share a grid."""
        if self.column is None or self.row is None or self.kind != other.kind:
            return None
        assert other.column is not None
        assert other.row is not None
        return other.column - self.column, other.row - self.row

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Zones:
    """The zones that a ruleset picks out, such as `[cell, tableau1]`.

    Test a zone or its name with `in`, or loop over them.
    """

    names: frozenset[str]
    words: str
    _zones: tuple[Zone, ...] = field(default=(), compare=False, repr=False)

    def __contains__(self, zone: Zone | str) -> bool:
        return (zone if isinstance(zone, str) else zone.name) in self.names

    def __iter__(self) -> Iterator[Zone]:
        return iter(self._zones or (Zone(name=name) for name in sorted(self.names)))

    def __str__(self) -> str:
        return self.words
