"""Conditions and effects as tables, for the moves and goals that have no plain shape.

Each sort here stands for a class of `tablegame.form`, which says what it means.
"""

from enum import IntEnum
from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int32s, Int64s, Row, Struct, struct

ON_TOP, AT_BOTTOM, UNDER_FACE_DOWN = range(3)

ANSWER_BITS = 0xFFFFFFFF
"""Of an entry's value. An amount is cut down to fit, and is then still too large for a counter."""
UNANSWERED = -(1 << 40)
ROOM = 1024
CHOICES = 8
OF_ZONES, LOOPED = -2, -1
"""In place of the number of the choice that a selection stands for."""


class Anchor(IntEnum):
    FIXED, SOURCE, TARGET, ROUTE, EACH, CHOICE = range(6)


class Read(IntEnum):
    """What a function reads. GIVEN is one of `Game.inputs`, and PIECES is `Program.listed`."""

    GIVEN, BASE, HEIGHT, COUNTER, TOP, BOTTOM, COUNT, EMPTY, PIECES, CONTENTS, PLACES = range(11)
    FOREMOST = 11
    """As CONTENTS, but only a piece of the greatest weight, whose lowest byte stands for it."""


class Test(IntEnum):
    RULE, GOAL, ALL_OF, ANY_OF, NOT, PROVIDED, EVERY, IN_RANGE = range(8)
    AGAINST_TOP, AGAINST_BOTTOM, AGAINST_ANY, CHOSE = range(8, 12)
    AMONG_EVERY, AMONG_SOME, AMONG_OTHER, AMONG_PAIRS, AMONG_ALONG = range(12, 17)
    NO_MOVE = 17


class Op(IntEnum):
    PUT_PIECE, PUT_OTHER, TRANSFER, DEAL_OUT, FILL, FLIP, BECOME = range(7)
    SET, GAIN, LOSE, CLOSE_UP, SHUFFLE, IF, EACH = range(7, 14)
    TAKE, ALTER, EACH_PIECE, REPEAT, CHANCE, SWAP, REQUIRE = range(14, 21)


class Part(IntEnum):
    ALL, TOP, BOTTOM, REACH, PLACES = range(5)


class Face(IntEnum):
    UP, DOWN, OVER, USUAL = range(4)


@struct
class Entry(Struct):
    key: int
    value: int


@struct
class Transpositions(Struct):
    """A hash table with open addressing. No key is 0."""

    entries: Row[Entry]
    size: int
    count: int


@struct
class Block(Struct):
    """Some conditions or effects, by their places in the program."""

    start: int
    end: int


@struct
class Where(Struct):
    anchor: int
    starts: Int32s
    """By the anchor's value: where its zones start. They end where the next value's start."""
    zones: Bytes
    choice: int


@struct
class Amount(Struct):
    number: int
    question: int
    """In place of `number`, or -1."""


@struct
class Handle(Struct):
    """A piece as it lay when it was selected, and as it lies now. Or a chosen zone, or value."""

    zone: int
    at: int
    piece: int
    now_zone: int
    now_at: int
    now_piece: int
    first: int
    """The earliest handle on the same piece, which alone is kept up to date."""


@struct
class Selection(Struct):
    chosen: int
    where: Where
    part: int
    depth: Amount
    filters: bool
    searches: bool
    only: Bytes
    question: int
    """Its rule, or -1."""
    other: int
    """A selection, or -1."""
    joins: bool
    joined_to: Where
    touching: Where
    reached: Bytes
    """By zone, while it is being worked out."""
    limited: bool
    random: bool
    limit: Amount


@struct
class NamedChoice(Struct):
    """A named choice. It is among `size` values, unless it has a selection or zones."""

    size: int
    selection: int
    of_zones: bool
    where: Where
    whole: bool
    end: int
    """0 if it gives the source, 1 if the target, and otherwise -1."""
    way_count: int
    starts: Int32s
    places: Int32s
    """Each way's, from its entry in `starts` on."""


@struct
class Reading(Struct):
    sort: int
    number: int
    """Of an input or a counter."""
    where: Where
    selects: bool
    """It reads the selection with that number, in place of the zones."""
    weights: Int64s
    """By byte: what each piece adds to its count."""
    found: Block
    """The selection's handles, while its question is being asked."""


@struct
class Question(Struct):
    """A plugin's function."""

    reading_count: int
    readings: Row[Reading]
    selects: bool
    paired: bool
    """It is a rule that reads no more than `piece` and `other`."""
    pairs: Bytes
    """Then by 256 * piece + other: one more than its answer, or 0 until it is asked."""


@struct
class Condition(Struct):
    sort: int
    number: int
    """Of a question, a goal, a counter, a choice, a selection or a kind of move."""
    least: int
    most: int
    where: Where
    parts: Block
    premises: Block


@struct
class Effect(Struct):
    sort: int
    source: Where
    """Or the zones that it acts on where they are."""
    to: Where
    count: int
    amount: Amount
    """Of a counter's change, a deal, a repeat, or the pieces that a packet goes beneath."""
    selection: int
    onto_empty: bool
    random: bool
    at: int
    from_bottom: bool
    face: int
    whole: bool
    """Also of a deal: each target gets its share at once."""
    needed: bool
    """It fails rather than do nothing. A fill or a flip then acts on only one zone."""
    recycle: int
    redeals: int
    counter: int
    into: Bytes
    """By piece; or for a roll, `count` faces from each of `starts` on."""
    starts: Int32s
    """By piece, or -1 if it is not rolled. Of a chance, the weights of the effects in `then`."""
    conditions: Block
    then: Block
    otherwise: Block
    # For a player who must not peek: see `tables/foresight.py`.
    opaque: bool
    exposes: Where
    puts_later: bool


@struct
class Oracle(Struct):
    """The answers so far, and the way to Python for any other."""

    answers: Transpositions
    callback: int
    value_count: int
    values: Annotated[Int64s, ROOM]


@struct
class Program(Struct):
    questions: Row[Question]
    conditions: Row[Condition]
    effects: Row[Effect]
    selections: Row[Selection]
    handles: Row[Handle]
    handle_count: int
    """They form a stack."""
    chosen: Annotated[Row[Block], CHOICES]
    """Each named choice's handles."""
    looped: int
    """The handle that a loop over pieces has come to."""
    oracle: Row[Oracle]
    work: int
    """Goes up with the time spent here, so that a slice can end early."""
    run_length: int
    run: Annotated[Bytes, 256]
    """The chosen pieces, deepest first."""
    listed_count: int
    listed: Annotated[Bytes, 256]
    """What a function gets as `pieces`."""
    packet: Annotated[Bytes, 256]
    # What a dry run changed.
    trying: bool
    saved_count: int
    saved: Annotated[Bytes, ROOM]
    """For each pile: its zone, its height and its pieces."""
    saved_score: int
    saved_counters: Int64s
