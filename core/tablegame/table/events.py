"""What happened in a move, for animation, narration and highlights.

The codes here may be of face-down pieces: show them through `Table.shown`.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tablegame.table.position import Pile, Position


class Moved(NamedTuple):
    source: int
    target: int
    pieces: Pile
    """As they now lie, bottom first."""
    at: int
    """Where the first of them now is in the target, if that is ordered."""
    seen: bool
    """They all lay face up before, so a player knows them even if they now lie face down."""
    origin: Sequence[int] = ()
    """The height of each in the source, as they left one by one. Empty if they were `put`."""
    random: bool = False
    """Chance picked them."""


class Flipped(NamedTuple):
    zone: int
    pieces: Pile
    """As they now lie."""
    at: int
    """The height of the first, as it was."""


class Changed(NamedTuple):
    """A piece became another."""

    zone: int
    piece: int
    was: int
    at: int


class Shuffled(NamedTuple):
    zones: tuple[int, ...]


class Counted(NamedTuple):
    counter: int
    by: int


Event = Moved | Flipped | Changed | Shuffled | Counted


class Met(NamedTuple):
    """The condition of an effect held."""

    effect: object


class Step(NamedTuple):
    """A move alone, or one of the automatic steps that followed it."""

    events: tuple[Event, ...]
    position: Position
    """Just after it."""
    met: tuple[object, ...] = ()
    """The effects whose conditions held, in order."""
