"""Gets a plugin's answer: from those that are remembered, or else from Python.

A function may read a selection, and a selection ask a function, so both are worked out here.
"""

from tablegame.solver.native.kernels.jit import call, kernel, times
from tablegame.solver.native.kernels.rules.handles import (
    copy_handle,
    keep_first,
    keep_joined,
    keep_random,
    push_again,
    push_handle,
)
from tablegame.solver.native.kernels.rules.piles import counter_value, showing
from tablegame.solver.native.kernels.search.transpositions import slot_of
from tablegame.solver.native.kernels.splitmix import FIRST_MIXER, GOLDEN, SECOND_MIXER, stir
from tablegame.solver.native.structs.layout import DOWN, NONE, Game, Input
from tablegame.solver.native.structs.program import (
    ANSWER_BITS,
    LOOPED,
    OF_ZONES,
    UNANSWERED,
    Amount,
    Anchor,
    Oracle,
    Part,
    Read,
    Reading,
    Selection,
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
    if where.anchor == Anchor.CHOICE:
        return game.program.handles[game.program.chosen[where.choice].start].zone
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
def value_of(game: Game, amount: Amount) -> int:
    return amount.number if amount.question < 0 else answer_to(game, amount.question)


@kernel
def select(game: Game, number: int) -> int:
    """Push a handle on each of a selection's pieces. Returns the first one's place."""
    program = game.program
    selection, start = program.selections[number], program.handle_count
    if selection.chosen == OF_ZONES:
        push_parts(game, selection)
    elif selection.chosen == LOOPED:
        push_again(program, program.looped)
    else:
        for n in range(
            program.chosen[selection.chosen].start, program.chosen[selection.chosen].end
        ):
            push_again(program, n)
    if selection.filters:
        sift(game, selection, start)
    if selection.joins:
        keep_joined(game, selection, start, anchored(game, selection.joined_to))
    if selection.limited:
        count = max(0, min(value_of(game, selection.limit), program.handle_count - start))
        if selection.random:
            keep_random(game, start, count)
        else:
            keep_first(program, start, count)
    for n in range(start, program.handle_count):
        if program.handles[n].first < 0:
            program.handles[n].first = n
    return start


@kernel
def push_parts(game: Game, selection: Selection) -> None:
    where, part, depth = selection.where, selection.part, max(0, value_of(game, selection.depth))
    key = anchored(game, where)
    for n in range(where.starts[key], where.starts[key + 1]):
        pile = game.piles[where.zones[n]]
        on_top = part == Part.TOP or (part == Part.REACH and pile.ordered != 0)
        end = min(pile.height, depth) if part == Part.BOTTOM else pile.height
        if part == Part.PLACES:
            push_handle(game.program, where.zones[n], -1, NONE)
            continue
        for at in range(max(0, end - depth) if on_top else 0, end):
            push_handle(game.program, where.zones[n], at, pile.pieces[at])


@kernel
def sift(game: Game, selection: Selection, start: int) -> None:
    program, inputs = game.program, game.inputs
    piece, other, zone = inputs[Input.PIECE], inputs[Input.OTHER], inputs[Input.ZONE]
    end, kept, met = program.handle_count, start, piece
    if selection.other >= 0:
        select(game, selection.other)
        last = (
            program.handles[program.handle_count - 1].piece if program.handle_count > end else NONE
        )
        met, program.handle_count = NONE if last & DOWN else last, end
    for n in range(start, end):
        handle = program.handles[n]
        if not selection.only[handle.piece & ~DOWN] or (
            handle.piece & DOWN and not selection.searches
        ):
            continue
        inputs[Input.PIECE], inputs[Input.OTHER] = handle.piece, met
        inputs[Input.ZONE] = handle.zone
        if selection.question < 0 or answer_to(game, selection.question):
            copy_handle(handle, program.handles[kept])
            kept += 1
    inputs[Input.PIECE], inputs[Input.OTHER], inputs[Input.ZONE] = piece, other, zone
    program.handle_count = kept


@kernel
def note_selected(game: Game, reading: Reading, oracle: Oracle, start: int) -> int:
    """Returns the next free place."""
    handles, found, sort = game.program.handles, reading.found, reading.sort
    value, end = 0, start + 1
    for n in range(found.start, found.end):
        if sort == Read.COUNT:
            value += reading.weights[handles[n].piece]
        elif sort == Read.FOREMOST:
            value = max(value, reading.weights[handles[n].piece])
        elif sort == Read.PLACES or (sort == Read.CONTENTS and not handles[n].piece & DOWN):
            oracle.values[end] = handles[n].zone if sort == Read.PLACES else handles[n].piece
            value, end = value + 1, end + 1
    if sort == Read.EMPTY:
        value = 1 if found.start == found.end else 0
    elif sort == Read.FOREMOST and value:
        oracle.values[end], value, end = value & 255, 1, end + 1
    elif sort <= Read.BOTTOM:
        value = NONE
        if found.start < found.end:
            value = handles[found.end - 1 if sort == Read.TOP else found.start].piece
        value = NONE if value & DOWN else value
    oracle.values[start] = value
    return end


@kernel
def note_values(game: Game, number: int, oracle: Oracle) -> None:
    program, count = game.program, 0
    question, handle_count = program.questions[number], program.handle_count
    # Selecting may ask other questions, so it comes before any value is noted.
    for n in range(question.reading_count if question.selects else 0):
        if question.readings[n].selects:
            question.readings[n].found.start = select(game, question.readings[n].number)
            question.readings[n].found.end = program.handle_count
    program.handle_count = handle_count
    for n in range(question.reading_count):
        if question.readings[n].selects:
            count = note_selected(game, question.readings[n], oracle, count)
            continue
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
