"""A ruleset as tables, with one position on it.

A piece here is one byte, which numbers it as it lies, plus DOWN if it is face down.
A move is the bytes of one integer: see KIND and the rest below.
"""

from enum import IntEnum
from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int32s, Int64s, Row, Struct, struct
from tablegame.solver.native.structs.program import Block, NamedChoice, Program, Reading, Where

ZONES, PIECES, PIECE_BYTES, MOVES, WATCHES, VALUES = 255, 255, 127, 8192, 64, 1024
"""The most of each that fit."""

NONE, DOWN = 127, 128
"""The byte that stands for no piece, and the flag."""
REFUSED, TROUBLE, ALLOWED = range(3)
"""A table's answers. TROUBLE is where the rule raised an exception, or was never asked."""
NEVER, RECYCLE, RECYCLE_AND_DRAW = range(3)
KIND, FROM, TO, AT, EXTRA, DRAWS, THEN_HOME, AWAITS = range(0, 64, 8)
"""Shifts to a move's bytes. AT is the piece's place in its pile. EXTRA is whether it is turned,
the place of the piece that it meets, or the zone jumped. In a search, DRAWS come before the move,
THEN_HOME sends home the piece that it uncovers, and with AWAITS the next move must land on it.
In a move with named choices, AT and EXTRA together are the number of its way."""
UNLIMITED, LARGEST = 1 << 30, 1_000_000_000
MOST_POINTS = 1_000_000
"""More than this add nothing to a position's cost."""
THE_SCORE, REDEALS, OWN = range(3)
"""The counters, numbered as in a position."""
CHANCE = THE_SCORE
"""Its place in `Game.counters`, which the score leaves free."""


class Input(IntEnum):
    """Places in `Game.inputs`. From WATCHED on, one for each watch."""

    PIECE, OTHER, SOURCE, TARGET, BASE, HEIGHT, COUNT, ZONE, SCORE, WATCHED = range(10)


class Action(IntEnum):
    SHIFT, SWAP, JUMP, DRAW, FILL, TURN_UP, GENERAL = range(7)


class Choice(IntEnum):
    NAME, ZONE, ONTO, MEET, CHOOSE = range(5)


class Cases(IntEnum):
    ONCE, EACH_ZONE, EACH_PIECE, ALONG, EACH_PAIR = range(5)


class Status(IntEnum):
    PLAYING, WON, FINISHED, LOST = range(4)


@struct
class Axis(Struct):
    input: int
    offset: Annotated[Int32s, VALUES]
    """Into the table, by the input's value; very negative for one that was not tabulated."""


@struct
class Check(Struct):
    """One rule's answers."""

    axis_count: int
    axes: Row[Axis]
    table: Bytes


@struct
class Group(Struct):
    zone_count: int
    zones: Bytes


@struct
class Way(Struct):
    """Where the pieces of one zone may go."""

    source: int
    runs: bool
    target_count: int
    targets: Bytes
    overs: Bytes
    leads_to: Bytes
    """By zone: whether it is one of the targets."""


@struct
class Kind(Struct):
    number: int
    shape: int
    """Its `Action`: see `form/shapes.py`."""
    choice: int
    exchanges: bool
    scores: bool
    wakes: bool
    """Whether an automatic step can follow."""
    may_turn: bool
    reads_other: bool
    way_count: int
    ways: Row[Way]
    context: Axis
    pairs: Bytes
    """By context + 128 * piece + other: all the rules that read no more than that."""
    takers: Int64s
    """By context / 128 + other, two words: a bit for each piece that `pairs` does not refuse."""
    targets: Group
    wanted: Annotated[Int64s, 2]
    """A bit for each piece that some target might take now."""
    check_count: int
    checks: Row[Check]
    run_pairs: Bytes
    run_check_count: int
    run_checks: Row[Check]
    count: int
    recycle: int
    redeals: int
    box: int
    """Where captured pieces go, or -1."""
    bars: int
    """A bit for each kind that bars this one."""
    # For a general shape, whose `pairs` has only the rules that read two pieces and never raise.
    gates: Block
    choice_count: int
    choices: Row[NamedChoice]
    conditions: Block
    run_conditions: Block
    effects: Block
    whole: bool
    with_cover: bool
    leaps: bool
    over: Where
    lifts_piece: bool
    lifts_other: bool
    lands_first: bool
    """Its first effect puts the piece on the target."""
    tried: bool
    """Only making a move shows that it is legal."""
    tried_end: int
    """Where the effects that a dry run makes end."""
    may_idle: bool
    narrows: bool
    """Each way has its targets in the order of `targets`: see `kernels/moves/narrowing.py`."""
    narrowed: Way
    open_count: int
    open_zones: Annotated[Bytes, ZONES]
    open_tops: Annotated[Bytes, ZONES]


@struct
class Goal(Struct):
    cases: int
    check: Check
    group_count: int
    groups: Row[Group]
    question: int
    """In place of `check`, or -1."""
    face_up: bool


@struct
class Goals(Struct):
    count: int
    each: Row[Goal]
    others: Block
    """The conditions that are more than one tabulated rule."""


@struct
class DeadEnd(Struct):
    kinds: int
    """A bit for each."""
    zone: int
    top_count: int
    tops: Bytes
    lucky: int
    """The top that last gave a way out, and most likely will again."""


@struct
class Clash(Struct):
    """A group of zones in which some pieces should not lie together."""

    group: Group
    along: bool
    pairs: Bytes
    cost: int
    stamp: int


@struct
class Stake(Struct):
    """A range that a counter must reach, or must keep out of."""

    counter: int
    least: int
    most: int
    feared: bool
    step: int
    """How much of the counter makes one step."""
    horizon: int
    """From so many steps away, all values cost alike."""
    fatal: int
    """What it costs, in steps, to be in the range."""
    weight: int
    """What a step costs."""


@struct
class Layer(Struct):
    """What the pieces of a pile come to, up to some height."""

    key: int
    second_key: int
    cost: int
    pieces: int
    """A bit for each: its byte's remainder by 64."""
    soonest: int
    outline: int


@struct
class Burial(Struct):
    """What it costs a search that pieces lie on those that the foundations take next."""

    cost: int
    foundations: Group
    followers: Annotated[Int64s, DOWN]
    """By the top of a foundation: a bit for each piece that may follow, as in `Layer`."""
    due: int
    cells: Group
    dwelling: int
    """What a piece in a cell costs for each that its foundation needs first."""


@struct
class Pile(Struct):
    height: int
    pieces: Annotated[Bytes, PIECES + 1]
    holds: int
    ordered: bool
    face: int
    takes: Annotated[Bytes, 2 * DOWN]
    taken: Annotated[Int64s, 2]
    """The same as bits."""
    covers: Group
    # What it was before the move being tried.
    touched: bool
    in_dry_run: bool
    old_height: int
    old_pieces: Annotated[Bytes, PIECES + 1]
    # Its share of the position's key.
    twin: int
    """The first zone that this one is interchangeable with: perhaps itself."""
    has_twin: bool
    sink: bool
    """Of its pieces only the top, the base, the height and which they are can matter."""
    tops: Annotated[Bytes, 2 * DOWN]
    """The same for pieces that do alike on top of it."""
    members_matter: bool
    base_matters: bool
    height_matters: bool
    key: int
    second_key: int
    layers: Row[Layer]
    kept: int
    """How many of its lowest pieces the move being tried left alone."""
    # Its share of the position's cost.
    cost: int
    outline: int
    new_outline: int
    outlined: bool
    height_costs: Int32s
    stack: bool
    heaped: bool
    """Its pieces can be had only from the top down."""
    gathers: bool
    places: Annotated[Bytes, DOWN]
    """Of a foundation: the height that each piece is guessed to bring it to, or 0."""
    gauge: int
    """What each of its pieces adds to a position's progress, in eighths of a level."""
    burial: int
    foundation: bool
    builds: bool
    piece_costs: Int32s
    clash_count: int
    clashes: Int32s


@struct
class Game(Struct):
    zone_count: int
    piles: Row[Pile]
    score: int
    counter_count: int
    """Of those that can change: 0 if only the score can."""
    counters: Int64s
    touched_count: int
    touched: Annotated[Bytes, ZONES]
    old_score: int
    old_counters: Int64s
    move_count: int
    trouble: bool
    """The tables could not answer, so only the engine can."""
    failed: bool
    """The last move turned out not to be legal. Only a search plays one that is not `tried`."""
    order_mattered: bool
    """An automatic step chose between twin zones by their numbers."""
    # The rules.
    kind_count: int
    step_count: int
    kinds: Row[Kind]
    """The kinds of move, and then the automatic steps."""
    covering: bool
    barring: bool
    homonyms: bool
    """Two moves may be spelled alike, and then only the first counts."""
    watch_count: int
    watches: Row[Reading]
    finishes: bool
    finish: Goals
    win: Goals
    lose: Goals
    limit: int
    inner_goals: Row[Goal]
    """Those within conditions."""
    scored: Goals
    least: Int64s
    most: Int64s
    """Each counter's bounds."""
    dead_end_count: int
    dead_ends: Row[DeadEnd]
    turned: Annotated[Bytes, DOWN]
    identity: Annotated[Bytes, DOWN]
    inputs: Annotated[Int64s, Input.WATCHED + WATCHES]
    # Keys and costs.
    whole_runs: bool
    """In the piles that are built on, which piece lies on which can be left out of the key."""
    keyed_as: Annotated[Bytes, 2 * DOWN]
    """By piece: the one that stands for it in a key."""
    talon: int
    """The kind of draw that a search folds into the next move, or -1."""
    talon_timed: bool
    """How far it is drawn is no part of the key, since less far is never worse."""
    key: int
    second_key: int
    cost: int
    progress: int
    new_key: int
    new_second_key: int
    new_progress: int
    outline: int
    """A hash of which pieces still lie as they were dealt, and not where they were built."""
    new_outline: int
    marks: Annotated[Int32s, 2 * DOWN]
    """By piece: what it adds to that."""
    loosest: int
    """A piece whose contact with the one beneath costs so much is taken to be unbuilt."""
    blind: bool
    order: Annotated[Bytes, 2 * DOWN]
    contacts: Int32s
    """By 128 * the piece beneath, however it faces, + a face-up piece: what that costs."""
    blocking: int
    burial: Burial
    clash: int
    wishes: Block
    """Conditions of the goal, of which each failing part costs `unmet`."""
    unmet: int
    stake_count: int
    stakes: Row[Stake]
    """The cost of each of their steps."""
    goal_cost: int
    """Of the wishes and the stakes."""
    point: int
    """The cost of each point of score."""
    clash_count: int
    clashes: Row[Clash]
    stamp: int
    moves: Annotated[Int64s, MOVES]
    program: Program
