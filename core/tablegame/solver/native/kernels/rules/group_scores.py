"""The part of a score that comes from groups of pieces, as in `form/groups.py`."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.moves.transfers import insert_sorted
from tablegame.solver.native.kernels.rules.asking import answer_to
from tablegame.solver.native.structs.layout import DOWN, LARGEST, Game, Group


@kernel
def group_worth(game: Game, question: int, group: Group) -> int:
    program = game.program
    program.listed_count = 0
    for n in range(group.zone_count):
        pile = game.piles[group.zones[n]]
        for at in range(pile.height):
            if not pile.pieces[at] & DOWN:
                insert_sorted(program.listed, program.listed_count, pile.pieces[at])
                program.listed_count += 1
    program.work += 1
    points = answer_to(game, question)
    game.trouble |= not -LARGEST <= points <= LARGEST
    return points


@kernel
def worth(game: Game) -> int:
    total = 0
    for n in range(game.scored.count):
        scored = game.scored.each[n]
        for m in range(scored.group_count):
            total += group_worth(game, scored.question, scored.groups[m])
    return total


@kernel
def regroup(game: Game, worth_before: int) -> None:
    game.score += worth(game) - worth_before
    game.trouble |= not -LARGEST <= game.score <= LARGEST
