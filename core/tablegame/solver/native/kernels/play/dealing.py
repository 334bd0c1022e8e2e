"""Deals a seed exactly as `engine/deal/dealing.py` does."""

# numba can't compile any() or all() over a generator.
# ruff: noqa: SIM110

from tablegame.solver.native.kernels.jit import high_product, kernel, plus
from tablegame.solver.native.kernels.moves.moving import step
from tablegame.solver.native.kernels.rules.checks import observe
from tablegame.solver.native.kernels.rules.goals import met
from tablegame.solver.native.kernels.rules.group_scores import regroup, worth
from tablegame.solver.native.kernels.rules.piles import arrange
from tablegame.solver.native.kernels.splitmix import GOLDEN, scramble, shuffle
from tablegame.solver.native.structs.layout import CHANCE, DOWN, THE_SCORE, Game, Pile
from tablegame.solver.native.structs.players import Handful, Match

_REDRAWS, _PATIENCE = 100, 500_000
_MID_GAME = 0xD1B54A32D192ED03 - (1 << 64)


@kernel
def below(match: Match, bound: int) -> int:
    match.dice = plus(match.dice, GOLDEN)
    return high_product(scramble(match.dice), bound)


@kernel
def deal_handful(match: Match, handful: Handful, pile: Pile) -> None:
    """Take the first pieces in the box that are wanted."""
    box = match.box
    for _ in range(handful.count):
        at = 0
        while not handful.wanted[box[at]]:
            at += 1
        pile.pieces[pile.height] = box[at] | handful.face
        pile.height += 1
        match.left -= 1
        for later in range(at, match.left):
            box[later] = box[later + 1]


@kernel
def passes_check(game: Game, handful: Handful) -> bool:
    observe(game)
    for n in range(handful.redraw_if.count):
        if met(game, handful.redraw_if.each[n]):
            return False
    return True


@kernel
def deal_checked(game: Game, match: Match, handful: Handful) -> bool:
    pile = game.piles[handful.zone]
    for _ in range(_REDRAWS):
        deal_handful(match, handful, pile)
        if handful.redraw_if.count == 0 or passes_check(game, handful):
            return True
        nothing_else = match.left == 0
        for at in range(pile.height):
            match.box[match.left + at] = pile.pieces[at] & ~DOWN
        match.left += pile.height
        pile.height = 0
        match.dice = shuffle(match.dice, match.box, match.left)
        match.wasted += match.left + handful.count * handful.count
        if nothing_else:
            break
    match.wasted += match.piece_count
    return False


@kernel
def deal_all(game: Game, match: Match) -> bool:
    match.dice = shuffle(match.dice, match.order, match.piece_count)
    for at in range(match.piece_count):
        match.box[at] = match.order[at]
    match.left = match.piece_count
    for zone in range(game.zone_count):
        game.piles[zone].height = 0
    for n in range(match.handful_count):
        if not deal_checked(game, match, match.handfuls[n]):
            return False
    return True


@kernel
def deal(game: Game, match: Match, seed: int) -> None:
    match.dice, match.wasted = seed, 0
    for at in range(match.piece_count):
        match.order[at] = match.full_set[at]
    while not deal_all(game, match) and match.wasted <= _PATIENCE:
        pass
    game.trouble |= match.wasted > _PATIENCE
    for zone in range(game.zone_count):
        arrange(game.piles[zone])
    for number in range(game.counter_count):
        game.counters[number] = match.first_counters[number]
    chance = scramble(plus(seed ^ _MID_GAME, GOLDEN))
    game.counters[CHANCE] = (chance if chance else 1) * match.shuffles
    game.score, game.move_count = match.first_counters[THE_SCORE], 0
    regroup(game, 0)
    before = worth(game)
    while step(game):
        pass
    regroup(game, before)
