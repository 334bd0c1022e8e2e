"""What Python asks the kernels to do, and the memory that each task works in."""

from typing import Annotated

from tablegame.solver.native.structs.fields import Bytes, Int32, Int32s, Int64s, Row, Struct, struct
from tablegame.solver.native.structs.layout import DOWN, MOVES, PIECES, ZONES, Game, Goals
from tablegame.solver.native.structs.program import Transpositions
from tablegame.solver.strategies.swaps.structs import Prices
from tablegame.solver.strategies.whole_runs.structs import Sets

STAND, PLAY, BEGIN, BEST_FIRST, REHASH, DEPTH_FIRST, PLAN, BEAM, FOLLOW, STEP = range(10)
BEGIN_ROLLOUTS, ROLL_OUT, TRACE, REPLAY = range(10, 14)
BEGIN_SETS, SEARCH_SETS, TRACE_SETS, SURVEY, TRY_WAYS, TRY_OUT, RAISE_BOUND = range(14, 21)
GOING, ENDED, CROWDED, FULL = range(4)
"""How a slice of a search ends. When CROWDED, it needs a larger table of positions."""
LEVELS, RANKS, HORIZON, CLASSES = 128, 4096, 64, 62
"""The most that fit: levels and costs in a queue, times in a score bound, and classes of pieces."""
SLOTS, COSTS = 128, 2048
"""The same for pieces and costs in a beam."""
LAST_RESORT = 1 << 24
"""What such a move costs greedy: more than any move can gain."""
PATIENCE = 200
"""Greedy gives up after this many moves without getting closer to the goal than ever before."""
NESTING, POLICY_BITS, LONGEST_ROLLOUT, ROLLOUT_CHOICES = 3, 13, 512, 1 << 14
"""Levels of rollouts, and the most that fit: codes of moves, moves made, and moves on offer."""
NUDGE, LEANING = 256, 2048
"""A policy's weight that makes a move e times as likely, and the most that one can lead by."""
MOST_POINTS = 1_000_000
"""More than this add nothing to a position's cost."""
MOST_STORED = ZONES + PIECES + 32
"""Bytes for a position, its counters aside, with what copying by words may overrun."""
HABITS = 1 << 12
REHASHED = 1 << 20
"""Entries moved to a larger table in one slice."""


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
    gave_up: int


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


@struct
class Node(Struct):
    move: int
    parent: Int32
    next: Int32
    stored: Int32
    score: Int32


@struct
class Trail(Struct):
    moves: Int64s
    length: int
    room: int


@struct
class Pool(Struct):
    """Places among which unseen pieces may be exchanged."""

    count: int
    zones: Bytes
    places: Bytes


@struct
class Tryouts(Struct):
    dice: int
    pool_count: int
    pools: Row[Pool]
    pieces: Annotated[Bytes, PIECES + 1]
    way_count: int
    ways: Row[Trail]


@struct
class Reach(Struct):
    """Sets of pieces, for finding deadlocks."""

    everything: int
    """0 if deadlocks are not looked for."""
    firsts: int
    next_home: Annotated[Int64s, DOWN]
    takes: Annotated[Int64s, DOWN]
    under: Annotated[Bytes, DOWN]
    free: int
    """Can have nothing on them."""
    liftable: int
    landing: int
    """Can have a pile to go to."""
    due: int
    """Can be the next for their home."""
    home: int
    pinning: int
    """Have not yet been able to leave the place where they lie in a pile."""


@struct
class Shortcuts(Struct):
    """Moves that a complete search can skip. `analysis/foundation_pruning.py` has the proofs."""

    reach: Reach
    safety: bool
    needs: Bytes
    """By ZONES * piece + zone: how high each home must be for a piece to be safe at home."""
    home_count: int
    homes: Bytes
    homing: int
    """The kind of move that sends a piece home."""
    waste_ways: Int32s
    """By kind of move: its way from the waste, or -1."""
    home_of: Annotated[Bytes, DOWN]
    place_of: Annotated[Bytes, DOWN]
    loose_in: Annotated[Bytes, ZONES]
    """The zones from which a safe piece goes home at once."""
    fetches: bool
    reserves: Annotated[Bytes, ZONES]
    """The zones whose one piece leaves for a pile only to be built on at once."""
    deep: Annotated[Bytes, ZONES]
    """The zones that can yield more than their top piece."""
    hosts: Annotated[Int64s, 64]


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
    """`analysis/crowding.py` has the proof. Without phases, it does not apply."""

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
    """When pieces can move at the earliest. `analysis/score_bound.py` has the proof."""

    runs: bool
    leaves: Bytes
    """By 128 * time + piece: the first time from then on at which it can move."""
    must_leave: Annotated[Bytes, DOWN]
    has_deck: bool
    deck: int
    pile_count: int
    piles: Bytes
    free: Annotated[Int64s, ZONES]
    lateness: int
    crowding: Crowding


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
    late_cost: int
    digression: int
    repetition: int
    habits: Annotated[Int32s, HABITS]
    """How often the search has made each move."""
    grain: int
    """So many bits of a cost are dropped in the queue."""
    greed: int
    growth: int
    shortcuts: Shortcuts
    score_bound: ScoreBound
    drawn_to: Annotated[Int64s, PIECES + 1]


@struct
class Rollout(Struct):
    """One game, with the codes of the moves that were on offer at each turn."""

    cost: int
    status: int
    length: int
    moves: Annotated[Int64s, LONGEST_ROLLOUT]
    chosen: Annotated[Int32s, LONGEST_ROLLOUT]
    starts: Annotated[Int32s, LONGEST_ROLLOUT + 1]
    codes: Annotated[Int32s, ROLLOUT_CHOICES]


@struct
class Policy(Struct):
    weights: Annotated[Int32s, 1 << POLICY_BITS]


@struct
class Level(Struct):
    round: int
    policy: Policy
    best: Rollout


@struct
class Rollouts(Struct):
    rounds: int
    dice: int
    states: int
    levels: Annotated[Row[Level], NESTING]
    latest: Rollout
    best: Rollout
    odds_behind: Annotated[Int32s, LEANING]
    """By how far a move's weight is behind the highest."""
    odds: Annotated[Int32s, MOVES]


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


@struct
class Lineup(Struct):
    """A position of a game of swaps, with a destination for the piece in each slot."""

    cost: int
    key: int
    trail: int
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
    allowed: Bytes
    """By 128 * piece + other."""
    family: Bytes
    """Pieces that the goal treats alike, and so can trade destinations, have the same."""
    distances: Int32s
    """By (piece * zone_count + zone) * zone_count + destination."""
    relabel_count: int
    relabels: Bytes
    """Permutations of the zones that turn one winning position into another."""
    dice: int
    heat: int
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
    trails: Row[Swap]
    trail_count: int
    depth: int
    states: int
    best: int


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


@struct
class Workspace(Struct):
    """Everything that a task may need."""

    game: Row[Game]
    match: Row[Match]
    batch: Row[Batch]
    search: Row[Search]
    trail: Row[Trail]
    sets: Row[Sets]
    tryouts: Row[Tryouts]
    rollouts: Row[Rollouts]
    depth_first: Row[DepthFirst]
    beam_state: Row[BeamState]
    market: Row[Prices]
    transpositions: Transpositions
    outgrown: Transpositions
