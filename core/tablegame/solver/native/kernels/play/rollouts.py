"""Looks for a good score in points by nested rollout policy adaptation (Rosin, 2011).

Games are played at random, with odds that lean more and more toward the moves of the best game so
far. That finds combinations which pay only at the end. It proves nothing.
"""

from tablegame.solver.native.kernels.jit import entry, high_product, kernel, plus, shifted, times
from tablegame.solver.native.kernels.moves.moving import play
from tablegame.solver.native.kernels.moves.standing import standing
from tablegame.solver.native.kernels.search.costs import evaluate
from tablegame.solver.native.kernels.search.frontier import pack, unpack
from tablegame.solver.native.kernels.splitmix import GOLDEN, scramble
from tablegame.solver.native.structs.layout import AT, FROM, TO, Choice, Game, Status
from tablegame.solver.native.structs.rollouts import (
    LEANING,
    LONGEST_ROLLOUT,
    NESTING,
    NUDGE,
    POLICY_BITS,
    ROLLOUT_CHOICES,
    Policy,
    Rollout,
    Rollouts,
)
from tablegame.solver.native.structs.search import ENDED, GOING, Search

_ENDING = 1 << 34
"""More than any score or cost."""
_ROUNDS = 80
"""At each level."""


@kernel
def code_of_move(game: Game, move: int) -> int:
    """A piece's move is the same one wherever the piece has come to lie."""
    if game.kinds[move & 255].choice in (Choice.ONTO, Choice.MEET):
        piece = game.piles[move >> FROM & 255].pieces[move >> AT & 255]
        move = move & (255 | 255 << TO) | piece << AT
    return shifted(times(move + 1, GOLDEN), 64 - POLICY_BITS)


@kernel
def weigh(rollouts: Rollouts, policy: Policy, rollout: Rollout, turn: int) -> int:
    """Note the odds of each choice at one turn, and give their sum."""
    start, end = rollout.starts[turn], rollout.starts[turn + 1]
    most, total = policy.weights[rollout.codes[start]], 0
    for n in range(start, end):
        most = max(most, policy.weights[rollout.codes[n]])
    for n in range(start, end):
        odds = rollouts.odds_behind[min(most - policy.weights[rollout.codes[n]], LEANING - 1)]
        rollouts.odds[n - start] = odds
        total += odds
    return total


@kernel
def roll_out(game: Game, search: Search, rollouts: Rollouts, policy: Policy, out: Rollout) -> None:
    unpack(game, search, search.nodes[0])
    turn, status = 0, standing(game)
    while status == Status.PLAYING and turn < LONGEST_ROLLOUT:
        start = out.starts[turn]
        if start + game.move_count > ROLLOUT_CHOICES:
            break
        for n in range(game.move_count):
            out.codes[start + n] = code_of_move(game, game.moves[n])
        out.starts[turn + 1] = start + game.move_count
        rollouts.dice = plus(rollouts.dice, GOLDEN)
        roll, n = high_product(scramble(rollouts.dice), weigh(rollouts, policy, out, turn)), 0
        while roll >= rollouts.odds[n]:
            roll -= rollouts.odds[n]
            n += 1
        for m in range(game.move_count if turn < rollouts.guide.length else 0):
            n = m if game.moves[m] == rollouts.guide.moves[turn] else n
        out.moves[turn], out.chosen[turn] = game.moves[n], out.codes[start + n]
        play(game, game.moves[n])
        turn, status = turn + 1, standing(game)
    out.length, out.status, out.cost = turn, status, search.sign * game.score
    if status != Status.WON:
        evaluate(game)
        out.cost = _ENDING + out.cost if status == Status.FINISHED else 2 * _ENDING + game.cost
    rollouts.states += 1 + turn
    rollouts.guide.length = 0


@kernel
def keep_if_better(kept: Rollout, found: Rollout) -> None:
    if found.cost > kept.cost:
        return
    kept.cost, kept.status, kept.length = found.cost, found.status, found.length
    for turn in range(found.length):
        kept.moves[turn], kept.chosen[turn] = found.moves[turn], found.chosen[turn]
        kept.starts[turn + 1] = found.starts[turn + 1]
    for n in range(found.starts[found.length]):
        kept.codes[n] = found.codes[n]


@kernel
def adapt(rollouts: Rollouts, policy: Policy, best: Rollout) -> None:
    for turn in range(best.length):
        total, start = weigh(rollouts, policy, best, turn), best.starts[turn]
        for n in range(start, best.starts[turn + 1]):
            share = (NUDGE * rollouts.odds[n - start] + (total >> 1)) // total
            policy.weights[best.codes[n]] -= share
            policy.weights[best.chosen[turn]] += share


@entry
def begin_rollouts(game: Game, search: Search, rollouts: Rollouts) -> None:
    search.first_score = game.score
    pack(game, search, search.nodes[0])
    rollouts.best.cost = 4 * _ENDING
    for level in range(NESTING):
        rollouts.levels[level].best.cost = 4 * _ENDING


@entry
def run_rollouts(
    game: Game, search: Search, rollouts: Rollouts, most_states: int, moves: int
) -> int:
    """Each level adapts its policy to its best game, and then starts the level below afresh."""
    levels, found = rollouts.levels, rollouts.latest
    while moves > 0 and rollouts.states < most_states:
        roll_out(game, search, rollouts, levels[0].policy, found)
        keep_if_better(rollouts.best, found)
        good_enough = search.first_win or game.score == search.perfect
        if game.trouble or (found.status == Status.WON and good_enough):
            return ENDED
        moves -= 1 + found.length + (game.program.work >> 4)
        game.program.work, ended = 0, 0
        keep_if_better(levels[0].best, found)
        levels[0].round += 1
        while ended < NESTING and levels[ended].round == _ROUNDS:
            ended += 1
            if ended < NESTING:
                keep_if_better(levels[ended].best, levels[ended - 1].best)
                levels[ended].round += 1
        if ended < NESTING:
            adapt(rollouts, levels[ended].policy, levels[ended].best)
        for level in range(ended):
            levels[level].round, levels[level].best.cost = 0, 4 * _ENDING
            for code in range(1 << POLICY_BITS):
                weight = levels[ended].policy.weights[code] if ended < NESTING else 0
                levels[level].policy.weights[code] = weight
    return GOING
