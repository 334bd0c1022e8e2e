"""The memory that best-first search works in."""

from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int32, Int32s, Int64s, Row, Struct, struct
from tablegame.solver.native.structs.layout import PIECES, ZONES
from tablegame.solver.native.structs.pruning import Dominances, ScoreBound

GOING, ENDED, CROWDED, FULL = range(4)
"""How a slice of any search ends. When CROWDED, it needs a larger transposition table."""
LEVELS, RANKS = 128, 4096
"""The most levels and costs that fit in the queue."""
MOST_STORED = ZONES + PIECES + 32
"""Bytes for a position, its counters aside, with what copying by words may overrun."""
HABITS = 1 << 12


@struct
class Node(Struct):
    move: int
    parent: Int32
    next: Int32
    stored: Int32
    score: Int32


@struct
class MoveList(Struct):
    moves: Int64s
    length: int
    room: int


@struct
class Search(Struct):
    nodes: Row[Node]
    node_count: int
    node_room: int
    store: Bytes
    stored: int
    store_room: int
    heads: Int32s
    """By RANKS * level + cost: the newest node that waits there, or 0."""
    cheapest: Annotated[Int64s, LEVELS]
    dearest: Annotated[Int64s, LEVELS]
    waiting: Annotated[Int64s, LEVELS]
    level_count: int
    level: int
    quota: int
    turns_left: int
    expanded: int
    level_shift: int
    """Where levels go by score, they are so many bits coarser."""
    by_score: bool
    """Levels are scores, and a position counts as new if its score is."""
    by_points: bool
    """The score may go either way, so it bounds nothing, and a win may always be bettered."""
    reopens: bool
    """With points, a position counts as new if it is met with more to its credit."""
    sign: int
    """The score times this is better lower."""
    perfect: int
    """No score is better than this one."""
    score_read: bool
    first_win: bool
    first_score: int
    bound: int
    best: int
    won: bool
    dropped: bool
    postponed: int
    first_level: int
    first_cost: int
    closest: int
    closest_cost: int
    step_cost: int
    digression: int
    repetition: int
    habits: Annotated[Int32s, HABITS]
    """How often the search has made each move."""
    grain: int
    """So many bits of a cost are dropped in the queue."""
    greed: int
    growth: int
    dominances: Dominances
    score_bound: ScoreBound
    drawn_to: Annotated[Int64s, PIECES + 1]
