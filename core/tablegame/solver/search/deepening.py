"""Proves how few moves a win needs, by complete searches that allow one more each time."""

from tablegame.solver.results import Finding, Limits
from tablegame.solver.search.best_first import BestFirstSearch
from tablegame.table.position import Position


def deepened(search: BestFirstSearch, start: Position, found: Finding, limits: Limits) -> Finding:
    """A win whose score counts moves, with a tighter bound and perhaps a better line."""
    assert found.line
    line, states = found.line, 0
    bound = start.score if found.bound is None else found.bound
    if pruning := search.ground.pruning:
        bound = max(bound, start.score + pruning.moves_needed(start))
    while bound < line.score and not limits.reached(states):
        within = search.within(start, limits.less(states), bound)
        states += within.states
        if within.line and within.line.status == "won":
            line = within.line
        elif within.complete:
            bound += 1
        else:
            break
    # That a count of moves does not fall is no news.
    proved = bound if bound > start.score or bound == line.score else None
    return Finding(line, found.complete, found.states + states, proved)
