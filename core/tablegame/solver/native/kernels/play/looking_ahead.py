"""A player that looks ahead as far as the next news, and plays the line of lowest value."""

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.native.kernels.moves.moving import play
from tablegame.solver.native.kernels.moves.standing import standing
from tablegame.solver.native.kernels.play.beam import (
    begin_lookahead,
    ending_value,
    follow_blindly,
    run_lookahead,
    trace_end,
)
from tablegame.solver.native.kernels.play.values import add_to_lesson, note_features
from tablegame.solver.native.kernels.rules.piles import take_back
from tablegame.solver.native.kernels.search.costs import adopt, evaluate, new_cost
from tablegame.solver.native.kernels.search.frontier import pack, unpack
from tablegame.solver.native.structs.beam import DOOM, MOST_FEATURES, VARIETY, Lesson, Lookahead
from tablegame.solver.native.structs.layout import Game, Status
from tablegame.solver.native.structs.search import Search

_MOST_STATES, _UNSLICED = 20_000, 1 << 60
"""For one look ahead."""


@kernel
def play_best_line(game: Game, look: Lookahead, lesson: Lesson, start: Search) -> None:
    trace_end(look, 0)
    unpack(game, start, start.nodes[0])
    last = look.line.length - 1
    for n in range(last):
        play(game, look.line.moves[n])
    adopt(game)
    note_features(game, look.values, follow_blindly(game, look.line.moves[last]))
    add_to_lesson(lesson, look.values, new_cost(game, False))
    take_back(game)
    play(game, look.line.moves[last])


@entry
def play_ahead(game: Game, look: Lookahead, lesson: Lesson, start: Search, states: int) -> int:
    """For about so many positions. Once `look.over`, it gives the value of the game's end."""
    status, pause = standing(game), look.states + states
    while status == Status.PLAYING and not game.trouble:
        if look.states >= pause:
            return 0
        start.stored, start.first_score = 0, game.score
        pack(game, start, start.nodes[0])
        begin_lookahead(game, look)
        run_lookahead(game, look, look.states + _MOST_STATES, _UNSLICED)
        if look.end_count == 0:
            unpack(game, start, start.nodes[0])
            look.variety = VARIETY
            begin_lookahead(game, look)
            run_lookahead(game, look, look.states + _MOST_STATES, _UNSLICED)
            look.variety = 0
        if look.end_count == 0:
            unpack(game, start, start.nodes[0])
            break
        full = lesson.starts[lesson.count] + MOST_FEATURES > lesson.feature_room
        if full or lesson.count == lesson.room:
            look.over = True
            return look.ends[0].value - DOOM * (look.ends[0].value > DOOM >> 1)
        play_best_line(game, look, lesson, start)
        status = standing(game)
    look.over = True
    evaluate(game)
    return ending_value(game, look, Status.LOST if status == Status.PLAYING else status, game.cost)
