"""SplitMix64, as in the engine's shuffle."""

from tablegame.solver.kernels.jit import kernel, shifted, times

GOLDEN = 0x9E3779B97F4A7C15 - (1 << 64)
FIRST_MIXER = 0xBF58476D1CE4E5B9 - (1 << 64)
SECOND_MIXER = 0x94D049BB133111EB - (1 << 64)


@kernel
def scramble(bits: int) -> int:
    bits = times(bits ^ shifted(bits, 30), FIRST_MIXER)
    bits = times(bits ^ shifted(bits, 27), SECOND_MIXER)
    return bits ^ shifted(bits, 31)
