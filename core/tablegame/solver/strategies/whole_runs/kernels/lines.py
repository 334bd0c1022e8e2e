"""Turns a line of a game of sets into plain moves, by playing it out on the table."""

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.native.kernels.moves.lines import append_move
from tablegame.solver.native.kernels.moves.moving import play
from tablegame.solver.native.structs.layout import AT, DOWN, FROM, TO, Game
from tablegame.solver.native.structs.search import MoveList
from tablegame.solver.strategies.whole_runs.structs import HOMEWARD, VACANCY, Sets


@kernel
def play_noting(game: Game, line: MoveList, move: int) -> None:
    append_move(line, move)
    play(game, move)


@kernel
def find_piece(game: Game, piece: int) -> int:
    """Its zone and its place there, as in a move."""
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        for at in range(pile.height):
            if pile.pieces[at] & ~DOWN == piece:
                return zone << FROM | at << AT
    return 0


@kernel
def landing_for(game: Game, sets: Sets, piece: int) -> int:
    for n in range(sets.place_count):
        pile = game.piles[sets.places[n]]
        circle = sets.members[pile.pieces[pile.height - 1]].circle if pile.height else VACANCY
        if circle == sets.members[piece].host_circle:
            return sets.building | sets.places[n] << TO
    return 0


@kernel
def draw_to(game: Game, sets: Sets, line: MoveList, piece: int) -> int:
    way = game.kinds[sets.drawing].ways[0]
    waste = game.piles[way.targets[0]]
    for _ in range(3 * DOWN):
        if waste.height and waste.pieces[waste.height - 1] == piece:
            break
        play_noting(game, line, sets.drawing | way.source << FROM | way.targets[0] << TO)
    return way.targets[0] << FROM | waste.height - 1 << AT


@kernel
def carry_out_set_move(game: Game, sets: Sets, line: MoveList, move: int) -> None:
    piece = move & ~HOMEWARD
    start = find_piece(game, piece)
    pile, at = game.piles[start >> FROM & 255], start >> AT & 255
    if not (pile.builds or pile.foundation):
        start = draw_to(game, sets, line, piece)
    elif move & HOMEWARD and at + 1 < pile.height:
        play_noting(game, line, start + (1 << AT) | landing_for(game, sets, pile.pieces[at + 1]))
    end = landing_for(game, sets, piece)
    for n in range(sets.foundation_count if move & HOMEWARD else 0):
        if game.piles[sets.foundations[n]].takes[piece]:
            end = sets.homing | sets.foundations[n] << TO
    play_noting(game, line, start | end)


@entry
def trace_sets(game: Game, sets: Sets, line: MoveList, surveyed: int) -> None:
    """The search's line; or, unless that is 0, the way to a position of the survey."""
    if surveyed:
        index, sets.depth = surveyed, 0
        while index:
            index, sets.depth = sets.surveyed[index].parent, sets.depth + 1
        for depth in range(sets.depth, 0, -1):
            sets.stances[depth].move = sets.surveyed[surveyed].move
            surveyed = sets.surveyed[surveyed].parent
    line.length = 0
    for depth in range(1, sets.depth + 1):
        carry_out_set_move(game, sets, line, sets.stances[depth].move)
