"""The memory in which the kernels deal and play whole games."""

from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int32s, Int64s, Row, Struct, struct
from tablegame.solver.native.structs.layout import DOWN, PIECES, Goals
from tablegame.solver.native.structs.search import MoveList

LAST_RESORT = 1 << 24
"""What such a move costs greedy: more than any move can gain."""
PATIENCE = 200
"""Greedy gives up after this many moves without getting closer to the goal than ever before."""


@struct
class Handful(Struct):
    """Some pieces dealt to one zone."""

    zone: int
    count: int
    face: int
    wanted: Bytes
    redraw_if: Goals


@struct
class Outcome(Struct):
    seed: int
    status: int
    score: int
    length: int
    lowest: int


@struct
class Route(Struct):
    source: int
    target: int
    count: int


@struct
class Holding(Struct):
    pieces: int
    """A bit for each piece that is within reach in a zone."""
    route_count: int
    routes: Int32s


@struct
class Tally(Struct):
    used: bool
    partners: Int64s
    """For each piece, a bit for each that it may swap with."""
    routes: Row[Route]
    holdings: Row[Holding]
    total: int


@struct
class Match(Struct):
    """Games for a player to play."""

    greedy: bool
    last_resorts: int
    """A bit for each kind of move that greedy makes only for want of any other."""
    tally: Tally
    max_moves: int
    most_score: int
    """A game that goes past it is given up."""
    effort: int
    """The moves that greedy has weighed."""
    salt: int
    dice: int
    deals: bool
    """Deal each seed; or else there is one game, from the position as it stands."""
    first_counters: Int64s
    shuffles: bool
    piece_count: int
    full_set: Bytes
    handful_count: int
    handfuls: Row[Handful]
    order: Annotated[Bytes, PIECES + 1]
    box: Annotated[Bytes, PIECES + 1]
    left: int
    wasted: int
    recent: Annotated[Int64s, PATIENCE]
    game_count: int
    played: int
    outcomes: Row[Outcome]
    line: MoveList
    """The moves that are made, as far as it has room."""


@struct
class Pool(Struct):
    """Places among which unseen pieces may be exchanged."""

    count: int
    zones: Bytes
    places: Bytes


@struct
class Sampling(Struct):
    dice: int
    pool_count: int
    pools: Row[Pool]
    pieces: Annotated[Bytes, PIECES + 1]
    way_count: int
    ways: Row[MoveList]


@struct
class Batch(Struct):
    """Many games that a learner steps together. Each array has a row for each game."""

    games: int
    counter_count: int
    piles_size: int
    piles: Bytes
    """Each zone's height, and then its pieces."""
    counters: Int64s
    """The score, and then `Game.counters`."""
    starts: Int32s
    """By kind, source and target, for all the games: the first action of that route."""
    widths: Int32s
    """By zone: how many depths the other piece may have there."""
    action_count: int
    actions: Int64s
    """What each game is to do. One that is not legal becomes -1."""
    masks: Bytes
    shown: Annotated[Bytes, 2 * DOWN]
    """What is seen of each piece."""
    offsets: Int32s
    """By zone: where its top piece stands in a view."""
    view_size: int
    views: Bytes
    statuses: Int64s
    """-1 where the tables could not answer, and then the game is as it was."""
