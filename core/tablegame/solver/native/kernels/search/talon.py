"""Goes through a stock within one move. `pruning/talon.py` has the proof."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.moves.listing import list_kind, list_way
from tablegame.solver.native.kernels.moves.moving import draw, step
from tablegame.solver.native.kernels.moves.standing import strike_out
from tablegame.solver.native.kernels.rules.checks import observe
from tablegame.solver.native.kernels.rules.piles import touch
from tablegame.solver.native.structs.layout import (
    REDEALS,
    UNLIMITED,
    Choice,
    Game,
)
from tablegame.solver.native.structs.search import (
    Search,
)


@kernel
def talon_time(game: Game) -> int:
    """How much of the talon is used up, as far as the keys leave that out."""
    redeals = game.counters[REDEALS] if game.counter_count else 0
    if game.talon < 0:
        return redeals
    kind = game.kinds[game.talon]
    drawn = game.piles[kind.ways[0].targets[0]].height * game.talon_timed
    return (max(0, min(redeals, kind.redeals)) << 8 if kind.redeals != UNLIMITED else 0) + drawn


@kernel
def draw_talon(game: Game) -> None:
    kind = game.kinds[game.talon]
    touch(game, kind.ways[0].source)
    touch(game, kind.ways[0].targets[0])
    draw(game, kind, game.piles[kind.ways[0].source], game.piles[kind.ways[0].targets[0]])
    game.score += kind.scores
    while kind.wakes and step(game):
        pass


@kernel
def list_from_talon(game: Game, search: Search) -> None:
    """The moves that take a piece from the talon, and perhaps some others."""
    talon = game.kinds[game.talon].ways[0]
    observe(game)
    game.move_count = 0
    for number in range(game.kind_count):
        kind = game.kinds[number]
        if not search.talon_kinds >> number & 1:
            continue
        if kind.choice == Choice.MEET:
            list_kind(game, kind)
            continue
        for n in range(kind.way_count):
            if kind.ways[n].source == talon.source or kind.ways[n].source == talon.targets[0]:
                list_way(game, kind, kind.ways[n])
    if game.homonyms:
        strike_out(game, 0)
