"""Makes a move to see whether it works, and takes it back, even in the middle of another."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.rules.piles import touch
from tablegame.solver.native.structs.layout import Game


@kernel
def begin_dry_run(game: Game) -> None:
    program = game.program
    program.trying, program.saved_count, program.saved_score = True, 0, game.score
    for number in range(game.counter_count):
        program.saved_counters[number] = game.counters[number]


@kernel
def alter(game: Game, zone: int) -> None:
    """Remember a pile, before an effect changes it."""
    program, pile = game.program, game.piles[zone]
    if not program.trying:
        touch(game, zone)
    elif not pile.in_dry_run:
        start = program.saved_count
        pile.in_dry_run, program.saved[start], program.saved[start + 1] = True, zone, pile.height
        for at in range(pile.height):
            program.saved[start + 2 + at] = pile.pieces[at]
        program.saved_count = start + 2 + pile.height


@kernel
def end_dry_run(game: Game) -> bool:
    """Whether it had changed anything."""
    program, start = game.program, 0
    changed = game.score != program.saved_score
    program.trying, game.score = False, program.saved_score
    for number in range(game.counter_count):
        changed |= game.counters[number] != program.saved_counters[number]
        game.counters[number] = program.saved_counters[number]
    while start < program.saved_count:
        pile, height = game.piles[program.saved[start]], program.saved[start + 1]
        changed |= pile.height != height
        pile.in_dry_run, pile.height = False, height
        for at in range(height):
            changed |= pile.pieces[at] != program.saved[start + 2 + at]
            pile.pieces[at] = program.saved[start + 2 + at]
        start += 2 + height
    return changed
