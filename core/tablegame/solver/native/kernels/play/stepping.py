"""Makes one move in each of many games, and writes what a learner sees. See `gym/actions.py`."""

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.native.kernels.moves.moving import play
from tablegame.solver.native.kernels.moves.standing import standing
from tablegame.solver.native.structs.layout import AT, EXTRA, FROM, TO, Choice, Game, Status
from tablegame.solver.native.structs.players import Batch


@kernel
def action_of(game: Game, batch: Batch, move: int) -> int:
    choice, zones = game.kinds[move & 255].choice, game.zone_count
    if choice == Choice.CHOOSE:
        return batch.starts[(move & 255) * zones * zones] + (move >> AT & 0xFFFF)
    source = 0 if choice == Choice.NAME else move >> FROM & 255
    target = 0 if choice in (Choice.NAME, Choice.ZONE) else move >> TO & 255
    start = batch.starts[((move & 255) * zones + source) * zones + target]
    if choice in (Choice.NAME, Choice.ZONE):
        return start
    depth = game.piles[source].height - 1 - (move >> AT & 255)
    if choice != Choice.MEET:
        return start + depth
    return (
        start + depth * batch.widths[target] + game.piles[target].height - 1 - (move >> EXTRA & 255)
    )


@kernel
def fetch_game(game: Game, batch: Batch, row: int) -> None:
    at = row * batch.piles_size
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        pile.height, pile.touched = batch.piles[at], False
        for n in range(pile.height):
            pile.pieces[n] = batch.piles[at + 1 + n]
        at += 1 + pile.height
    at = row * (1 + batch.counter_count)
    game.score, game.touched_count, game.trouble = batch.counters[at], 0, False
    for n in range(batch.counter_count):
        game.counters[n] = batch.counters[at + 1 + n]


@kernel
def store_game(game: Game, batch: Batch, row: int) -> None:
    at = row * batch.piles_size
    for zone in range(game.zone_count):
        pile, top = game.piles[zone], row * batch.view_size + batch.offsets[zone]
        batch.piles[at] = pile.height
        for n in range(pile.height):
            batch.piles[at + 1 + n] = pile.pieces[n]
            batch.views[top + pile.height - 1 - n] = batch.shown[pile.pieces[n]]
        at += 1 + pile.height
    at = row * (1 + batch.counter_count)
    batch.counters[at] = game.score
    for n in range(batch.counter_count):
        batch.counters[at + 1 + n] = game.counters[n]
    for n in range(game.move_count):
        batch.masks[row * batch.action_count + action_of(game, batch, game.moves[n])] = 1


@kernel
def step_one(game: Game, batch: Batch, row: int) -> int:
    fetch_game(game, batch, row)
    status, chosen = standing(game), -1
    for n in range(game.move_count if status == Status.PLAYING else 0):
        if action_of(game, batch, game.moves[n]) == batch.actions[row]:
            chosen = n
    if chosen >= 0:
        play(game, game.moves[chosen])
        status = standing(game)
    if game.trouble:
        return -1
    if chosen < 0:
        batch.actions[row] = -1
    if status != Status.PLAYING:
        game.move_count = 0
    store_game(game, batch, row)
    return status


@entry
def step_all(game: Game, batch: Batch) -> None:
    """The masks and the views start as zeroes."""
    for row in range(batch.games):
        batch.statuses[row] = step_one(game, batch, row)
