"""Judges a position as the referee does: its status, and its legal moves."""

# numba can't compile any() or all() over a generator.

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.native.kernels.moves.listing import list_kind
from tablegame.solver.native.kernels.rules.checks import observe
from tablegame.solver.native.kernels.rules.conditions import all_hold, any_holds
from tablegame.solver.native.kernels.rules.goals import met
from tablegame.solver.native.structs.layout import (
    AT,
    DRAWS,
    EXTRA,
    FROM,
    TO,
    Choice,
    DeadEnd,
    Game,
    Goals,
    Status,
)


@kernel
def all_met(game: Game, goals: Goals) -> bool:
    for n in range(goals.count):
        if not met(game, goals.each[n]):
            return False
    return goals.others.start == goals.others.end or all_hold(game, goals.others)


@kernel
def ending(game: Game) -> int:
    """Status.WON, Status.FINISHED, or Status.PLAYING for anything else."""
    observe(game)
    if not all_met(game, game.finish):
        return Status.PLAYING
    if game.score <= game.limit and all_met(game, game.win):
        return Status.WON
    return Status.FINISHED if game.finishes else Status.PLAYING


@entry
def standing(game: Game) -> int:
    """The status. While it is Status.PLAYING, `game.moves` has the legal moves."""
    game.move_count = 0
    status = ending(game)
    if status != Status.PLAYING:
        return status
    for n in range(game.lose.count):
        if met(game, game.lose.each[n]):
            return Status.LOST
    if game.lose.others.start < game.lose.others.end and any_holds(game, game.lose.others):
        return Status.LOST
    open_kinds = 0
    for number in range(game.kind_count):
        before = game.move_count
        list_kind(game, game.kinds[number])
        open_kinds |= (game.move_count > before) << number
    for n in range(game.dead_end_count):
        if not open_kinds & game.dead_ends[n].kinds and stuck(game, game.dead_ends[n]):
            return Status.LOST
    if game.barring or game.homonyms:
        strike_out(game, open_kinds)
    return Status.PLAYING if game.move_count else Status.LOST


@kernel
def stuck(game: Game, end: DeadEnd) -> bool:
    """Whether no move would be legal with another piece on top of the zone either."""
    pile, count = game.piles[end.zone], game.move_count
    height = pile.height
    at = max(0, height - 1)
    top, n = pile.pieces[at], 0
    while n < end.top_count and game.move_count == count:
        if n:
            end.lucky = (end.lucky + 1) % end.top_count
        pile.pieces[at], pile.height = end.tops[end.lucky], at + 1
        observe(game)
        for number in range(game.kind_count):
            if end.kinds >> number & 1 and game.move_count == count:
                list_kind(game, game.kinds[number])
        n += 1
    found = game.move_count > count
    pile.pieces[at], pile.height, game.move_count = top, height, count
    observe(game)
    return not found


@kernel
def strike_out(game: Game, open_kinds: int) -> None:
    """Drop the moves that are barred, or spelled like an earlier one."""
    kept = 0
    for n in range(game.move_count):
        move = game.moves[n]
        stays = not game.kinds[move & 255].bars & open_kinds
        for earlier in range(kept if game.homonyms else 0):
            stays &= spelling(game, game.moves[earlier]) != spelling(game, move)
        game.moves[kept] = move
        kept += stays
    game.move_count = kept


@kernel
def spelling(game: Game, move: int) -> int:
    """A number that two moves share if a player would type the same for both."""
    kind, at = game.kinds[move & 255], move >> AT & 255
    if kind.choice in (Choice.NAME, Choice.ZONE, Choice.CHOOSE):
        return move
    source, target = game.piles[move >> FROM & 255], game.piles[move >> TO & 255]
    ends, piece = move & (255 << FROM | 255 << TO) | 255, game.identity[source.pieces[at]] + 1
    if kind.exchanges or (kind.choice == Choice.MEET and not target.ordered):
        other = game.identity[target.pieces[move >> EXTRA & 255]] + 1
        ends |= other << DRAWS
    named = kind.exchanges or not source.ordered
    return ends | (piece << EXTRA if named else at << AT)
