"""A quicker random player for a game that has nothing but one kind of swap.

It makes the same choices. But a swap changes two zones, so in place of listing every move it keeps
a count for each route, and lists only the route that the dice choose.
"""

from tablegame.solver.native.kernels.jit import common_bits, kernel
from tablegame.solver.native.kernels.moves.listing import list_partners
from tablegame.solver.native.kernels.moves.moving import play
from tablegame.solver.native.kernels.moves.standing import ending
from tablegame.solver.native.kernels.play.dealing import below
from tablegame.solver.native.kernels.rules.piles import within_reach
from tablegame.solver.native.structs.layout import AT, DOWN, FROM, TO, Game, Pile, Status
from tablegame.solver.native.structs.players import Holding, Match, Outcome, Route, Tally


@kernel
def note_reach(pile: Pile, holding: Holding) -> None:
    pieces = 0
    for at in range(max(0, pile.height - 1) if pile.ordered else 0, pile.height):
        pieces |= (pile.pieces[at] < DOWN) << (pile.pieces[at] & 63)
    holding.pieces = pieces


@kernel
def recount(tally: Tally, pile: Pile, route: Route) -> None:
    pieces, others = tally.holdings[route.source].pieces, tally.holdings[route.target].pieces
    count = 0
    for at in range(pile.height):
        piece = pile.pieces[at] & 63
        count += common_bits(tally.partners[piece], others) * (pieces >> piece & 1)
        pieces &= ~(1 << piece)
    tally.total += count - route.count
    route.count = count


@kernel
def refresh(game: Game, tally: Tally, zone: int) -> None:
    holding = tally.holdings[zone]
    note_reach(game.piles[zone], holding)
    for n in range(holding.route_count):
        route = tally.routes[holding.routes[n]]
        recount(tally, game.piles[route.source], route)


@kernel
def nth_swap(game: Game, tally: Tally, nth: int) -> int:
    number = 0
    while nth >= tally.routes[number].count:
        nth -= tally.routes[number].count
        number += 1
    route = tally.routes[number]
    source = game.piles[route.source]
    game.move_count = at = 0
    while game.move_count <= nth:
        if within_reach(source, at):
            move = route.source << FROM | route.target << TO | at << AT
            list_partners(game, game.kinds[0], source.pieces[at], move)
        at += 1
    return game.moves[nth]


@kernel
def swap_at_random(game: Game, match: Match, outcome: Outcome) -> None:
    """Play until the game ends or the moves run out."""
    tally = match.tally
    for zone in range(game.zone_count):
        refresh(game, tally, zone)
    while tally.total and outcome.length < match.max_moves and ending(game) == Status.PLAYING:
        move = nth_swap(game, tally, below(match, tally.total))
        play(game, move)
        refresh(game, tally, move >> FROM & 255)
        refresh(game, tally, move >> TO & 255)
        outcome.length += 1
