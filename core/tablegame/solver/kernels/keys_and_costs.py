"""A position's key and cost. Both are sums over piles, so a move changes only a few terms."""

from tablegame.solver.kernels.conditions import all_hold, come_to, holds
from tablegame.solver.kernels.jit import kernel, minus, plus, times
from tablegame.solver.kernels.layout import DOWN, NEVER, NONE, Clash, Game, Pile
from tablegame.solver.kernels.piles import keep
from tablegame.solver.kernels.program import EVERY
from tablegame.solver.kernels.splitmix import FIRST_MIXER, SECOND_MIXER, scramble, stir
from tablegame.solver.kernels.tasks import MOST_POINTS


@kernel
def pile_key(game: Game, zone: int, mixer: int) -> int:
    """Twin zones hash alike, so their order drops out of the sum."""
    pile = game.piles[zone]
    key = times(pile.twin + 1, mixer)
    if game.talon >= 0:
        way = game.kinds[game.talon].ways[0]
        if zone == way.source:
            return 0
        if zone == way.targets[0]:
            return talon_key(game, game.piles[way.source], pile, key, mixer)
    if pile.sink and pile.height:
        key = stir(key, pile.top_matters * game.likeness[pile.pieces[pile.height - 1]], mixer)
        key = stir(key, pile.base_matters * game.likeness[pile.pieces[0]], mixer)
        return scramble(stir(key, pile.height_matters * pile.height, mixer))
    for at in range(pile.height):
        key = stir(key, game.likeness[pile.pieces[at]], mixer)
        if game.whole_runs and pile.builds and not pile.pieces[at] & DOWN:
            break
    return scramble(key)


@kernel
def talon_key(game: Game, stock: Pile, waste: Pile, key: int, mixer: int) -> int:
    for at in range(waste.height):
        key = stir(key, waste.pieces[at], mixer)
    for at in range(stock.height):
        key = stir(key, stock.pieces[stock.height - 1 - at] & ~DOWN, mixer)
    # Draws alone lead from any of the places at which a whole pass stops to each of the others.
    kind = game.kinds[game.talon]
    in_step = kind.recycle != NEVER and (stock.height == 0 or waste.height % kind.count == 0)
    return scramble(stir(key, 256 if in_step else 257 + waste.height, mixer))


@kernel
def pile_cost(game: Game, pile: Pile) -> int:
    """As `Heuristic.pile_cost`."""
    cost, soonest, under = pile.height_costs[pile.height], 255, NONE
    for at in range(pile.height):
        piece = pile.pieces[at]
        cost += pile.piece_costs[piece]
        if not pile.stack:
            continue
        if not (game.blind and piece & DOWN):
            cost += game.blocking * (game.order[piece] > soonest)
            soonest = min(soonest, game.order[piece])
        if at and not piece & DOWN:
            cost += game.loose * (1 if under & DOWN else game.strains[DOWN * piece + under])
        under = piece
    return cost


@kernel
def clashes_with(game: Game, clash: Clash, piece: int) -> int:
    count = -clash.pairs[DOWN * piece + piece]
    for n in range(clash.group.zone_count):
        pile = game.piles[clash.group.zones[n]]
        for at in range(pile.height):
            if not pile.pieces[at] & DOWN:
                count += clash.pairs[DOWN * piece + pile.pieces[at]]
    return count


@kernel
def clash_cost(game: Game, clash: Clash) -> int:
    count, under = 0, DOWN
    for n in range(clash.group.zone_count):
        pile = game.piles[clash.group.zones[n]]
        for at in range(pile.height):
            piece = pile.pieces[at]
            if clash.along and not (piece | under) & DOWN:
                count += clash.pairs[DOWN * piece + under]
            elif not clash.along and not piece & DOWN:
                count += clashes_with(game, clash, piece)
            under = piece
    return game.clash * count


@kernel
def unmet_cost(game: Game) -> int:
    """As `Heuristic.unmet_count`."""
    count = 0
    for n in range(game.wishes.start, game.wishes.end):
        wish = game.program.conditions[n]
        if wish.sort != EVERY:
            count += not holds(game, wish)
            continue
        game.program.work += wish.where.starts[1]
        for m in range(wish.where.starts[1]):
            come_to(game, wish.where.zones[m])
            count += not all_hold(game, wish.parts)
    return game.unmet * count


@kernel
def score_cost(game: Game, score: int) -> int:
    return game.point * max(-MOST_POINTS, min(score, MOST_POINTS))


@kernel
def evaluate(game: Game) -> None:
    """Work out the key and the cost afresh, and keep the position."""
    keep(game)
    game.key = game.second_key = 0
    game.unmet_cost = unmet_cost(game) if game.unmet else 0
    game.cost = game.unmet_cost + score_cost(game, game.score)
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        pile.key = pile_key(game, zone, FIRST_MIXER)
        pile.second_key = pile_key(game, zone, SECOND_MIXER)
        pile.cost = pile_cost(game, pile)
        game.key = plus(game.key, pile.key)
        game.second_key = plus(game.second_key, pile.second_key)
        game.cost += pile.cost
    for n in range(game.clash_count):
        game.clashes[n].cost = clash_cost(game, game.clashes[n])
        game.cost += game.clashes[n].cost


@kernel
def new_key(game: Game, second: bool) -> int:
    """One of the two keys, after the changes since `evaluate`."""
    key = game.second_key if second else game.key
    for n in range(game.touched_count):
        pile = game.piles[game.touched[n]]
        key = minus(key, pile.second_key if second else pile.key)
        key = plus(key, pile_key(game, game.touched[n], SECOND_MIXER if second else FIRST_MIXER))
    return key


@kernel
def new_cost(game: Game) -> int:
    cost = game.cost
    if game.unmet:
        cost += unmet_cost(game) - game.unmet_cost
    if game.point:
        cost += score_cost(game, game.score) - score_cost(game, game.old_score)
    game.stamp += 1
    for n in range(game.touched_count):
        pile = game.piles[game.touched[n]]
        cost += pile_cost(game, pile) - pile.cost
        for m in range(pile.clash_count):
            clash = game.clashes[pile.clashes[m]]
            if clash.stamp != game.stamp:
                clash.stamp = game.stamp
                cost += clash_cost(game, clash) - clash.cost
    return cost
