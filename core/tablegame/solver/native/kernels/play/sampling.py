"""Greedy plays on after each of the planner's ways, in the same determinisations."""

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.native.kernels.moves.lines import follow_line
from tablegame.solver.native.kernels.play.players import play_out
from tablegame.solver.native.kernels.rules.piles import arrange
from tablegame.solver.native.kernels.search.frontier import pack, unpack
from tablegame.solver.native.kernels.splitmix import scramble, shuffle
from tablegame.solver.native.structs.layout import CHANCE, Game
from tablegame.solver.native.structs.players import Match, Sampling
from tablegame.solver.native.structs.search import Search


@kernel
def determinise(game: Game, sampling: Sampling) -> None:
    """Shuffle the unseen pieces among the places that take the same ones."""
    for number in range(sampling.pool_count):
        pool = sampling.pools[number]
        for n in range(pool.count):
            sampling.pieces[n] = game.piles[pool.zones[n]].pieces[pool.places[n]]
        sampling.dice = shuffle(sampling.dice, sampling.pieces, pool.count)
        for n in range(pool.count):
            game.piles[pool.zones[n]].pieces[pool.places[n]] = sampling.pieces[n]
    for zone in range(game.zone_count):
        arrange(game.piles[zone])
    if game.counters[CHANCE]:
        game.counters[CHANCE] = scramble(game.counters[CHANCE]) | 1


@entry
def sample_ways(game: Game, match: Match, search: Search, sampling: Sampling, effort: int) -> None:
    """Until `match.effort` is so much. A sample in which some way is not legal is dropped."""
    search.first_score, node = game.score, search.nodes[0]
    while match.effort < effort and match.played + sampling.way_count <= match.game_count:
        determinise(game, sampling)
        search.stored = 0
        pack(game, search, node)
        seed, legal = scramble(sampling.dice + match.played), True
        for number in range(sampling.way_count):
            legal &= follow_line(game, sampling.ways[number])
            if legal:
                match.outcomes[match.played + number].seed = seed
                play_out(game, match, match.outcomes[match.played + number])
            unpack(game, search, node)
            match.effort += 2 * game.zone_count + 16 * sampling.ways[number].length
        match.played += sampling.way_count * legal
        if game.trouble:
            return
