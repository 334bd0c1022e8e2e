"""The memory that best-first search works in."""

from enum import IntEnum
from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int32, Int32s, Int64s, Row, Struct, struct
from tablegame.solver.native.structs.layout import PIECES, ZONES
from tablegame.solver.native.structs.pruning import (
    Deadlock,
    Dominances,
    Pairing,
    Rations,
    ScoreBound,
)

GOING, ENDED, CROWDED, FULL = range(4)
"""How a slice of any search ends. When CROWDED, it needs a larger transposition table."""
LEVELS, RANKS = 128, 4096
"""The most levels and costs that fit in the queue."""
MOST_STORED = ZONES + PIECES + 32
"""Bytes for a position, its counters aside, with what copying by words may overrun."""
HABITS, OUTLINES = 1 << 12, 1 << 18


class Guess(IntEnum):
    """The order in which a search expects the pieces to go home."""

    BY_RULES = 0
    IN_ROUNDS = 1
    """Each foundation in turn gets the least buried piece that it takes."""
    CONTRARY = 2
    """The same, but the first that could be laid on another is passed over."""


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
    bettered: bool
    """Some position was met again with a better score, so a queued one may be stale."""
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
    pairing: Pairing
    deadlock: Deadlock
    rations: Rations
    talon_kinds: int
    """A bit for each kind of move that can take a piece from the talon."""
    horizon: int
    """The most draws that one move has, in a talon that does not go round for ever."""
    counter_costs: Int64s
    counter_levels: Int64s
    guess: int
    shun: int
    """The piece that a contrary guess passes over."""
    homing_ways: Int32s
    """By kind of move: one of its ways that leads to a foundation, or -1."""
    queued: Annotated[Bytes, PIECES + 1]
    mobility: int
    surcharge: int
    """What each child of the position being expanded costs besides."""
    jitter: int
    dice: int
    vacancy_level: int
    sameness: int
    outlines: Bytes
    """By a hash of the level and the outline: how many positions were queued, up to 255."""
    drawn_to: Annotated[Int64s, PIECES + 1]
