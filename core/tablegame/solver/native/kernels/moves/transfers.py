"""The effects that take pieces from zone to zone, as in `engine/effects.py`. False is failure."""

# numba can't compile any() or all() over a generator.

from tablegame.solver.native.kernels.jit import kernel, plus
from tablegame.solver.native.kernels.moves.dry_run import alter
from tablegame.solver.native.kernels.rules.asking import anchored
from tablegame.solver.native.kernels.rules.conditions import amount_for_move
from tablegame.solver.native.kernels.rules.piles import arrange, fits, lay, lift, set_counter
from tablegame.solver.native.kernels.splitmix import GOLDEN, scramble, shuffle
from tablegame.solver.native.structs.fields import Bytes
from tablegame.solver.native.structs.layout import (
    CHANCE,
    DOWN,
    NEVER,
    RECYCLE_AND_DRAW,
    REDEALS,
    UNLIMITED,
    Game,
    Pile,
)
from tablegame.solver.native.structs.program import AT_BOTTOM, ON_TOP, Effect, Where


@kernel
def has_room(pile: Pile, packet: Bytes, count: int) -> bool:
    for n in range(count):
        if not pile.takes[packet[n]]:
            return False
    return pile.height + count <= pile.holds


@kernel
def landing_place(pile: Pile, how: int) -> int:
    if how == AT_BOTTOM:
        return 0
    for at in range(0 if how == ON_TOP else pile.height):
        if pile.pieces[at] & DOWN:
            return at
    return pile.height


@kernel
def land(game: Game, effect: Effect, packet: Bytes, count: int) -> bool:
    """On the first target with room."""
    to = effect.to
    key = anchored(game, to)
    for n in range(to.starts[key], to.starts[key + 1]):
        pile = game.piles[to.zones[n]]
        if has_room(pile, packet, count):
            alter(game, to.zones[n])
            start = landing_place(pile, effect.at)
            for depth in range(1, 1 + pile.height - start):
                pile.pieces[pile.height - depth + count] = pile.pieces[pile.height - depth]
            for at in range(count):
                pile.pieces[start + at] = packet[at] & ~DOWN | pile.face
            pile.height += count
            arrange(pile)
            return True
    return False


@kernel
def transfer(game: Game, effect: Effect) -> bool:
    source, packet, count = effect.source, game.program.packet, 0
    key = anchored(game, source)
    for n in range(source.starts[key], source.starts[key + 1]):
        pile = game.piles[source.zones[n]]
        if pile.height:
            alter(game, source.zones[n])
            taken = min(pile.height, effect.count)
            start = 0 if effect.from_bottom else pile.height - taken
            for at in range(start, start + taken):
                packet[count] = pile.pieces[at]
                count += 1
            pile.height -= taken
            for at in range(start, pile.height):
                pile.pieces[at] = pile.pieces[at + taken]
    return count == 0 or land(game, effect, packet, count)


@kernel
def hand_over(game: Game, source: int, target: int, most: int) -> bool:
    """The top pieces of a pile, in their order, if there are any and they fit."""
    pile = game.piles[source]
    count = min(most, pile.height)
    start = pile.height - count
    if count == 0 or source == target or not fits(game.piles[target], pile, start, count):
        return False
    alter(game, source)
    alter(game, target)
    for at in range(start, pile.height):
        lay(game.piles[target], pile.pieces[at])
    pile.height = start
    return True


@kernel
def recycle(game: Game, effect: Effect, source: int, target: int) -> bool:
    stock, waste = game.piles[source], game.piles[target]
    if effect.recycle == NEVER or waste.height == 0 or not fits(stock, waste, 0, waste.height):
        return False
    if effect.redeals != UNLIMITED:
        if game.counters[REDEALS] >= effect.redeals:
            return False
        set_counter(game, REDEALS, game.counters[REDEALS] + 1)
    alter(game, source)
    alter(game, target)
    while waste.height:
        lay(stock, lift(waste, waste.height - 1))
    return True


@kernel
def deal_out(game: Game, effect: Effect) -> bool:
    sources, to = effect.source, effect.to
    key, to_key = anchored(game, sources), anchored(game, to)
    first, end = to.starts[to_key], to.starts[to_key + 1]
    count = amount_for_move(game, effect.amount)
    if sources.starts[key] == sources.starts[key + 1] or first == end or count < 1:
        return not effect.needed
    source, done = sources.zones[sources.starts[key]], False
    if game.piles[source].height == 0:
        done = recycle(game, effect, source, to.zones[first])
        if effect.recycle != RECYCLE_AND_DRAW:
            return done or not effect.needed
    for _ in range(1 if effect.whole else min(count, game.piles[source].height)):
        for n in range(first, end):
            done |= hand_over(game, source, to.zones[n], count if effect.whole else 1)
    return done or not effect.needed


@kernel
def fill_empty(game: Game, effect: Effect) -> bool:
    sources, to = effect.source, effect.to
    key, to_key = anchored(game, sources), anchored(game, to)
    for n in range(to.starts[to_key], to.starts[to_key + 1]):
        for m in range(sources.starts[key], sources.starts[key + 1]):
            if game.piles[to.zones[n]].height:
                break
            if hand_over(game, sources.zones[m], to.zones[n], 1) and effect.needed:
                return True
    return not effect.needed


@kernel
def close_up(game: Game, where: Where) -> bool:
    key = anchored(game, where)
    filled = where.starts[key]
    for n in range(where.starts[key], where.starts[key + 1]):
        pile, gap = game.piles[where.zones[n]], game.piles[where.zones[filled]]
        if pile.height == 0:
            continue
        if n != filled:
            if not fits(gap, pile, 0, pile.height):
                return False
            alter(game, where.zones[n])
            alter(game, where.zones[filled])
            for at in range(pile.height):
                gap.pieces[at] = pile.pieces[at]
            gap.height, pile.height = pile.height, 0
            arrange(gap)
        filled += 1
    return True


@kernel
def swap_piles(game: Game, effect: Effect) -> bool:
    ones, others = effect.source, effect.to
    key, other_key = anchored(game, ones), anchored(game, others)
    if (
        ones.starts[key] == ones.starts[key + 1]
        or others.starts[other_key] == others.starts[other_key + 1]
    ):
        return False
    first, second = ones.zones[ones.starts[key]], others.zones[others.starts[other_key]]
    one, other = game.piles[first], game.piles[second]
    alter(game, first)
    alter(game, second)
    going, coming = one.height, other.height
    for at in range(max(going, coming)):
        one.pieces[at], other.pieces[at] = other.pieces[at], one.pieces[at]
    one.height = other.height = 0
    fitting = has_room(one, one.pieces, coming) and has_room(other, other.pieces, going)
    one.height, other.height = coming, going
    arrange(one)
    arrange(other)
    return fitting


@kernel
def insert_sorted(pieces: Bytes, count: int, piece: int) -> None:
    while count and pieces[count - 1] > piece:
        pieces[count] = pieces[count - 1]
        count -= 1
    pieces[count] = piece


@kernel
def shuffle_zones(game: Game, where: Where) -> None:
    key, mixed, count = anchored(game, where), game.program.packet, 0
    for n in range(where.starts[key], where.starts[key + 1]):
        pile = game.piles[where.zones[n]]
        for at in range(pile.height):
            insert_sorted(mixed, count, pile.pieces[at] & ~DOWN)
            count += 1
    shuffle(scramble(plus(game.counters[CHANCE], GOLDEN)), mixed, count)
    game.counters[CHANCE], count = plus(game.counters[CHANCE], 1), 0
    for n in range(where.starts[key], where.starts[key + 1]):
        alter(game, where.zones[n])
        pile = game.piles[where.zones[n]]
        for at in range(pile.height):
            pile.pieces[at] = mixed[count + at] | pile.pieces[at] & DOWN
        count += pile.height
        arrange(pile)
