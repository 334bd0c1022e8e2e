"""For the planner: the ways to turn up a piece in a game of sets, and how often each wins."""

from tablegame.solver.native.kernels.jit import entry, kernel
from tablegame.solver.native.kernels.search.transpositions import crowded, forget_all, note_number
from tablegame.solver.native.kernels.splitmix import scramble, shuffle
from tablegame.solver.native.structs.program import Transpositions
from tablegame.solver.native.structs.search import ENDED
from tablegame.solver.strategies.whole_runs.kernels.moves import (
    copy_stance,
    list_set_moves,
    make_set_move,
)
from tablegame.solver.strategies.whole_runs.kernels.search import next_set_move, search_sets
from tablegame.solver.strategies.whole_runs.structs import (
    HOMEWARD,
    MOST_WAYS,
    NOBODY,
    STANCES,
    Sets,
)

_PATIENCE = 300
"""The moves tried in one sample."""
_WIN, _UNDECIDED = 16, 6


@entry
def survey_ways(sets: Sets, transpositions: Transpositions) -> None:
    """Breadth first. A piece that could have been turned up earlier on a way does not end it."""
    surveyed, count, sets.way_count = sets.surveyed, 1, 0
    copy_stance(sets.stances[0], surveyed[0])
    list_set_moves(sets, surveyed[0])
    surveyed[0].passed = 0
    for index in range(STANCES):
        stance = surveyed[index]
        if index == count or count + 2 * NOBODY > STANCES or crowded(transpositions, 2 * NOBODY):
            break
        passed = stance.passed | (stance.to_home | stance.to_pile) & stance.bases
        while stance.to_home | stance.to_pile and sets.way_count < MOST_WAYS:
            move, after = next_set_move(sets, stance), surveyed[count]
            piece = move & ~HOMEWARD
            sets.states += 1
            if not make_set_move(sets, stance, move, after):
                continue
            after.parent, after.passed = index, passed
            if stance.bases >> piece & 1 and sets.members[piece].under != NOBODY:
                if not stance.passed >> piece & 1 and note_number(transpositions, after.number):
                    way = sets.ways[sets.way_count]
                    way.stance, way.in_running, way.merit = count, True, 0
                    after.to_home = after.to_pile = 0
                    sets.way_count, count = sets.way_count + 1, count + 1
            elif not list_set_moves(sets, after) or note_number(transpositions, after.number):
                count += 1
    for n in range(sets.hidden_count):
        member = sets.members[sets.hidden[n]]
        sets.hidden_depths[n], sets.hidden_weights[n] = member.depth, member.pile_weight
    sets.trials = 0


@kernel
def determinise_sets(sets: Sets) -> None:
    """Deal the face-down pieces anew. They are listed pile by pile, from the foot up."""
    determinisation, count = sets.determinisation, sets.hidden_count
    for n in range(count):
        determinisation[n] = sets.hidden[n]
    shuffle(scramble(sets.trials), determinisation, count)
    for n in range(count):
        member = sets.members[determinisation[n]]
        member.depth, member.pile_weight = sets.hidden_depths[n], sets.hidden_weights[n]
        member.under = determinisation[n - 1] if member.depth else NOBODY
        if n + 1 == count or sets.hidden_depths[n + 1] == 0:
            sets.members[sets.over[n]].under = determinisation[n]


@entry
def try_ways(sets: Sets, transpositions: Transpositions, determinisations: int) -> None:
    """Each way that is still in the running is searched, briefly, in the same determinisations."""
    for _ in range(determinisations):
        sets.trials += 1
        determinise_sets(sets)
        for n in range(sets.way_count):
            way = sets.ways[n]
            if not way.in_running:
                continue
            end, sets.depth = sets.surveyed[way.stance], 0
            make_set_move(sets, sets.surveyed[end.parent], end.move, sets.stances[0])
            list_set_moves(sets, sets.stances[0])
            sets.stances[0].entered = sets.states
            forget_all(transpositions)
            sets.states += 8
            if search_sets(sets, transpositions, _PATIENCE) != ENDED:
                way.merit += _UNDECIDED
            elif sets.stances[sets.depth].home == sets.everything:
                way.merit += _WIN
