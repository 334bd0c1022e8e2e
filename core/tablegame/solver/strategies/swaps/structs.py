"""What the bound on a game of swaps works in."""

from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int32s, Int64s, Struct, struct

SWAP = 1 << 16
"""The price of one swap. Prices are whole numbers, so that a bound has no rounding error."""
PLACES, SORTS, PIECES = 32, 8, 128
"""The most that fit: zones, sorts or strengths of piece, and pieces."""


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
    homes: Bytes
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
    picks: Annotated[Bytes, SORTS * PIECES]
    costs: Annotated[Int64s, PIECES]
