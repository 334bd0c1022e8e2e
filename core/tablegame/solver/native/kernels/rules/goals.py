"""Judges a goal: a rule about how the pieces lie."""

# numba can't compile any() or all() over a generator.
# ruff: noqa: SIM110

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.rules.asking import answer_to
from tablegame.solver.native.kernels.rules.checks import look_up
from tablegame.solver.native.structs.layout import (
    ALLOWED,
    DOWN,
    NONE,
    TROUBLE,
    Cases,
    Game,
    Goal,
    Group,
    Input,
)


@kernel
def holds_for(game: Game, goal: Goal, piece: int, other: int) -> bool:
    game.inputs[Input.PIECE], game.inputs[Input.OTHER] = piece, other
    if goal.question >= 0:
        return answer_to(game, goal.question) != 0
    answer = look_up(game, goal.check)
    if answer == TROUBLE:
        game.trouble = True
    return answer == ALLOWED


@kernel
def holds_at(game: Game, goal: Goal, group: Group, zone: int, at: int) -> bool:
    """Whether a goal holds for one piece, beside each piece that it is compared with."""
    pile = game.piles[zone]
    piece = pile.pieces[at]
    if goal.cases != Cases.EACH_PAIR:
        return holds_for(game, goal, piece, pile.pieces[at - 1] if at else NONE)
    for n in range(group.zone_count):
        others = game.piles[group.zones[n]]
        for there in range(others.height):
            itself = group.zones[n] == zone and there == at
            if not itself and not holds_for(game, goal, piece, others.pieces[there]):
                return False
    return True


@kernel
def list_pieces(game: Game, group: Group) -> bool:
    """Note a group's pieces, for a function that reads them. True if all lie face up."""
    program, faces = game.program, 0
    program.listed_count = 0
    for n in range(group.zone_count):
        pile = game.piles[group.zones[n]]
        for at in range(pile.height):
            program.listed[program.listed_count + at] = pile.pieces[at]
            faces |= pile.pieces[at]
        program.listed_count += pile.height
    return not faces & DOWN


@kernel
def met_in(game: Game, goal: Goal, group: Group) -> bool:
    if goal.question >= 0 and not list_pieces(game, group) and goal.face_up:
        return False
    count = 0
    for n in range(group.zone_count):
        count += game.piles[group.zones[n]].height
    game.inputs[Input.COUNT] = count
    for n in range(group.zone_count):
        zone = group.zones[n]
        game.inputs[Input.ZONE] = zone
        if goal.cases == Cases.ONCE:
            return holds_for(game, goal, NONE, NONE)
        if goal.cases == Cases.EACH_ZONE:
            if not holds_for(game, goal, NONE, NONE):
                return False
            continue
        for at in range(game.piles[zone].height):
            if not holds_at(game, goal, group, zone, at):
                return False
    return True


@kernel
def met(game: Game, goal: Goal) -> bool:
    for n in range(goal.group_count):
        if not met_in(game, goal, goal.groups[n]):
            return False
    return True
