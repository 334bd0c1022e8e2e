"""The memory of the beam search that suits any game, and of the values that practice teaches."""

from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int32s, Int64s, Row, Struct, struct
from tablegame.solver.native.structs.layout import DOWN, ZONES
from tablegame.solver.native.structs.search import MoveList, Search

FINE = 12
"""A value has so many bits more than a cost."""
FEATURE_BITS, MOST_FEATURES = 16, 2048
"""Of a feature's number; and the most that one position has."""
ENDS = 8
VARIETY = 3
"""Where no line is found: things may have to get worse first, as where empty piles bar a deal."""
DOOM = 1 << 60
"""Added to the value of a line that loses, so that any other comes before it."""


@struct
class Candidate(Struct):
    """A move from a node, and what it leads to."""

    value: int
    key: int
    parent: int
    move: int


@struct
class Met(Struct):
    key: int
    value: int


@struct
class Values(Struct):
    """What each feature of a position adds to its cost."""

    used: bool
    weights: Int64s
    kinds: Annotated[Bytes, ZONES]
    """By zone: a number for its kind, or 0 if no move picks a piece from it."""
    sizes: Annotated[Bytes, DOWN + 1]
    """By piece: about how high it ranks. What is learned of one then serves for its like."""
    read: Annotated[Bytes, ZONES]
    """By zone: whether its top piece matters."""
    pair_count: int
    pairs: Bytes
    """Zones, two by two, whose top pieces may matter together."""
    count: int
    features: Annotated[Int32s, MOST_FEATURES]


@struct
class Lookahead(Struct):
    search: Search
    """For its nodes, which are those that were kept, and its store, whose halves take turns."""
    width: int
    patience: int
    """It stops after so many moves without a new lowest value."""
    salt: int
    """It breaks ties, and keeps one search's entries in `met` from the next."""
    heap: Row[Candidate]
    heap_count: int
    met: Row[Met]
    met_mask: int
    next: int
    depth: int
    lowest: int
    lowest_depth: int
    states: int
    variety: int
    """Unless 0, it keeps only so many positions of one cost, and so can leave a plateau."""
    narrow: bool
    """Some position was dropped for want of width."""
    loss: int
    finish: int
    """What each of these endings costs, beside a win."""
    end_room: int
    end_count: int
    ends: Annotated[Row[Candidate], ENDS]
    """Of the best lines, the best first."""
    blind: bool
    """A line ends at news: a shuffle, or a change to the face-down pieces of an `unknown` zone."""
    unknown: Annotated[Bytes, ZONES]
    draw_toll: int
    """What it costs to end a line with a draw."""
    move_toll: int
    """Or else, what each move before the news costs: what can wait is better done knowing more."""
    last_resorts: int
    over: bool
    """The game that was being played ahead has come to its end."""
    values: Values
    line: MoveList


@struct
class Lesson(Struct):
    """A game, as the positions that its lines ended in."""

    count: int
    room: int
    costs: Int64s
    starts: Int32s
    feature_room: int
    features: Int32s
    slowness: int
    """An error is mended by one part in so many."""
