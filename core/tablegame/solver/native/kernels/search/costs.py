"""A position's cost. It is mostly a sum over piles, which is redone only above what a move left."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.rules.asking import select
from tablegame.solver.native.kernels.rules.conditions import all_hold, come_to, come_to_piece, holds
from tablegame.solver.native.kernels.rules.piles import counter_value, keep, touch
from tablegame.solver.native.kernels.search.keys import rekey
from tablegame.solver.native.structs.layout import DOWN, MOST_POINTS, NONE, Clash, Game, Input, Pile
from tablegame.solver.native.structs.program import Condition, Test

_LONGEST_WAIT = 12


@kernel
def pile_cost(game: Game, pile: Pile, lasting: bool) -> int:
    """As `Heuristic.pile_cost`."""
    layer = pile.layers[pile.kept]
    cost, beneath, outline = layer.cost, layer.pieces, layer.outline
    soonest, under = (layer.soonest, pile.pieces[pile.kept - 1]) if pile.kept else (255, NONE)
    for at in range(pile.kept, pile.height):
        piece = pile.pieces[at]
        cost += pile.piece_costs[piece]
        unbuilt = pile.outlined
        if pile.stack and piece < DOWN:
            contact = game.contacts[DOWN * under + piece]
            cost += contact
            unbuilt &= (contact >= game.loosest) & (at > 0)
        outline += unbuilt * game.marks[piece]
        if pile.heaped and not (game.blind and piece & DOWN):
            cost += game.blocking * (game.order[piece] > soonest)
            soonest = min(soonest, game.order[piece])
        under, beneath = piece, beneath | 1 << (piece & 63)
        if lasting:
            layer = pile.layers[at + 1]
            layer.cost, layer.pieces, layer.soonest = cost, beneath, soonest
            layer.outline = outline
    pile.new_outline = outline
    return cost + pile.height_costs[pile.height]


@kernel
def burying(pile: Pile, due: int) -> int:
    """Counts each piece once for every due piece that it lies above."""
    count = beneath = 0
    for at in range(pile.height if pile.heaped else 0):
        count += beneath
        beneath += due >> (pile.pieces[at] & 63) & 1
    return count


@kernel
def reburial(game: Game, foundations_changed: bool, lasting: bool) -> int:
    burial, change = game.burial, 0
    due = 0 if foundations_changed else burial.due
    for n in range(burial.foundations.zone_count if foundations_changed else 0):
        foundation = game.piles[burial.foundations.zones[n]]
        top = foundation.pieces[foundation.height - 1] & ~DOWN if foundation.height else NONE
        due |= burial.followers[top] & (foundation.taken[0] | foundation.taken[1])
    for n in range(game.zone_count if foundations_changed else game.touched_count):
        pile = game.piles[n if foundations_changed else game.touched[n]]
        if pile.touched or pile.layers[pile.height].pieces & due or pile.burial:
            cost = burial.cost * burying(pile, due)
            change += cost - pile.burial
            if lasting:
                pile.burial = cost
    if lasting:
        burial.due = due
    return change


@kernel
def dwelling_cost(game: Game) -> int:
    burial, cost = game.burial, 0
    for n in range(burial.cells.zone_count):
        cell, wait = game.piles[burial.cells.zones[n]], _LONGEST_WAIT
        for m in range(burial.foundations.zone_count if cell.height else 0):
            foundation = game.piles[burial.foundations.zones[m]]
            ahead = foundation.places[cell.pieces[0] & ~DOWN] - 1 - foundation.height
            wait = min(wait, ahead & 255)
        cost += wait * cell.height
    return burial.dwelling * cost >> 2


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
def failing_among(game: Game, wish: Condition) -> int:
    program, inputs, looped = game.program, game.inputs, game.program.looped
    start, first, count = select(game, wish.number), DOWN, 0
    for n in range(start, program.handle_count):
        piece = program.handles[n].piece
        if wish.sort == Test.AMONG_EVERY:
            come_to_piece(game, n)
            count += not all_hold(game, wish.parts)
        elif first & DOWN:
            first = piece
        elif not piece & DOWN:
            inputs[Input.PIECE], inputs[Input.OTHER] = piece, first
            count += not all_hold(game, wish.parts)
    program.work += program.handle_count - start
    program.handle_count, program.looped = start, looped
    return count


@kernel
def unmet_cost(game: Game) -> int:
    """As `Heuristic.unmet_count`."""
    count = 0
    for n in range(game.wishes.start, game.wishes.end):
        wish = game.program.conditions[n]
        if wish.sort in (Test.AMONG_EVERY, Test.AMONG_PAIRS):
            count += failing_among(game, wish)
            continue
        if wish.sort != Test.EVERY:
            count += not holds(game, wish)
            continue
        game.program.work += wish.where.starts[1]
        for m in range(wish.where.starts[1]):
            come_to(game, wish.where.zones[m])
            count += not all_hold(game, wish.parts)
    return game.unmet * count


@kernel
def stake_cost(game: Game) -> int:
    """As in `heuristics/stakes.py`."""
    cost = 0
    for n in range(game.stake_count):
        stake = game.stakes[n]
        value = counter_value(game, stake.counter)
        distance = max(0, stake.least - value, value - stake.most)
        steps = min((distance + stake.step - 1) // stake.step, stake.horizon)
        steps = (stake.horizon - steps if stake.feared else steps) + stake.fatal * (steps == 0)
        cost += stake.weight * steps
    return cost


@kernel
def score_cost(game: Game, score: int) -> int:
    return game.point * max(-MOST_POINTS, min(score, MOST_POINTS))


@kernel
def new_cost(game: Game, lasting: bool) -> int:
    """After the changes that `rekey` has just looked at. Sets the new progress too."""
    cost, foundations_changed = game.cost, False
    if game.unmet | game.stake_count | game.burial.dwelling:
        goal_cost = unmet_cost(game) + stake_cost(game) + dwelling_cost(game)
        cost += goal_cost - game.goal_cost
        if lasting:
            game.goal_cost = goal_cost
    if game.point:
        cost += score_cost(game, game.score) - score_cost(game, game.old_score)
    game.stamp, game.new_progress = game.stamp + 1, game.progress
    game.new_outline = game.outline
    for n in range(game.touched_count):
        pile = game.piles[game.touched[n]]
        own = pile_cost(game, pile, lasting)
        cost += own - pile.cost
        game.new_progress += pile.gauge * (pile.height - pile.old_height)
        foundations_changed |= pile.gathers != 0
        game.new_outline += pile.new_outline - pile.outline
        if lasting:
            pile.cost, pile.outline = own, pile.new_outline
        for m in range(pile.clash_count):
            clash = game.clashes[pile.clashes[m]]
            if clash.stamp != game.stamp:
                clash.stamp, own = game.stamp, clash_cost(game, clash)
                cost += own - clash.cost
                if lasting:
                    clash.cost = own
    return cost + (reburial(game, foundations_changed, lasting) if game.burial.cost else 0)


@kernel
def adopt(game: Game) -> None:
    """Bring the keys and the cost up to date, and keep the position."""
    rekey(game, True)
    game.cost = new_cost(game, True)
    game.key, game.second_key, game.progress = game.new_key, game.new_second_key, game.new_progress
    game.outline = game.new_outline
    keep(game)


@kernel
def evaluate(game: Game) -> None:
    """The same from nothing: as if one move had laid every piece on an empty table."""
    keep(game)
    game.key = game.second_key = game.progress = game.goal_cost = game.outline = 0
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        touch(game, zone)
        pile.old_height = pile.key = pile.second_key = pile.cost = pile.burial = pile.outline = 0
    for n in range(game.clash_count):
        game.clashes[n].cost = 0
    game.cost = score_cost(game, game.score)
    adopt(game)
