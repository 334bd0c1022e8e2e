"""Makes the named choices of a move, as `engine/moves/choosing.py` does."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.rules.asking import anchored, select
from tablegame.solver.native.kernels.rules.handles import copy_handle, push_again, push_handle
from tablegame.solver.native.kernels.rules.piles import covered, showing
from tablegame.solver.native.structs.layout import DOWN, NONE, Game, Input, Kind
from tablegame.solver.native.structs.program import NamedChoice, Program


@kernel
def push_among(game: Game, choice: NamedChoice, number: int) -> int:
    """A handle for each thing that there is to choose. Returns the first one's place."""
    program, start = game.program, game.program.handle_count
    if choice.of_zones:
        where = choice.where
        key = anchored(game, where)
        for n in range(where.starts[key], where.starts[key + 1]):
            if not covered(game, where.zones[n]):
                push_handle(program, where.zones[n], -1, NONE)
    elif choice.selection < 0:
        for value in range(choice.size):
            push_handle(program, -1, value, NONE)
    else:
        kept = select(game, choice.selection)
        for n in range(start, program.handle_count):
            handle = program.handles[n]
            free = not (handle.piece & DOWN or covered(game, handle.zone))
            if free and not is_chosen(program, number, handle.zone, handle.at):
                copy_handle(handle, program.handles[kept])
                kept += 1
        program.handle_count = kept
    return start


@kernel
def is_chosen(program: Program, choices: int, zone: int, at: int) -> bool:
    for number in range(choices):
        for n in range(program.chosen[number].start, program.chosen[number].end):
            if program.handles[n].zone == zone and program.handles[n].at == at:
                return True
    return False


@kernel
def way_needs(choice: NamedChoice, digit: int) -> int:
    most = 0
    for n in range(choice.starts[digit], choice.starts[digit + 1]):
        most = max(most, choice.places[n] + 1)
    return most


@kernel
def is_a_way(game: Game, choice: NamedChoice, digit: int, among: int) -> bool:
    """Of like pieces in an unordered zone, the first is always chosen first."""
    handles, start, end = game.program.handles, choice.starts[digit], choice.starts[digit + 1]
    if choice.whole and end - start != game.program.handle_count - among:
        return False
    for n in range(start, end if choice.selection >= 0 else start):
        place = choice.places[n]
        if place == 0:
            continue
        own, before = handles[among + place], handles[among + place - 1]
        if own.zone == before.zone and own.piece == before.piece:
            follows = game.piles[own.zone].ordered != 0
            for earlier in range(start, n):
                follows |= choice.places[earlier] == place - 1
            if not follows:
                return False
    return True


@kernel
def push_chosen(game: Game, choice: NamedChoice, number: int, digit: int, among: int) -> None:
    program, inputs = game.program, game.inputs
    start = program.chosen[number].start = program.handle_count
    for n in range(choice.starts[digit], choice.starts[digit + 1]):
        push_again(program, among + choice.places[n])
        program.handles[program.handle_count - 1].first = program.handle_count - 1
    program.chosen[number].end = program.handle_count
    count = program.handle_count - start
    if choice.end == 0:
        program.run_length = inputs[Input.COUNT] = count
        for n in range(count):
            program.run[n] = program.handles[start + n].piece
    if choice.end >= 0 and count:
        zone, piece = program.handles[start].zone, program.handles[start].piece
        if choice.of_zones:
            piece = showing(game.piles[zone], game.piles[zone].height - 1)
        inputs[Input.TARGET if choice.end else Input.SOURCE] = zone
        inputs[Input.OTHER if choice.end else Input.PIECE] = piece


@kernel
def choose_way(game: Game, kind: Kind, way: int) -> None:
    """Its handles stay on the stack until the move has been made."""
    for number in range(kind.choice_count):
        choice = kind.choices[number]
        way, digit = divmod(way, choice.way_count)
        push_chosen(game, choice, number, digit, push_among(game, choice, number))
