"""A position's two keys. Each is a sum over piles, so a move changes only a few terms."""

from tablegame.solver.native.kernels.jit import kernel, minus, plus, times
from tablegame.solver.native.kernels.rules.piles import shared_height, touch
from tablegame.solver.native.kernels.splitmix import FIRST_MIXER, SECOND_MIXER, scramble, stir
from tablegame.solver.native.structs.layout import DOWN, NEVER, UNLIMITED, Game, Pile


@kernel
def sink_key(game: Game, pile: Pile, key: int, mixer: int) -> int:
    members = 0
    for at in range(pile.height if pile.members_matter else 0):
        members = plus(members, scramble(times(pile.pieces[at] + 1, mixer)))
    key = stir(stir(key, members, mixer), pile.tops[pile.pieces[pile.height - 1]], mixer)
    key = stir(key, pile.base_matters * game.keyed_as[pile.pieces[0]], mixer)
    return stir(key, pile.height_matters * pile.height, mixer)


@kernel
def talon_key(game: Game, stock: Pile, waste: Pile, key: int, mixer: int) -> int:
    for at in range(waste.height):
        key = stir(key, game.keyed_as[waste.pieces[at]], mixer)
    for at in range(stock.height):
        key = stir(key, game.keyed_as[stock.pieces[stock.height - 1 - at] & ~DOWN], mixer)
    if game.talon_timed:
        return key
    # Draws alone lead from any of the places at which a whole pass stops to each of the others.
    kind = game.kinds[game.talon]
    cycles = kind.recycle != NEVER and kind.redeals == UNLIMITED
    in_step = cycles and (stock.height == 0 or waste.height % kind.count == 0)
    return stir(key, 256 if in_step else 257 + waste.height, mixer)


@kernel
def rekey_pile(game: Game, zone: int, lasting: bool) -> None:
    """Twin zones hash alike, so their order drops out of the sum."""
    pile = game.piles[zone]
    key, second = times(pile.twin + 1, FIRST_MIXER), times(pile.twin + 1, SECOND_MIXER)
    way = game.kinds[max(0, game.talon)].ways
    if game.talon >= 0 and zone == way[0].targets[0]:
        key = talon_key(game, game.piles[way[0].source], pile, key, FIRST_MIXER)
        second = talon_key(game, game.piles[way[0].source], pile, second, SECOND_MIXER)
    elif pile.sink and pile.height:
        key = sink_key(game, pile, key, FIRST_MIXER)
        second = sink_key(game, pile, second, SECOND_MIXER)
    elif game.talon < 0 or zone != way[0].source:
        if pile.kept:
            key, second = pile.layers[pile.kept].key, pile.layers[pile.kept].second_key
        whole = game.whole_runs and pile.builds
        for at in range(pile.kept, pile.height):
            if not (whole and at and pile.pieces[at - 1] < DOWN):
                piece = game.keyed_as[pile.pieces[at]]
                key, second = stir(key, piece, FIRST_MIXER), stir(second, piece, SECOND_MIXER)
            if lasting:
                pile.layers[at + 1].key, pile.layers[at + 1].second_key = key, second
    key, second = scramble(key), scramble(second)
    game.new_key = plus(game.new_key, minus(key, pile.key))
    game.new_second_key = plus(game.new_second_key, minus(second, pile.second_key))
    if lasting:
        pile.key, pile.second_key = key, second


@kernel
def rekey(game: Game, lasting: bool) -> None:
    """Work out the new keys, after the changes since the position was last adopted."""
    game.new_key, game.new_second_key = game.key, game.second_key
    if game.talon >= 0 and game.piles[game.kinds[game.talon].ways[0].source].touched:
        touch(game, game.kinds[game.talon].ways[0].targets[0])  # It has the key of both.
    for n in range(game.touched_count):
        pile = game.piles[game.touched[n]]
        most = min(pile.height, pile.old_height)
        pile.kept = shared_height(pile.pieces, pile.old_pieces, 0, most)
        rekey_pile(game, game.touched[n], lasting)
