"""Checks any condition for what has been chosen, as `engine/conditions.py` does."""

# numba can't compile any() or all() over a generator.
# ruff: noqa: SIM110

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.rules.asking import anchored, answer_to
from tablegame.solver.native.kernels.rules.goals import met
from tablegame.solver.native.kernels.rules.piles import counter_value, showing
from tablegame.solver.native.structs.layout import DOWN, Game, Input
from tablegame.solver.native.structs.program import Block, Condition, Test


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
        return ask_about_move(game, condition.number) != 0
    if sort == Test.IN_RANGE:
        return condition.least <= counter_value(game, condition.number) <= condition.most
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
def ask_about_move(game: Game, question: int) -> int:
    program = game.program
    program.listed_count = program.run_length
    for at in range(program.run_length):
        program.listed[at] = program.run[at]
    return answer_to(game, question)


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
