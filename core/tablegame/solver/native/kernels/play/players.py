"""The random and greedy players. They choose exactly as those in `python_players.py` do."""

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.native.kernels.moves.effects import carry_out
from tablegame.solver.native.kernels.moves.lines import append_move
from tablegame.solver.native.kernels.moves.moving import make, play
from tablegame.solver.native.kernels.moves.standing import standing
from tablegame.solver.native.kernels.play.dealing import below, deal
from tablegame.solver.native.kernels.play.random_swaps import swap_at_random
from tablegame.solver.native.kernels.rules.group_scores import regroup, worth
from tablegame.solver.native.kernels.rules.piles import counters_key, take_back
from tablegame.solver.native.kernels.search.costs import adopt, evaluate, new_cost
from tablegame.solver.native.kernels.search.keys import rekey
from tablegame.solver.native.kernels.splitmix import FIRST_MIXER
from tablegame.solver.native.structs.layout import DOWN, OWN, UNLIMITED, Action, Game, Kind, Status
from tablegame.solver.native.structs.players import LAST_RESORT, PATIENCE, Match, Outcome
from tablegame.solver.native.structs.program import Effect


@kernel
def conceals(game: Game, effect: Effect) -> bool:
    zones = effect.exposes
    for n in range(zones.starts[1]):
        pile = game.piles[zones.zones[n]]
        for at in range(pile.height):
            if pile.pieces[at] & DOWN:
                return True
    return effect.opaque


@kernel
def foresee(game: Game, kind: Kind, move: int) -> bool:
    """Make as much of a move as `Foresight.after` does. False if that is none of it."""
    if kind.shape != Action.GENERAL:
        if kind.shape != Action.DRAW:
            make(game, move)
        return kind.shape != Action.DRAW
    effects, end = game.program.effects, kind.effects.start
    while end < kind.effects.end and not conceals(game, effects[end]):
        end += 1
    if end < kind.effects.end and (end == kind.effects.start or effects[end].puts_later):
        return False
    carry_out(game, kind, move, end)
    return True


@kernel
def cost_after(game: Game, match: Match, move: int, recent_count: int) -> int:
    """UNLIMITED for a move back to a recent position. Nothing face down is looked at."""
    before = worth(game) if game.scored.count else 0
    if not foresee(game, game.kinds[move & 255], move):
        return game.cost
    if game.scored.count:
        regroup(game, before)
    rekey(game, False)
    key, cost = counters_key(game, OWN, game.new_key, FIRST_MIXER), new_cost(game, False)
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
        cost = cost_after(game, match, move, recent_count) + game.kinds[move & 255].scores
        cost += LAST_RESORT * (match.last_resorts >> (move & 255) & 1)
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
    if match.greedy:
        evaluate(game)
    while True:
        if match.greedy:
            adopt(game)
            if game.cost < outcome.lowest:
                outcome.lowest, recent_count = game.cost, 0
        status = standing(game)
        if (
            status != Status.PLAYING
            or outcome.length >= match.max_moves
            or recent_count == PATIENCE
        ):
            break
        if game.score > match.most_score:
            break
        if match.greedy:
            match.effort += game.move_count + game.zone_count // 2
            match.recent[recent_count] = counters_key(game, OWN, game.key, FIRST_MIXER)
            recent_count += 1
            keep_favourites(game, match, recent_count)
        if game.move_count == 0 or game.trouble:
            break
        move = game.moves[below(match, game.move_count)]
        append_move(match.line, move)
        play(game, move)
        outcome.length += 1
    outcome.status, outcome.score = status, game.score


@entry
def play_some(game: Game, match: Match, moves: int) -> None:
    """Play whole games, until about so many moves are made or the tables are in trouble."""
    while match.played < match.game_count and moves > 0 and not game.trouble:
        outcome = match.outcomes[match.played]
        if match.deals:
            deal(game, match, outcome.seed)
        play_out(game, match, outcome)
        match.played += 1
        moves -= outcome.length + 1 + (game.program.work >> 4)
        game.program.work = 0
