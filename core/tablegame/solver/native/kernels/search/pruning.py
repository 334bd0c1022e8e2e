"""What a complete search leaves out. Nothing here can lose a win."""

from tablegame.solver.native.kernels.jit import first_common_bit, kernel
from tablegame.solver.native.structs.layout import (
    AT,
    AWAITS,
    DOWN,
    FROM,
    THEN_HOME,
    TO,
    ZONES,
    Action,
    Game,
    Pile,
)
from tablegame.solver.native.structs.pruning import Dominances, Rations


@kernel
def all_used_up(game: Game, rations: Rations) -> bool:
    left = False
    for n in range(rations.count):
        ration = rations.each[n]
        left |= ration.least <= game.counters[ration.counter] <= ration.most
    return not left


@kernel
def is_safe(game: Game, dominances: Dominances, piece: int) -> bool:
    """Whether everything that could want to lie on a piece can go straight home instead."""
    for n in range(dominances.foundation_count):
        foundation = dominances.foundations[n]
        if game.piles[foundation].height < dominances.needs[ZONES * piece + foundation]:
            return False
    return True


@kernel
def is_settled(pile: Pile, dominances: Dominances) -> bool:
    """Whether a pile's top piece can go nowhere but home."""
    if not (pile.builds and pile.height):
        return False
    top = pile.pieces[pile.height - 1] & 63
    if dominances.starters >> top & 1:
        return pile.height == 1
    return not dominances.hosts[top] & ~pile.layers[pile.height].pieces


@kernel
def forced(game: Game, dominances: Dominances, move: int) -> bool:
    """A safe piece loses nothing by going home, so no other move needs trying."""
    source = game.piles[move >> FROM & 255]
    if not dominances.safety or game.kinds[move & 255].shape != Action.SHIFT or source.foundation:
        return False
    if dominances.settles and is_settled(game.piles[move >> TO & 255], dominances):
        return True
    # Taking a piece out of a talon changes which of the others the draws will show.
    if not game.piles[move >> TO & 255].foundation or not dominances.loose_in[move >> FROM & 255]:
        return False
    return is_safe(game, dominances, source.pieces[move >> AT & 255])


@kernel
def splits_run(game: Game, move: int) -> bool:
    source, at = game.piles[move >> FROM & 255], move >> AT & 255
    if not (game.whole_runs and source.builds and game.piles[move >> TO & 255].builds):
        return False
    return at > 0 and not source.pieces[at - 1] & DOWN


@kernel
def needless(game: Game, dominances: Dominances, move: int) -> bool:
    if move & 255 == game.talon:
        return True  # Draws are made only on the way to playing a drawn piece.
    if game.kinds[move & 255].shape != Action.SHIFT:
        return False
    source, at = game.piles[move >> FROM & 255], move >> AT & 255
    target = game.piles[move >> TO & 255]
    if target.has_twin and target.height == 0:
        # The first of several empty twins stands for them all.
        for zone in range(target.twin, move >> TO & 255):
            if game.piles[zone].twin == target.twin and game.piles[zone].height == 0:
                return True
    if source.foundation:
        return dominances.safety and is_safe(game, dominances, source.pieces[at])
    if splits_run(game, move):
        # A run is split only to send home the piece that this uncovers.
        under = source.pieces[at - 1]
        return game.piles[dominances.foundation_of[under]].height != dominances.place_of[under]
    return False


@kernel
def worth_fetching(game: Game, dominances: Dominances) -> int:
    """The pieces of the reserve on which, through others of it, a piece from elsewhere may land."""
    reserve = fresh = 0
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        if pile.height and dominances.reserves[zone]:
            reserve |= 1 << (pile.pieces[0] & 63)
        elif pile.height and dominances.deep[zone]:
            fresh |= pile.layers[pile.height].pieces
        elif pile.height:
            fresh |= 1 << (pile.pieces[pile.height - 1] & 63)
    useful = 0
    while fresh:
        hosts = dominances.hosts[first_common_bit(fresh, -1)] & reserve & ~useful
        useful |= hosts
        fresh = fresh & fresh - 1 | hosts
    return useful


@kernel
def prune(game: Game, dominances: Dominances, last: int) -> bool:
    """Cut the legal moves down. True if one is forced."""
    kept, awaited = 0, last >> TO & 255 if last >> AWAITS else -1
    useful = worth_fetching(game, dominances) if dominances.fetches else 0
    for n in range(game.move_count):
        move = game.moves[n]
        if awaited < 0 and forced(game, dominances, move):
            game.moves[0], game.move_count = move, 1
            return True
        source, target = move >> FROM & 255, move >> TO & 255
        fetch = (
            dominances.fetches and dominances.reserves[source] and not game.piles[target].foundation
        )
        if fetch and not useful >> (game.piles[source].pieces[0] & 63) & 1:
            continue
        if (awaited < 0 or target == awaited) and not needless(game, dominances, move):
            game.moves[kept] = move | splits_run(game, move) << THEN_HOME | (fetch != 0) << AWAITS
            kept += 1
    game.move_count = kept
    return False
