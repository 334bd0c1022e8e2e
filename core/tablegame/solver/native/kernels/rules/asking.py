"""Gets a plugin's answer: from those that are remembered, or else from Python."""

from tablegame.solver.native.kernels.jit import call, kernel, times
from tablegame.solver.native.kernels.rules.piles import counter_value, showing
from tablegame.solver.native.kernels.search.transpositions import slot_of
from tablegame.solver.native.kernels.splitmix import FIRST_MIXER, GOLDEN, SECOND_MIXER, stir
from tablegame.solver.native.structs.layout import DOWN, NONE, Game, Input
from tablegame.solver.native.structs.program import (
    ANSWER_BITS,
    UNANSWERED,
    Anchor,
    Oracle,
    Read,
    Reading,
    Where,
)

_SIGN = (ANSWER_BITS + 1) >> 1
_WORK_OF_PYTHON = 512


@kernel
def anchored(game: Game, where: Where) -> int:
    """The place in `where.starts` for what has been chosen."""
    if where.anchor == Anchor.FIXED:
        return 0
    if where.anchor == Anchor.SOURCE:
        return game.inputs[Input.SOURCE]
    if where.anchor == Anchor.TARGET:
        return game.inputs[Input.TARGET]
    if where.anchor == Anchor.EACH:
        return game.inputs[Input.ZONE]
    return game.inputs[Input.SOURCE] * game.zone_count + game.inputs[Input.TARGET]


@kernel
def read(game: Game, reading: Reading) -> int:
    sort, where = reading.sort, reading.where
    if sort == Read.GIVEN:
        return game.inputs[reading.number]
    if sort == Read.COUNTER:
        return counter_value(game, reading.number)
    if sort == Read.BASE:
        return showing(game.piles[game.inputs[Input.TARGET]], 0)
    if sort == Read.HEIGHT:
        return game.piles[game.inputs[Input.TARGET]].height
    key, count = anchored(game, where), 0
    for n in range(where.starts[key], where.starts[key + 1]):
        pile = game.piles[where.zones[n]]
        if pile.height and sort <= Read.BOTTOM:
            return showing(pile, pile.height - 1 if sort == Read.TOP else 0)
        count += pile.height if sort == Read.COUNT else pile.height == 0
    return NONE if sort <= Read.BOTTOM else count


@kernel
def note_contents(game: Game, where: Where, oracle: Oracle, start: int) -> int:
    """How many pieces show, and then those pieces. Returns the next free place."""
    key, end = anchored(game, where), start + 1
    for n in range(where.starts[key], where.starts[key + 1]):
        pile = game.piles[where.zones[n]]
        for at in range(pile.height):
            if not pile.pieces[at] & DOWN:
                oracle.values[end] = pile.pieces[at]
                end += 1
    oracle.values[start] = end - start - 1
    return end


@kernel
def note_values(game: Game, number: int, oracle: Oracle) -> None:
    program, count = game.program, 0
    question = program.questions[number]
    for n in range(question.reading_count):
        if question.readings[n].sort == Read.CONTENTS:
            count = note_contents(game, question.readings[n].where, oracle, count)
            continue
        if question.readings[n].sort != Read.PIECES:
            oracle.values[count] = read(game, question.readings[n])
            count += 1
            continue
        for at in range(program.listed_count):
            oracle.values[count + at] = program.listed[at]
        count += program.listed_count
    oracle.value_count = count


@kernel
def answer_to(game: Game, number: int) -> int:
    """1 or 0 from a rule, and the amount from a score's function."""
    oracle = game.program.oracle[0]
    note_values(game, number, oracle)
    key = second_key = times(number + 1, GOLDEN)
    for n in range(oracle.value_count):
        key = stir(key, oracle.values[n], FIRST_MIXER)
        second_key = stir(second_key, oracle.values[n], SECOND_MIXER)
    key, second_key = key | 1, second_key & ~ANSWER_BITS
    entry = oracle.answers.entries[slot_of(oracle.answers, key, second_key, ~ANSWER_BITS)]
    if entry.key:
        return (entry.value & ANSWER_BITS) - _SIGN
    answer = UNANSWERED if game.trouble else call(oracle.callback, number)
    game.program.work += _WORK_OF_PYTHON
    if answer == UNANSWERED:
        game.trouble = True
        return 0
    answer = max(-_SIGN, min(answer, _SIGN - 1))
    # Python may have made a new table, to keep room in it.
    entry = oracle.answers.entries[slot_of(oracle.answers, key, second_key, ~ANSWER_BITS)]
    entry.key, entry.value = key, second_key | answer + _SIGN
    oracle.answers.count += 1
    return answer
