"""Tries some ways out: greedy plays on after each, in the same guesses at the unseen pieces."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.moves.lines import follow_trail
from tablegame.solver.native.kernels.play.players import play_out
from tablegame.solver.native.kernels.rules.piles import arrange
from tablegame.solver.native.kernels.search.frontier import pack, unpack
from tablegame.solver.native.kernels.splitmix import scramble, shuffle
from tablegame.solver.native.structs.layout import CHANCE, Game
from tablegame.solver.native.structs.tasks import Match, Search, Tryouts


@kernel
def guess(game: Game, tryouts: Tryouts) -> None:
    """Shuffle the unseen pieces among the places that take the same ones."""
    for number in range(tryouts.pool_count):
        pool = tryouts.pools[number]
        for n in range(pool.count):
            tryouts.pieces[n] = game.piles[pool.zones[n]].pieces[pool.places[n]]
        tryouts.dice = shuffle(tryouts.dice, tryouts.pieces, pool.count)
        for n in range(pool.count):
            game.piles[pool.zones[n]].pieces[pool.places[n]] = tryouts.pieces[n]
    for zone in range(game.zone_count):
        arrange(game.piles[zone])
    if game.counters[CHANCE]:
        game.counters[CHANCE] = scramble(game.counters[CHANCE]) | 1


@kernel
def try_out(game: Game, match: Match, search: Search, tryouts: Tryouts, effort: int) -> None:
    """Until `match.effort` is so much. A guess in which some way is not legal leaves no outcome."""
    search.first_score, node = game.score, search.nodes[0]
    while match.effort < effort and match.played + tryouts.way_count <= match.game_count:
        guess(game, tryouts)
        search.stored = 0
        pack(game, search, node)
        seed, legal = scramble(tryouts.dice + match.played), True
        for number in range(tryouts.way_count):
            legal &= follow_trail(game, tryouts.ways[number])
            if legal:
                match.outcomes[match.played + number].seed = seed
                play_out(game, match, match.outcomes[match.played + number])
            unpack(game, search, node)
            match.effort += 2 * game.zone_count + 16 * tryouts.ways[number].length
        match.played += tryouts.way_count * legal
        if game.trouble:
            return
