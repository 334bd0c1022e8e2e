"""A move as the public API gives it."""

from collections.abc import Mapping

from tablegame.table.pieces import Piece


class Move(str):
    """A move's spelling, such as "tableau1:9H tableau4", with its parts to read."""

    __slots__ = ("chosen", "kind", "length", "other", "piece", "source", "target")

    kind: str
    """The name that it stands under in the ruleset's `moves`."""
    source: str | None
    target: str | None
    piece: Piece | None
    """The piece picked up; of a run, the deepest."""
    other: Piece | None
    """The piece chosen on the target, as in a swap."""
    length: int
    """How many pieces are picked up."""
    chosen: Mapping[str, str | tuple[Piece, ...]]
    """By the name of each choice under `choose`: a value, a zone's name, or the pieces."""
