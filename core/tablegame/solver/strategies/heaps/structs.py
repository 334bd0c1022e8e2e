"""The memory that the search of heaps works in."""

from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int64s, Row, Struct, struct
from tablegame.solver.native.structs.layout import PIECES
from tablegame.solver.native.structs.pruning import CLASSES


@struct
class Heap(Struct):
    height: int
    weight: int
    classes: Annotated[Bytes, PIECES + 1]


@struct
class Class(Struct):
    """Pieces that the rule treats alike."""

    followers: int
    """A bit for each class that can be played on this one."""
    showing: int
    """A bit for each heap that has one of these on top."""
    left: int
    chances: int
    """How many pieces are still to come that one of these can be played on."""
    feet: int
    """A bit for each heap in which nothing is left but one of these."""
    foot_weight: int
    footed: int
    """How many heaps still have one of these at the foot."""
    tours: int
    """A bit for each tour that ends here."""
    place: int
    """In the ring."""


@struct
class Link(Struct):
    """Between two neighbours of a ring of classes."""

    crossed: int
    tours: Annotated[Int64s, PIECES + 3]
    """By a number of crossings: a bit for each tour that has at least so many."""


@struct
class Frame(Struct):
    top: int
    untried: int
    heap: int
    tours: int
    """Those that the line so far fits."""


@struct
class DepthFirst(Struct):
    stock: int
    """The last heap, which may be empty."""
    heaps: Annotated[Row[Heap], CLASSES + 1]
    classes: Annotated[Row[Class], CLASSES]
    ring: int
    """How many classes it has: 0 if they form none."""
    links: Annotated[Row[Link], CLASSES]
    spent: Annotated[Int64s, CLASSES]
    """By tour: a bit for each link that it will not cross again."""
    present: int
    left: int
    key: int
    depth: int
    states: int
    frames: Annotated[Row[Frame], PIECES + 2]
