"""Positions and moves, in the numbers that the engine works with.

A zone is its index in the table. A lying piece is a code: four times its index in the table,
plus the two flags below. Identical pieces share an index.
"""

from typing import NamedTuple

from tablegame.table import spelled

DOWN = 1
TURNED = 2
NOTHING = -1

SCORE, REDEALS, OWN = range(3)
"""The counters that every game has, and the first of the ruleset's own."""

Pile = tuple[int, ...]
Spot = tuple[int, int]
"""A zone, and a height in its pile."""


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
    counters: tuple[int, ...] = (0, 0)
    chance: int = 0
    """Seeds the next shuffle, and is as secret as a face-down piece. 0 if nothing shuffles."""

    @property
    def score(self) -> int:
        return self.counters[SCORE]

    @property
    def redeals(self) -> int:
        return self.counters[REDEALS]


class Chosen(NamedTuple):
    """One thing that is chosen in a move with named choices."""

    zone: int
    """NOTHING for a value."""
    at: int = NOTHING
    """A piece's height in its pile, or a value's number. NOTHING for a zone."""
    code: int = NOTHING


class Move(NamedTuple):
    text: spelled.Move
    kind: int
    """Which of the ruleset's `moves` this is."""
    source: int
    """For a move that is only a name, the zone to tap for it, or NOTHING."""
    target: int
    """NOTHING if there is none."""
    piece: int = NOTHING
    """The piece picked up; of a run, the deepest. NOTHING if the move is made by a tap."""
    other: int = NOTHING
    """The piece chosen on the target, as in a swap."""
    length: int = 1
    turn: bool = False
    chosen: tuple[tuple[Chosen, ...], ...] = ()
    """For each named choice. Of like pieces in an unordered zone, the first are named."""
    way: int = 0
    """Those as one number: see `form/choices.py`."""
