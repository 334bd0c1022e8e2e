"""A game whose runs stay whole, as sets of pieces. `proof.py` explains it.

A set has a bit for each piece. A move is a piece, plus HOMEWARD if it goes home.
"""

from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int64s, Row, Struct, struct

MEMBERS, STANCES = 62, 4096
"""The most that fit: pieces, and positions in a line or in a survey."""
NOBODY, VACANCY, HOMEWARD = 62, 63, 64
"""A piece that is not there; the circle of the empty piles; and the flag."""
MOST_WAYS = 64


@struct
class Member(Struct):
    circle: int
    """Its own: the pieces that take the same ones."""
    host_circle: int
    under: int
    """The face-down piece on which it was dealt, or NOBODY."""
    depth: int
    next_home: int
    last_home: int
    needs: int
    """It is safe once these are home."""
    later: int
    """The pieces that may be fetched after it, for one move."""
    in_time: int
    """Those of them after which it can still come to be of use."""
    slot: int
    """Its bit in the talon, or 0."""
    # What its going home, leaving its pile and leaving the talon each do to a position's number.
    foundation_weight: int
    pile_weight: int
    talon_weight: int


@struct
class Circle(Struct):
    hosts: int
    guests: int


@struct
class Stance(Struct):
    """A position."""

    shown: int
    """Face up in the piles."""
    bases: int
    """Those of them that lie on a face-down piece or were dealt to the foot of a pile."""
    home: int
    due: int
    tops: int
    """Of the foundations."""
    landable: int
    """There is room for these in the piles."""
    bare: int
    """One of their circle has nothing on it."""
    talon: int
    drawn: int
    redeals: int
    number: int
    unused: int
    """Fetched, and not yet of any use."""
    fetched: int
    fetchable: int
    to_home: int
    to_pile: int
    """With `to_home`, the moves yet to be tried."""
    move: int
    """The move that led here."""
    entered: int
    """How many positions had been met by then; negative once it is known to be no deadlock."""
    parent: int
    passed: int
    """In a survey: the bases that could have left earlier."""


@struct
class Candidate(Struct):
    stance: int
    """Just after the move that turns a piece up."""
    in_running: bool
    merit: int


@struct
class Sets(Struct):
    members: Annotated[Row[Member], NOBODY + 1]
    circles: Annotated[Row[Circle], VACANCY + 1]
    circle_count: int
    everything: int
    firsts: int
    place_count: int
    places: Bytes
    foundation_count: int
    foundations: Bytes
    homing: int
    building: int
    drawing: int
    """The kinds of move; -1 for none."""
    comes_back: bool
    share: int
    cycles: bool
    most_redeals: int
    stops: Annotated[Int64s, MEMBERS + 1]
    """By the number drawn: a bit for each count at which the draws of this pass can stop."""
    in_talon: Annotated[Bytes, MEMBERS]
    open_talon: bool
    """Every piece of the talon is always within reach."""
    redeal_weight: int
    fits: bool
    """The position's number fits in a word."""
    stances: Annotated[Row[Stance], STANCES]
    depth: int
    states: int
    dropped: bool
    # For the planner.
    surveyed: Annotated[Row[Stance], STANCES]
    way_count: int
    ways: Annotated[Row[Candidate], MOST_WAYS]
    hidden_count: int
    hidden: Annotated[Bytes, MEMBERS]
    determinisation: Annotated[Bytes, MEMBERS]
    """The pieces that stand in for `hidden`."""
    over: Annotated[Bytes, MEMBERS]
    hidden_depths: Annotated[Bytes, MEMBERS]
    hidden_weights: Annotated[Int64s, MEMBERS]
    trials: int
