"""Makes moves, and the automatic steps that follow them."""

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.native.kernels.moves.effects import carry_out
from tablegame.solver.native.kernels.moves.listing import list_kind
from tablegame.solver.native.kernels.rules.checks import observe
from tablegame.solver.native.kernels.rules.group_scores import regroup, worth
from tablegame.solver.native.kernels.rules.piles import insert, lay, lift, touch
from tablegame.solver.native.structs.layout import (
    AT,
    DOWN,
    EXTRA,
    FROM,
    RECYCLE_AND_DRAW,
    REDEALS,
    THE_SCORE,
    TO,
    UNLIMITED,
    Action,
    Game,
    Kind,
    Pile,
)


@kernel
def make(game: Game, move: int) -> None:
    """A move alone, without its score or the automatic steps."""
    kind, at, extra = game.kinds[move & 255], move >> AT & 255, move >> EXTRA & 255
    if kind.shape == Action.GENERAL:
        game.failed = not carry_out(game, kind, move, kind.effects.end)
        return
    source, target = game.piles[move >> FROM & 255], game.piles[move >> TO & 255]
    touch(game, move >> FROM & 255)
    touch(game, move >> TO & 255)
    if kind.shape == Action.DRAW:
        draw(game, kind, source, target)
    elif kind.shape == Action.SWAP:
        piece, other = lift(source, at), lift(target, extra)
        lay(source, other)
        lay(target, piece)
    elif kind.shape == Action.JUMP:
        lay(target, lift(source, 0))
        if kind.box >= 0:
            touch(game, extra)
            touch(game, kind.box)
            lay(game.piles[kind.box], lift(game.piles[extra], 0))
    elif kind.shape == Action.TURN_UP:
        insert(source, lift(source, source.height - 1) & ~DOWN)
    elif source.ordered and not extra:
        for above in range(at, source.height):
            lay(target, source.pieces[above])
        source.height = at
    else:
        piece = lift(source, at)
        lay(target, game.turned[piece] if extra else piece)


@kernel
def draw(game: Game, kind: Kind, source: Pile, first_target: Pile) -> None:
    if source.height == 0:
        while first_target.height:
            lay(source, lift(first_target, first_target.height - 1))
        game.counters[REDEALS] += kind.redeals != UNLIMITED
        if kind.recycle != RECYCLE_AND_DRAW:
            return
    way = kind.ways[0]
    for _ in range(min(kind.count, source.height)):
        for n in range(way.target_count):
            target = game.piles[way.targets[n]]
            if source.height and target.height != target.holds:
                touch(game, way.targets[n])
                lay(target, lift(source, source.height - 1))


@entry
def play(game: Game, move: int) -> None:
    before = worth(game) if game.scored.count else 0
    game.failed = False
    make(game, move)
    if game.failed:
        return
    game.score = min(game.score + game.kinds[move & 255].scores, game.most[THE_SCORE])
    while game.kinds[move & 255].wakes and step(game):
        pass
    if game.scored.count:
        regroup(game, before)


@kernel
def step(game: Game) -> bool:
    """Make the first automatic step that applies, if one does."""
    observe(game)
    first = game.move_count
    for number in range(game.kind_count, game.kind_count + game.step_count):
        list_kind(game, game.kinds[number])
        if game.move_count > first:
            for n in range(first + 1, game.move_count):
                game.order_mattered |= tells_twins_apart(game, game.moves[first], game.moves[n])
            game.move_count = first
            make(game, game.moves[first])
            return True
    return False


@kernel
def tells_twins_apart(game: Game, chosen: int, rival: int) -> bool:
    """Whether renumbering twin zones could have led an automatic step to another position."""
    source, target = game.piles[chosen >> FROM & 255], game.piles[chosen >> TO & 255]
    rival_source, rival_target = game.piles[rival >> FROM & 255], game.piles[rival >> TO & 255]
    same_piece = (chosen ^ rival) & ~(255 << TO) == 0
    if same_piece and target.twin == rival_target.twin and target.height + rival_target.height == 0:
        return False
    return source.has_twin | target.has_twin | rival_source.has_twin | rival_target.has_twin
