"""Reads and changes piles and counters, in a way that can be taken back."""

# numba can't compile any() or all() over a generator.
# ruff: noqa: SIM110

from tablegame.solver.native.kernels.jit import first_common_bit, kernel, set_word, word_at
from tablegame.solver.native.kernels.splitmix import stir
from tablegame.solver.native.structs.fields import Bytes
from tablegame.solver.native.structs.layout import DOWN, LARGEST, NONE, THE_SCORE, Game, Pile


@kernel
def copy_pieces(source: Bytes, start: int, target: Bytes, end: int, count: int) -> None:
    """Up to 16 more bytes than asked for are copied."""
    set_word(target, end, word_at(source, start))
    set_word(target, end + 8, word_at(source, start + 8))
    for at in range(16, count, 8):
        set_word(target, end + at, word_at(source, start + at))


@kernel
def shared_height(pieces: Bytes, others: Bytes, start: int, most: int) -> int:
    """How many of the lowest pieces are alike."""
    at = 0
    while at + 8 < most and word_at(pieces, at) == word_at(others, start + at):
        at += 8
    return min(
        most, at + (first_common_bit(word_at(pieces, at) ^ word_at(others, start + at), -1) >> 3)
    )


@kernel
def touch(game: Game, zone: int) -> None:
    """Remember a pile, before changing it."""
    pile = game.piles[zone]
    if not pile.touched:
        pile.touched, pile.old_height = True, pile.height
        copy_pieces(pile.pieces, 0, pile.old_pieces, 0, pile.height)
        game.touched[game.touched_count] = zone
        game.touched_count += 1


@kernel
def keep(game: Game) -> None:
    """Make the position the one that `take_back` returns to."""
    for n in range(game.touched_count):
        game.piles[game.touched[n]].touched = False
    game.touched_count, game.old_score = 0, game.score
    for number in range(game.counter_count):
        game.old_counters[number] = game.counters[number]


@kernel
def take_back(game: Game) -> None:
    for n in range(game.touched_count):
        pile = game.piles[game.touched[n]]
        pile.touched, pile.height = False, pile.old_height
        copy_pieces(pile.old_pieces, 0, pile.pieces, 0, pile.height)
    game.touched_count, game.score = 0, game.old_score
    for number in range(game.counter_count):
        game.counters[number] = game.old_counters[number]


@kernel
def insert(pile: Pile, piece: int) -> None:
    """Add a piece as it lies. Unordered zones stay sorted, with face-down pieces first."""
    at = pile.height
    pile.height = at + 1
    while not pile.ordered and at and pile.pieces[at - 1] ^ DOWN > piece ^ DOWN:
        pile.pieces[at] = pile.pieces[at - 1]
        at -= 1
    pile.pieces[at] = piece


@kernel
def arrange(pile: Pile) -> None:
    """Sort an unordered zone whose pieces were written in place."""
    if not pile.ordered:
        height, pile.height = pile.height, 0
        for at in range(height):
            insert(pile, pile.pieces[at])


@kernel
def lay(pile: Pile, piece: int) -> None:
    insert(pile, piece & ~DOWN | pile.face)


@kernel
def lift(pile: Pile, at: int) -> int:
    piece = pile.pieces[at]
    pile.height -= 1
    for above in range(at, pile.height):
        pile.pieces[above] = pile.pieces[above + 1]
    return piece


@kernel
def showing(pile: Pile, at: int) -> int:
    """What a rule sees at some place in a pile."""
    return NONE if pile.height == 0 or pile.pieces[at] & DOWN else pile.pieces[at]


@kernel
def fits(pile: Pile, source: Pile, at: int, count: int) -> bool:
    if pile.height + count > pile.holds:
        return False
    for n in range(at, at + count):
        if not pile.takes[source.pieces[n]]:
            return False
    return True


@kernel
def within_reach(pile: Pile, at: int) -> bool:
    """Whether a piece can be picked up alone. Of several alike, only the first counts."""
    if pile.pieces[at] & DOWN:
        return False
    if pile.ordered:
        return at == pile.height - 1
    return at == 0 or pile.pieces[at] != pile.pieces[at - 1]


@kernel
def covered(game: Game, zone: int) -> bool:
    return covered_beside(game, zone, zone)


@kernel
def covered_beside(game: Game, zone: int, other: int) -> bool:
    """Whether any zone but the other one covers it."""
    covers = game.piles[zone].covers
    for n in range(covers.zone_count):
        if game.piles[covers.zones[n]].height and covers.zones[n] != other:
            return True
    return False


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
