"""Writes a game whose runs stay whole as sets of pieces, and proves what its search leaves out.

Since it does not matter which face-up piece lies on which (see `foundation_pruning.py`), a position
is: which pieces are face down, in the talon or at home, and how far the talon is drawn.

A *circle* is the pieces, its *hosts*, on which the same others, its *guests*, can be built: both
red eights, with both black sevens. It *has room* while one of its hosts in the piles has no guest
on it. A piece can land if its hosts' circle has room, and can go home if its own has. A *base* is
the lowest face-up piece of a pile.

Fetching. Bringing a piece back from home uses room in one circle and makes it in another, and lets
the piece beneath come back. So does playing one from a talon that is always within reach. Call
that fetching, and any other move real. A line can put off each fetch until a move lacks that room,
or fetches the piece beneath; and drop it if the piece goes home first. Then fetches come in blocks
just before a real move, each of use to a later one of its block or to that move, and a block can
be sorted so that hosts come before guests. The search tries only such blocks.

Going home. Where pieces can come back, a piece that is no base goes home as soon as it can. A line
from before that move becomes one from after it by fetching the piece first, which adds no real
move. So every remembered position that can be won leads to one that needs fewer real moves.

The end of the talon. A safe piece that is the last of a talon in step goes home at once. The
others keep their places, and the new last one is always within reach.

A relaxed game. With every piece of the talon always within reach, any line can still be played. So
if that game is lost, the real one is; and it has far fewer positions, as all its draws are fetches.
"""

from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from tablegame.analysis.obstacles import ObstacleError, need
from tablegame.solver.native.runtime.arrays import byte_row, fill
from tablegame.solver.native.structs.layout import NONE, UNLIMITED, ZONES
from tablegame.solver.pruning.foundation_pruning import FoundationPruning
from tablegame.solver.pruning.plainness import need_of_move
from tablegame.solver.strategies.whole_runs.structs import MEMBERS, VACANCY, Sets


def _bits(pieces: set[int] | list[int]) -> int:
    return sum(1 << piece for piece in pieces)


def encode_sets(shape: FoundationPruning) -> Sets:
    """Raises ObstacleError for any other game."""
    moves, count = shape.tables.moves, len(shape.tables.piece_bytes.codes)
    shape.whole.get()
    need(count < MEMBERS - 1, f"it has over {MEMBERS - 2} pieces", "pieces")
    if shape.draws:
        shape.one_draw.get()
    (building,) = shape.builds
    sources = shape.places | {zone for table in shape.draws for zone in table.shape.targets}
    sources |= shape.foundations if shape.comes_back else set()
    need_of_move(building.kind, set(building.routes) == sources, "is not from the piles and waste")
    sets = Sets(everything=(1 << count) - 1, comes_back=shape.comes_back, drawing=-1, share=1)
    sets.place_count, sets.places = len(shape.places), byte_row(sorted(shape.places))
    sets.foundation_count = len(shape.foundations)
    sets.foundations = byte_row(sorted(shape.foundations))
    sets.homing, sets.building = moves.index(shape.homing), moves.index(building)
    if shape.draw is not None:
        draw = moves[shape.draw].shape
        sets.drawing, sets.share = shape.draw, min(draw.share, MEMBERS)
        sets.cycles = bool(draw.recycle) and draw.redeals is None
        sets.most_redeals = UNLIMITED if sets.cycles else min(draw.redeals or 0, UNLIMITED)
    stops = range(MEMBERS + 1)
    fill(sets.stops, (_bits([*stops[drawn :: sets.share]]) for drawn in stops))
    _encode_circles(sets, shape, count)
    _encode_foundations(sets, shape, count)
    return sets


def _encode_circles(sets: Sets, shape: FoundationPruning, count: int) -> None:
    guests = [_bits({piece for piece, on in shape.lands if on == host}) for host in range(count)]
    circles = list(dict.fromkeys(guests))
    starters = _bits({piece for piece, on in shape.builds[0].tests.allowed if on == NONE})
    # The circle after the last has no hosts: it is for the pieces that can land nowhere.
    sets.circle_count, sets.circles[VACANCY].guests = len(circles), starters
    for piece in range(count):
        member, own = sets.members[piece], circles.index(guests[piece])
        sets.circles[own].hosts |= 1 << piece
        sets.circles[own].guests, member.circle = guests[piece], own
        hosts = (number for number, some in enumerate(circles) if some >> piece & 1)
        member.host_circle = VACANCY if starters >> piece & 1 else next(hosts, len(circles))


def _encode_foundations(sets: Sets, shape: FoundationPruning, count: int) -> None:
    served = {host: {piece for piece, on in shape.lands if on == host} for host in range(count)}
    for foundation, chain in shape.chains.items():
        sets.firsts |= 1 << chain[0]
        for before, piece in pairwise(chain):
            sets.members[before].next_home, sets.members[piece].last_home = 1 << piece, 1 << before
            served[piece].add(before)
        for piece in range(count):
            sets.members[piece].needs |= _bits(
                chain[: shape.encoded.needs[ZONES * piece + foundation]]
            )
    try:
        order = list(TopologicalSorter(served).static_order())
    except CycleError:
        raise ObstacleError("a piece can be built on one that it must follow", "moves") from None
    for at, piece in enumerate(order):
        member = sets.members[piece]
        member.later = _bits(order[:at])
        member.in_time = _bits(order[min(map(order.index, served[piece]), default=at) : at])
