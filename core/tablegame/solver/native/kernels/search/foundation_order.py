"""Guesses in what order the pieces go home, by playing them there as if none were covered."""

# numba can't compile any() or all() over a generator.
# ruff: noqa: SIM110

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.moves.listing import list_way
from tablegame.solver.native.kernels.moves.shifts import note_wanted
from tablegame.solver.native.kernels.rules.checks import observe
from tablegame.solver.native.kernels.rules.piles import keep, lay, take_back, touch
from tablegame.solver.native.structs.layout import DOWN, TO, Action, Game, Kind, Way
from tablegame.solver.native.structs.search import Guess, Search

_GONE, _OPEN, _SETTLED = 255, -1, -2


@kernel
def goes_home(game: Game, kind: Kind, way: Way, piece: int, foundation: int) -> bool:
    """Whether a foundation would take a piece from the way's source, which must be empty."""
    source = game.piles[way.source]
    source.pieces[0], source.height, game.move_count = piece, 1, 0
    observe(game)
    if kind.shape == Action.SHIFT:
        note_wanted(game, kind)
    list_way(game, kind, way)
    source.height = 0
    for n in range(game.move_count):
        if game.moves[n] >> TO & 255 == foundation:
            return True
    return False


@kernel
def shunned(game: Game, search: Search, home: int, piece: int) -> bool:
    """A contrary guess passes over the first piece that could be laid on another."""
    if search.shun == _SETTLED or game.piles[home].height == 0:
        return False
    if search.shun == _OPEN:
        search.shun = piece
    elif search.shun != piece:
        search.shun = _SETTLED
    return search.shun == piece


@kernel
def home_first(game: Game, search: Search, count: int, home: int, time: int) -> bool:
    """Give a foundation the first waiting piece that it takes, if there is one."""
    for n in range(count):
        piece = search.queued[n]
        for number in range(game.kind_count if piece != _GONE else 0):
            kind, way = game.kinds[number], search.homing_ways[number]
            taken = way >= 0 and goes_home(game, kind, kind.ways[way], piece, home)
            if taken and not shunned(game, search, home, piece):
                game.piles[home].places[piece] = game.piles[home].height + 1
                lay(game.piles[home], piece)
                game.order[piece] = game.order[piece | DOWN] = min(game.order[piece], time)
                search.queued[n] = _GONE
                return True
    return False


@kernel
def queue_pieces(game: Game, search: Search) -> int:
    """Take up all that are not at home, least buried first."""
    count, more = 0, True
    for zone in range(game.zone_count):
        touch(game, zone)
        for byte in range(DOWN if game.piles[zone].gathers else 0):
            game.piles[zone].places[byte] = 0
    while more:
        more = False
        for zone in range(game.zone_count):
            pile = game.piles[zone]
            if pile.height and not pile.gathers:
                pile.height -= 1
                search.queued[count] = pile.pieces[pile.height] & ~DOWN
                count, more = count + 1, True
    for byte in range(2 * DOWN):
        game.order[byte] = count
    return count


@kernel
def guess_order(game: Game, search: Search) -> None:
    keep(game)
    count, time, going = queue_pieces(game, search), 0, True
    search.shun = _OPEN if search.guess == Guess.CONTRARY else _SETTLED
    while going:
        going = False
        for zone in range(game.zone_count):
            if game.piles[zone].gathers:
                going |= home_first(game, search, count, zone, time)
        time += 1
    take_back(game)
    game.move_count, game.trouble = 0, False  # No game need ever ask what was asked here.
