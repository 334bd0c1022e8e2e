"""The random and greedy players. They choose exactly as those in `python_players.py` do."""

from tablegame.solver.kernels.dealing import below, deal
from tablegame.solver.kernels.jit import kernel
from tablegame.solver.kernels.keys_and_costs import evaluate, new_cost, new_key
from tablegame.solver.kernels.layout import DRAW, LOST, PLAYING, UNLIMITED, Game
from tablegame.solver.kernels.moving import make, play
from tablegame.solver.kernels.piles import take_back
from tablegame.solver.kernels.random_swaps import swap_at_random
from tablegame.solver.kernels.standing import standing
from tablegame.solver.kernels.tasks import PATIENCE, Match, Outcome


@kernel
def cost_after(game: Game, match: Match, move: int, recent_count: int) -> int:
    """UNLIMITED for a move back to a recent position. Nothing face down is looked at."""
    if game.kinds[move & 255].verb == DRAW:
        return game.cost
    make(game, move)
    key, cost = new_key(game, False), new_cost(game)
    take_back(game)
    for n in range(recent_count):
        if match.recent[n] == key:
            return UNLIMITED
    return cost


@kernel
def keep_favourites(game: Game, match: Match, recent_count: int) -> None:
    least, kept = UNLIMITED - 1, 0
    for n in range(game.move_count):
        move = game.moves[n]
        cost = cost_after(game, match, move, recent_count)
        if cost < least:
            least, kept = cost, 0
        if cost == least:
            game.moves[kept] = move
            kept += 1
    game.move_count = kept


@kernel
def play_out(game: Game, match: Match, outcome: Outcome) -> None:
    match.dice = outcome.seed ^ match.salt
    outcome.length, outcome.lowest, recent_count = 0, UNLIMITED, 0
    if match.tally.used and not match.greedy:
        swap_at_random(game, match, outcome)
    while True:
        if match.greedy:
            evaluate(game)
            if game.cost < outcome.lowest:
                outcome.lowest, recent_count = game.cost, 0
        status = standing(game)
        if status != PLAYING or outcome.length >= match.max_moves or recent_count == PATIENCE:
            break
        if match.greedy:
            match.recent[recent_count] = game.key
            recent_count += 1
            keep_favourites(game, match, recent_count)
        if game.move_count == 0 or game.trouble:
            break
        play(game, game.moves[below(match, game.move_count)])
        outcome.length += 1
    outcome.status, outcome.score = LOST if status == PLAYING else status, game.score


@kernel
def play_some(game: Game, match: Match, moves: int) -> None:
    """Play whole games, until about so many moves are made or the tables are in trouble."""
    while match.played < match.game_count and moves > 0 and not game.trouble:
        outcome = match.outcomes[match.played]
        if match.deals:
            deal(game, match, outcome.seed)
        play_out(game, match, outcome)
        match.played += 1
        moves -= outcome.length + 1
