"""Which piece to turn up next, and how, in a game of sets: hindsight optimisation.

Every way to turn one up is searched in the same guesses at the face-down pieces. The half of the
ways that won least often then drops out, and so on until one is left.
"""

from collections.abc import Sequence

from tablegame.solver.native.structs import tasks
from tablegame.solver.pruning.shape import need
from tablegame.solver.results import Limits
from tablegame.solver.strategies.whole_runs.strategy import SetSearch
from tablegame.table.position import Position

_SURVEY_TABLE, _TRIAL_TABLE = 1 << 13, 512
_PATIENCE, _UNDECIDED = 300, 6
"""The moves tried in one guess, and what it is worth, in 16ths of a win, if they settle nothing."""
_GUESSES_A_SLICE = 8


def best_turn_up(search: SetSearch, world: Position, limits: Limits) -> tuple[Sequence[str], int]:
    """A way, which is empty if there is none, and the positions that it took to choose.

    Raises ObstacleError as the search does.
    """
    run, sets = search.main, search.main.sets
    search.check(world)
    run.begin(world, table=_SURVEY_TABLE)
    need(sets.hidden_count)
    run.job.do(tasks.SURVEY)
    run.job.start_table(_TRIAL_TABLE)
    sets.patience, sets.undecided = _PATIENCE, _UNDECIDED
    ways = [sets.ways[n] for n in range(sets.way_count)]
    while len(ways) > 1:
        rounds = (len(ways) - 1).bit_length()
        until = sets.states + (limits.most_states - sets.states) // rounds
        while sets.states < until and not limits.reached():
            run.job.do(tasks.TRY_WAYS, _GUESSES_A_SLICE)
        ways.sort(key=lambda way: -way.merit)
        for way in ways[(len(ways) + 1) // 2 :]:
            way.in_running = False
        ways = ways[: (len(ways) + 1) // 2]
    return run.line(limits, ways[0].stance).moves if ways else (), sets.states
