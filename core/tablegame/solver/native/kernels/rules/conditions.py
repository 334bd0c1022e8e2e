"""Checks any condition for what has been chosen, as `engine/conditions.py` does."""

# numba can't compile any() or all() over a generator.
# ruff: noqa: SIM110

from tablegame.solver.native.kernels.jit import declared, kernel
from tablegame.solver.native.kernels.rules.asking import anchored, answer_to, select, value_of
from tablegame.solver.native.kernels.rules.goals import met
from tablegame.solver.native.kernels.rules.piles import counter_value, showing
from tablegame.solver.native.structs.layout import DOWN, NONE, Game, Input, Kind
from tablegame.solver.native.structs.program import Amount, Block, Condition, Test


@declared
def list_kind(game: Game, kind: Kind) -> None:
    """In `moves/listing.py`, which checks conditions in turn."""


@kernel
def all_hold(game: Game, block: Block) -> bool:
    for n in range(block.start, block.end):
        if not holds(game, game.program.conditions[n]):
            return False
    return True


@kernel
def any_holds(game: Game, block: Block) -> bool:
    for n in range(block.start, block.end):
        if holds(game, game.program.conditions[n]):
            return True
    return False


@kernel
def holds(game: Game, condition: Condition) -> bool:
    sort = condition.sort
    if sort == Test.RULE:
        return rule_holds(game, condition.number)
    if sort == Test.IN_RANGE:
        return condition.least <= counter_value(game, condition.number) <= condition.most
    if sort == Test.CHOSE:
        program = game.program
        return program.handles[program.chosen[condition.number].start].at == condition.least
    if sort == Test.NO_MOVE:
        before = game.move_count
        list_kind(game, game.kinds[condition.number])
        after, game.move_count = game.move_count, before
        return after == before
    if sort == Test.ANY_OF:
        return any_holds(game, condition.parts)
    if sort == Test.PROVIDED and not all_hold(game, condition.premises):
        return True
    if sort in (Test.ALL_OF, Test.NOT, Test.PROVIDED):
        return all_hold(game, condition.parts) != (sort == Test.NOT)
    # The rest bring pieces and zones of their own into question.
    inputs = game.inputs
    piece, other, zone, count = (
        inputs[Input.PIECE],
        inputs[Input.OTHER],
        inputs[Input.ZONE],
        inputs[Input.COUNT],
    )
    if sort == Test.GOAL:
        held = met(game, game.inner_goals[condition.number])
    elif sort == Test.EVERY:
        held = holds_for_every(game, condition)
    elif sort >= Test.AMONG_EVERY:
        program, looped = game.program, game.program.looped
        start = select(game, condition.number)
        if sort >= Test.AMONG_PAIRS:
            held = holds_for_pairs(game, condition, start)
        else:
            held = holds_among(game, condition, start)
        program.handle_count, program.looped = start, looped
    else:
        held = holds_against(game, condition)
    inputs[Input.PIECE], inputs[Input.OTHER], inputs[Input.ZONE], inputs[Input.COUNT] = (
        piece,
        other,
        zone,
        count,
    )
    return held


@kernel
def rule_holds(game: Game, number: int) -> bool:
    question = game.program.questions[number]
    if not question.paired:
        return ask_about_move(game, number) != 0
    at = (game.inputs[Input.PIECE] & 255) << 8 | game.inputs[Input.OTHER] & 255
    if not question.pairs[at]:
        answer = answer_to(game, number)
        question.pairs[at] = 0 if game.trouble else 1 + answer
    return question.pairs[at] == 2


@kernel
def list_run(game: Game) -> None:
    program = game.program
    program.listed_count = program.run_length
    for at in range(program.run_length):
        program.listed[at] = program.run[at]


@kernel
def ask_about_move(game: Game, question: int) -> int:
    list_run(game)
    return answer_to(game, question)


@kernel
def amount_for_move(game: Game, amount: Amount) -> int:
    list_run(game)
    return value_of(game, amount)


@kernel
def come_to_piece(game: Game, number: int) -> None:
    """The scope within a loop over pieces."""
    handle, game.program.looped = game.program.handles[number], number
    game.inputs[Input.ZONE] = handle.zone
    game.inputs[Input.PIECE] = NONE if handle.piece & DOWN else handle.piece


@kernel
def holds_among(game: Game, condition: Condition, start: int) -> bool:
    every = condition.sort == Test.AMONG_EVERY
    for n in range(start, game.program.handle_count):
        if condition.sort != Test.AMONG_OTHER:
            come_to_piece(game, n)
        elif game.program.handles[n].piece & DOWN:
            continue
        else:
            game.inputs[Input.OTHER] = game.program.handles[n].piece
        if (all_hold(game, condition.parts) != 0) != every:
            return not every
    return every


@kernel
def holds_for_pairs(game: Game, condition: Condition, start: int) -> bool:
    handles, end = game.program.handles, game.program.handle_count
    along = condition.sort == Test.AMONG_ALONG
    for n in range(start, end):
        if handles[n].piece & DOWN:
            return False
    for first in range(start, end):
        for n in range(first + 1 if along else start, min(first + 2, end) if along else end):
            game.inputs[Input.PIECE], game.inputs[Input.OTHER] = (
                handles[n].piece,
                handles[first].piece,
            )
            if n != first and not all_hold(game, condition.parts):
                return False
    return True


@kernel
def come_to(game: Game, zone: int) -> None:
    """The scope within an `each` or an `every`."""
    pile = game.piles[zone]
    game.inputs[Input.ZONE], game.inputs[Input.PIECE] = zone, showing(pile, pile.height - 1)


@kernel
def holds_for_every(game: Game, condition: Condition) -> bool:
    where = condition.where
    key = anchored(game, where)
    for n in range(where.starts[key], where.starts[key + 1]):
        come_to(game, where.zones[n])
        if not all_hold(game, condition.parts):
            return False
    return True


@kernel
def holds_against(game: Game, condition: Condition) -> bool:
    where = condition.where
    key = anchored(game, where)
    for n in range(where.starts[key], where.starts[key + 1]):
        pile = game.piles[where.zones[n]]
        start = max(0, pile.height - 1) if condition.sort == Test.AGAINST_TOP else 0
        end = min(1, pile.height) if condition.sort == Test.AGAINST_BOTTOM else pile.height
        for at in range(start, end):
            game.inputs[Input.OTHER] = pile.pieces[at]
            if not pile.pieces[at] & DOWN and all_hold(game, condition.parts):
                return True
    return False
