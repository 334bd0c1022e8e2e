"""What a player points at."""

from typing import NamedTuple


class Pick(NamedTuple):
    """What a player points at: a zone, or one piece in it."""

    zone: int
    at: int | None = None
    """The piece's index in `Spot.pieces`, from the bottom. None is the zone as a whole."""
