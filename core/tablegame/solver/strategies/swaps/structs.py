"""The memory that the beam and the bound on swaps work in."""

from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int32, Int32s, Int64s, Row, Struct, struct
from tablegame.solver.native.structs.layout import DOWN

SLOTS, COSTS = 128, 2048
"""The most pieces and costs that fit in a beam."""
SWAP = 1 << 16
"""The price of one swap. Prices are whole numbers, so that a bound has no rounding error."""
PLACES, SORTS = 32, 8
"""The most that fit in the bound: zones, and sorts or strengths of piece."""


@struct
class Lineup(Struct):
    """A position of a game of swaps, with a destination for the piece in each slot."""

    cost: int
    key: int
    step: int
    pieces: Annotated[Bytes, SLOTS]
    aims: Annotated[Bytes, SLOTS]


@struct
class Swap(Struct):
    key: int
    parent: Int32
    next: Int32
    slot: Int32
    other: Int32


@struct
class BeamState(Struct):
    slot_count: int
    zone_count: int
    zone_of: Bytes
    first_slot: Bytes
    route_count: int
    routes: Bytes
    """Source, target, source, target..."""
    planes: Int32s
    """By route."""
    allowed: Bytes
    """By the route's plane + 128 * piece + other."""
    family: Bytes
    """Pieces that the goal treats alike, and so can trade destinations, have the same."""
    distances: Int32s
    """By (piece * zone_count + zone) * zone_count + destination."""
    relabel_count: int
    relabels: Bytes
    """Permutations of the zones that turn one winning position into another."""
    dice: int
    start: Lineup
    trial: Lineup
    plan: Lineup
    kin_count: Annotated[Bytes, DOWN]
    kin: Annotated[Bytes, DOWN * SLOTS]
    gains: Annotated[Int64s, SLOTS]
    ways_left: Annotated[Int64s, SLOTS]
    max_depth: int
    width: int
    beam: Row[Lineup]
    beam_count: int
    next_beam: Row[Lineup]
    cursor: int
    swaps: Row[Swap]
    swap_count: int
    swap_room: int
    heads: Int32s
    counts: Int32s
    floor: int
    cutoff: int
    kept: int
    met: Int64s
    met_size: int
    steps: Row[Swap]
    step_count: int
    depth: int
    states: int
    best: int


@struct
class Prices(Struct):
    zone_count: int
    first_slot: Bytes
    route_count: int
    routes: Bytes
    group_count: int
    group_of: Bytes
    strength_count: int
    beats: Bytes
    """For each strength, a bit for each that it may swap with along a route."""
    sort_count: int
    first_of_sort: Bytes
    """Pieces are numbered sort by sort."""
    origins: Bytes
    strengths: Bytes
    open_sorts: Annotated[Bytes, PLACES]
    """For each group, a bit for each sort that it may still choose."""
    price_count: int
    prices: Int64s
    """One for each piece; then, by route and strength, that of a step against the route."""
    drifts: Int64s
    step: int
    cooling: int
    """What is left of the step after each round, in 65,536ths."""
    most: int
    """No more is asked than whether the bound is above this."""
    bound: int
    chosen: Annotated[Int64s, PLACES * SORTS]
    """How much each group has leant to each sort."""
    dearest: Bytes
    """By route and strength: the partner whose step back has the highest price."""
    ways: Annotated[Int32s, SORTS * PLACES * PLACES]
    offers: Annotated[Int64s, PLACES * SORTS]
    picks: Annotated[Bytes, SORTS * SLOTS]
    costs: Annotated[Int64s, SLOTS]
