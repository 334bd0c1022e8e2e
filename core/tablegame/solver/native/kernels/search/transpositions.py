"""The table of the positions that a search has met."""

from tablegame.solver.native.kernels.jit import entry, high_product, kernel, times
from tablegame.solver.native.kernels.splitmix import GOLDEN
from tablegame.solver.native.structs.program import Transpositions

SCORE_BITS = 0xFFFF


@kernel
def first_slot(transpositions: Transpositions, key: int) -> int:
    return high_product(times(key, GOLDEN), transpositions.size)


@kernel
def slot_of(transpositions: Transpositions, key: int, value: int, compared: int) -> int:
    """Where an entry is, or would go. Only the `compared` bits of its value have to match."""
    slot = first_slot(transpositions, key)
    while True:
        found = transpositions.entries[slot]
        if found.key == 0 or (found.key == key and (found.value ^ value) & compared == 0):
            return slot
        slot = slot + 1 if slot + 1 < transpositions.size else 0


@kernel
def note_score(transpositions: Transpositions, key: int, second_key: int, score: int) -> int:
    """The lowest score that a position was met with before, or more than any if it is new."""
    found = transpositions.entries[slot_of(transpositions, key | 1, second_key, ~SCORE_BITS)]
    before = found.value & SCORE_BITS if found.key else SCORE_BITS + 1
    if score < before:
        transpositions.count += found.key == 0
        found.key, found.value = key | 1, second_key & ~SCORE_BITS | score
    return before


@kernel
def note_number(transpositions: Transpositions, number: int) -> bool:
    """Whether an exact position number is new. An entry has a bit for each of 64 neighbours."""
    key, bit = (number >> 6) + 1, 1 << (number & 63)
    found = transpositions.entries[slot_of(transpositions, key, 0, 0)]
    if found.value & bit:
        return False
    transpositions.count += found.key == 0
    found.key, found.value = key, found.value | bit
    return True


@kernel
def crowded(transpositions: Transpositions, more: int) -> bool:
    return 3 * (transpositions.count + more) > 2 * transpositions.size


@entry
def rehash(old: Transpositions, new: Transpositions, start: int, count: int) -> None:
    for slot in range(start, min(start + count, old.size)):
        found = old.entries[slot]
        if found.key:
            fresh = new.entries[slot_of(new, found.key, found.value, -1)]
            fresh.key, fresh.value = found.key, found.value


@kernel
def forget_all(transpositions: Transpositions) -> None:
    entries, transpositions.count = transpositions.entries, 0
    for slot in range(transpositions.size):
        entries[slot].key = entries[slot].value = 0
