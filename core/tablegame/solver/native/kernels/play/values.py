"""A value is a cost, corrected by a weight for each feature that a player can see.

The weights are learned from whole games, by temporal differences (Sutton, 1988).
"""

from tablegame.solver.native.kernels.jit import entry, kernel, shifted, times
from tablegame.solver.native.kernels.splitmix import GOLDEN
from tablegame.solver.native.structs.beam import FEATURE_BITS, FINE, MOST_FEATURES, Lesson, Values
from tablegame.solver.native.structs.layout import DOWN, NONE, OWN, Game, Pile


@kernel
def note_feature(values: Values, sort: int, where: int, what: int) -> None:
    if values.count < MOST_FEATURES:
        number = times((what << 16 | where) << 4 | sort, GOLDEN)
        values.features[values.count] = shifted(
            times(number ^ shifted(number, 32), GOLDEN), 64 - FEATURE_BITS
        )
        values.count += 1


@kernel
def seen_top(pile: Pile) -> int:
    return min(pile.pieces[pile.height - 1], DOWN) if pile.height else NONE


@kernel
def note_features(game: Game, values: Values, unforeseen: int) -> None:
    """`unforeseen` is 1 more than the kind of a move that was not followed at all, or 0."""
    values.count = hidden = 0
    for zone in range(game.zone_count):
        pile = game.piles[zone]
        for at in range(pile.height):
            piece = pile.pieces[at]
            hidden += piece >= DOWN
            if piece & DOWN or values.kinds[zone]:
                # Which pieces are still to be played is known, though not where they lie.
                note_feature(values, 0, 0, piece & ~DOWN)
            if piece < DOWN and values.kinds[zone]:
                note_feature(values, 1, values.kinds[zone], piece)
        if values.read[zone]:
            note_feature(values, 2, zone, seen_top(pile))
            note_feature(values, 8, zone, values.sizes[seen_top(pile)])
    for n in range(values.pair_count):
        one, other = game.piles[values.pairs[2 * n]], game.piles[values.pairs[2 * n + 1]]
        note_feature(values, 3, n, seen_top(one) << 8 | seen_top(other))
        sizes = values.sizes[seen_top(one)] << 8 | values.sizes[seen_top(other)]
        note_feature(values, 9, n, sizes)
    note_feature(values, 5, 0, unforeseen)
    for coarseness in range(3):
        note_feature(values, 4, coarseness, hidden >> 1 + 2 * coarseness)
        for number in range(OWN, game.counter_count):
            value = game.counters[number] >> coarseness
            note_feature(values, 6, number << 2 | coarseness, value)
    for number in range(OWN, game.counter_count):
        note_feature(values, 7, number << 8 | hidden >> 3, game.counters[number] >> 2)


@kernel
def position_value(game: Game, values: Values, cost: int, unforeseen: int) -> int:
    value = cost << FINE
    if values.used:
        note_features(game, values, unforeseen)
        for n in range(values.count):
            value += values.weights[values.features[n]]
    return value


@kernel
def add_to_lesson(lesson: Lesson, values: Values, cost: int) -> None:
    """The position whose features were noted last."""
    start = lesson.starts[lesson.count]
    for n in range(values.count):
        lesson.features[start + n] = values.features[n]
    lesson.costs[lesson.count] = cost
    lesson.count += 1
    lesson.starts[lesson.count] = start + values.count


@entry
def learn(lesson: Lesson, values: Values, outcome: int) -> None:
    """The weights come to foretell how the cost will change. Half of each error is passed back."""
    for back in range(lesson.count):
        turn = lesson.count - 1 - back
        start, end, cost = lesson.starts[turn], lesson.starts[turn + 1], lesson.costs[turn] << FINE
        foretold = 0
        for n in range(start, end):
            foretold += values.weights[lesson.features[n]]
        change = (outcome - cost - foretold) // (lesson.slowness * (end - start))
        for n in range(start, end):
            values.weights[lesson.features[n]] += change
        outcome = outcome + cost + foretold >> 1
