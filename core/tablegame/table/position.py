"""Positions and moves, in the numbers that the engine works with.

A zone is its index in the table. A lying piece is a code: four times its index in the table,
plus the two flags below. Identical pieces share an index.
"""

from typing import NamedTuple

DOWN = 1
TURNED = 2
NOTHING = -1

Pile = tuple[int, ...]


def index_of(code: int) -> int:
    return code >> 2


def code_of(index: int) -> int:
    """The piece as it lies face up and not turned."""
    return index << 2


def unflagged(code: int) -> int:
    """The same piece, face up and not turned."""
    return code & ~(DOWN | TURNED)


class Position(NamedTuple):
    """Everything that decides how a game can go on. Unordered zones are kept sorted."""

    piles: tuple[Pile, ...]
    score: int
    redeals: int = 0


class Move(NamedTuple):
    text: str
    kind: int
    """Which of the ruleset's `moves` this is."""
    source: int
    target: int
    piece: int = NOTHING
    """The piece picked up; of a run, the deepest."""
    other: int = NOTHING
    """The piece that it swaps with."""
    length: int = 1
    turn: bool = False
    over: int = NOTHING
    """The zone that it jumps."""


class Step(NamedTuple):
    """Something that happened by itself. A piece turned up has one zone as source and target."""

    source: int
    target: int
    piece: int
    above: Pile = ()
    """The rest of a run."""
