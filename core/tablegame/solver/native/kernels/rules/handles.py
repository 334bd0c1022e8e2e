"""The stack of handles on chosen and selected pieces, as `form/selections.py` has them."""

from tablegame.solver.native.kernels.jit import high_product, kernel, plus
from tablegame.solver.native.kernels.splitmix import GOLDEN, scramble
from tablegame.solver.native.structs.layout import CHANCE, Game
from tablegame.solver.native.structs.program import Handle, Program, Selection

_APART, _WAITING, _REACHED = range(3)


@kernel
def roll_die(game: Game, sides: int) -> int:
    dice = scramble(plus(game.counters[CHANCE], GOLDEN))
    game.counters[CHANCE] = plus(game.counters[CHANCE], 1)
    return high_product(scramble(plus(dice, GOLDEN)), sides)


@kernel
def push_handle(program: Program, zone: int, at: int, piece: int) -> None:
    handle = program.handles[program.handle_count]
    handle.zone, handle.at, handle.piece, handle.first = zone, at, piece, -1
    handle.now_zone, handle.now_at, handle.now_piece = zone, at, piece
    program.handle_count += 1


@kernel
def push_again(program: Program, number: int) -> None:
    copy_handle(program.handles[number], program.handles[program.handle_count])
    program.handle_count += 1


@kernel
def copy_handle(source: Handle, target: Handle) -> None:
    target.zone, target.at, target.piece = source.zone, source.at, source.piece
    target.now_zone, target.now_at = source.now_zone, source.now_at
    target.now_piece, target.first = source.now_piece, source.first


@kernel
def keep_first(program: Program, base: int, count: int) -> None:
    """Whole zones from the first on, and then the top pieces of one more."""
    handles, cut = program.handles, base + count
    start = end = cut
    while base < start < program.handle_count and handles[start - 1].zone == handles[cut].zone:
        start -= 1
    while end < program.handle_count and handles[end].zone == handles[cut].zone:
        end += 1
    for n in range(start, cut):
        copy_handle(handles[n + end - cut], handles[n])
    program.handle_count = cut


@kernel
def keep_joined(game: Game, selection: Selection, base: int, key: int) -> None:
    program, reached, seeds = game.program, selection.reached, selection.joined_to
    for zone in range(game.zone_count):
        reached[zone] = _APART
    for n in range(base, program.handle_count):
        reached[program.handles[n].zone] = _WAITING
    for n in range(seeds.starts[key], seeds.starts[key + 1]):
        spread_from(selection, seeds.zones[n])
    kept = base
    for n in range(base, program.handle_count):
        if reached[program.handles[n].zone] == _REACHED:
            copy_handle(program.handles[n], program.handles[kept])
            kept += 1
    program.handle_count = kept


@kernel
def spread_from(selection: Selection, zone: int) -> None:
    selection.reached[zone], touching = _REACHED, selection.touching
    for n in range(touching.starts[zone], touching.starts[zone + 1]):
        if selection.reached[touching.zones[n]] == _WAITING:
            spread_from(selection, touching.zones[n])


@kernel
def keep_random(game: Game, base: int, count: int) -> None:
    handles, end = game.program.handles, game.program.handle_count
    for n in range(base, base + count):
        drawn = n + roll_die(game, end - n)
        copy_handle(handles[drawn], handles[end])
        copy_handle(handles[n], handles[drawn])
        copy_handle(handles[end], handles[n])
    game.program.handle_count = base + count


@kernel
def shift_handles(program: Program, zone: int, lowest: int, by: int) -> None:
    for n in range(program.handle_count):
        handle = program.handles[n]
        if handle.now_zone == zone and handle.now_at >= lowest:
            handle.now_at += by
