"""What best-first search needs to leave positions out. The proofs are in `solver/pruning/`."""

from enum import IntEnum
from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int32s, Int64s, Row, Struct, struct
from tablegame.solver.native.structs.layout import DOWN, ZONES, Group

HORIZON, CLASSES = 64, 62
"""The most that fit: times in a score bound, and classes of pieces in a set."""


@struct
class Ration(Struct):
    """While a counter is in this range, some move is not used up."""

    counter: int
    least: int
    most: int


@struct
class Rations(Struct):
    count: int
    each: Row[Ration]


class Lying(IntEnum):
    """What a zone is to `pruning/deadlock.py`. DEALT is loose, and may be dealt to a place."""

    LOOSE, DEALT, HOME, HEAP, PLACE = range(5)


@struct
class Deadlock(Struct):
    """Sets of pieces, for finding deadlocks. `pruning/deadlock.py` has the proof."""

    needed: int
    """Those that must get home; 0 if deadlocks are not looked for."""
    lying: Annotated[Bytes, ZONES]
    firsts: int
    next_home: Annotated[Int64s, DOWN]
    takes: Annotated[Int64s, DOWN]
    carries: Annotated[Int64s, DOWN]
    leaders: int
    """Each goes home with its followers on it."""
    followers: Annotated[Int64s, DOWN]
    joins: Annotated[Int64s, DOWN]
    """By piece: the follower that must lie on it."""
    joined: int
    under: Annotated[Bytes, DOWN]
    placed: int
    linked: int
    """Lie on a piece with which they make a run."""
    free: int
    """Can have nothing on them."""
    liftable: int
    landing: int
    """Can have a pile to go to."""
    due: int
    """Can be the next for their foundation."""
    home: int
    pinning: int
    """Have not yet been able to leave the place where they lie in a pile."""


@struct
class Dominances(Struct):
    """Moves that a complete search can skip. `pruning/foundation_pruning.py` has the proofs."""

    proved: bool
    safety: bool
    """It is proved, and no move is left that is yet to be used up."""
    needs: Bytes
    """By ZONES * piece + zone: how high each foundation must be for a piece to be safe."""
    foundation_count: int
    foundations: Bytes
    homing: int
    """The kind of move that sends a piece home."""
    foundation_of: Annotated[Bytes, DOWN]
    place_of: Annotated[Bytes, DOWN]
    loose_in: Annotated[Bytes, ZONES]
    """The zones from which a safe piece goes home at once."""
    fetches: bool
    reserves: Annotated[Bytes, ZONES]
    """The zones whose one piece leaves for a pile only to be built on at once."""
    deep: Annotated[Bytes, ZONES]
    """The zones that can yield more than their top piece."""
    hosts: Annotated[Int64s, 64]
    settles: bool
    """A piece goes at once onto one that can only go home."""
    starters: int
    """The pieces that may fill a gap."""


@struct
class Pairing(Struct):
    """`pruning/pairing.py` has the proof. A set of pieces has a bit for each byte, modulo 64."""

    heaps: Group
    """The piles that nothing enters. Without any, it does not apply."""
    loose: Group
    """The other zones from which a piece can come to meet one."""
    covering: bool
    kind: int
    opening: int
    """Which of that kind's conditions says whether a place is open, or -1."""
    heights: Annotated[Bytes, ZONES]
    """Of the real heaps, which are lowered along with the relaxed ones."""
    alone: Annotated[Bytes, DOWN]
    partners: Annotated[Int64s, DOWN]
    may_stay: Bytes
    """By 128 * zone + piece."""
    left: Annotated[Bytes, ZONES]
    """How high each heap still is in the relaxed game."""
    shown: Annotated[Bytes, ZONES]
    """Whether its top piece has been counted as free."""
    once: int
    twice: int


@struct
class Collecting(Struct):
    """`pruning/collecting.py` has the proof."""

    homes: Group
    homing: Int32s
    """By kind of move or step: whether it puts a piece away."""
    heaps: Annotated[Bytes, ZONES]
    needed: Annotated[Bytes, DOWN]
    """The pieces that the goal allows only at home."""
    tries: int
    """How many more moves may be listed."""


@struct
class Phase(Struct):
    """What the rules allow while the draws show one piece. Most fields are sets of pieces."""

    mobile: int
    founders: int
    """Those that may start an empty sink."""
    guests: Annotated[Int64s, CLASSES]
    """By the top of a sink: those that may land on it."""
    bases: int
    """Those whose sinks take pieces."""
    sharing: int
    """A bit for each phase that has one of those sinks too."""
    hosts: int
    counted: int
    welcome: int
    """The guests of the hosts counted so far."""


@struct
class Stuck(Struct):
    """What is left of a pile in the relaxed game."""

    height: int
    top: int
    dug: bool


@struct
class Crowding(Struct):
    """`pruning/crowding.py` has the proof. Without phases, it does not apply."""

    phases: Row[Phase]
    phase_count: int
    phase_at: Annotated[Bytes, HORIZON]
    sorts: Annotated[Bytes, DOWN]
    must_leave: int
    sinks: Bytes
    sink_count: int
    stuck: Annotated[Row[Stuck], ZONES]
    vacant: int
    """All bits, if some sink is empty."""
    freed: int
    waiting: int
    founders: int


@struct
class ScoreBound(Struct):
    """When pieces can move at the earliest. `pruning/score_bound.py` has the proof."""

    used: bool
    leaves: Bytes
    """By 128 * time + piece: the first time from then on at which it can move."""
    must_leave: Annotated[Bytes, DOWN]
    has_deck: bool
    deck: int
    pile_count: int
    piles: Bytes
    """The cells are among them."""
    carried: Bytes
    """For each: whether its pieces can leave in runs."""
    cell_count: int
    free: Annotated[Int64s, ZONES]
    """From when each could take a piece of the deck."""
    holding: Annotated[Int64s, ZONES + 1]
    """The same for the top of one pile and the cells, while that pile is dug out."""
    crowding: Crowding
