"""Which piece to turn up next, and how, in a game of sets: hindsight optimisation.

Every way to turn one up is searched in the same determinisations. The half of the
ways that won least often then drops out, and so on until one is left.
"""

from collections.abc import Sequence

from tablegame.solver.native.runtime.calls import run
from tablegame.solver.results import Limits
from tablegame.solver.strategies.whole_runs.descent import SetRun
from tablegame.table.position import Position

_SURVEY_TABLE, _TRIAL_TABLE = 1 << 13, 512
_WORLDS_A_SLICE = 8


def best_turn_up(search: SetRun, world: Position, limits: Limits) -> Sequence[str] | None:
    """A way, which is empty if there is none. None if no piece in the piles is face down."""
    sets, table = search.sets, search.table
    search.begin(world, table=_SURVEY_TABLE)
    if not sets.hidden_count:
        return None
    run("survey_ways", sets, table.struct)
    table.start(_TRIAL_TABLE)
    ways = [sets.ways[n] for n in range(sets.way_count)]
    while len(ways) > 1:
        rounds = (len(ways) - 1).bit_length()
        until = sets.states + (limits.most_states - sets.states) // rounds
        while sets.states < until and not limits.reached():
            run("try_ways", sets, table.struct, _WORLDS_A_SLICE)
        ways.sort(key=lambda way: -way.merit)
        for way in ways[(len(ways) + 1) // 2 :]:
            way.in_running = False
        ways = ways[: (len(ways) + 1) // 2]
    return search.line(limits, ways[0].stance).moves if ways else ()
