"""SplitMix64, as in the engine's shuffle."""

from tablegame.solver.native.kernels.jit import high_product, kernel, plus, shifted, times
from tablegame.solver.native.structs.fields import Bytes

GOLDEN = 0x9E3779B97F4A7C15 - (1 << 64)
FIRST_MIXER = 0xBF58476D1CE4E5B9 - (1 << 64)
SECOND_MIXER = 0x94D049BB133111EB - (1 << 64)


@kernel
def scramble(bits: int) -> int:
    bits = times(bits ^ shifted(bits, 30), FIRST_MIXER)
    bits = times(bits ^ shifted(bits, 27), SECOND_MIXER)
    return bits ^ shifted(bits, 31)


@kernel
def stir(key: int, value: int, mixer: int) -> int:
    key = times(key ^ value, mixer)
    return key ^ shifted(key, 29)


@kernel
def shuffle(dice: int, pieces: Bytes, count: int) -> int:
    """Takes the generator's state, and gives its next."""
    while count > 1:
        dice = plus(dice, GOLDEN)
        chosen = high_product(scramble(dice), count)
        count -= 1
        pieces[count], pieces[chosen] = pieces[chosen], pieces[count]
    return dice
