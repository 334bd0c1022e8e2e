"""Reads and changes counters. The score has a field of its own, and CHANCE has its place."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.splitmix import stir
from tablegame.solver.native.structs.layout import LARGEST, THE_SCORE, Game


@kernel
def counter_value(game: Game, number: int) -> int:
    return game.score if number == THE_SCORE else game.counters[number]


@kernel
def set_counter(game: Game, number: int, value: int) -> bool:
    """It stops at its bounds. False if it would pass LARGEST."""
    value = max(game.least[number], min(value, game.most[number]))
    if number == THE_SCORE:
        game.score = value
    else:
        game.counters[number] = value
    return -LARGEST <= value <= LARGEST


@kernel
def counters_key(game: Game, first: int, key: int, mixer: int) -> int:
    for number in range(first, game.counter_count):
        key = stir(key, game.counters[number], mixer)
    return key
