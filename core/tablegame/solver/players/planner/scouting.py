"""Chooses among the scout's ways, by where its next look ahead would lead after each."""

from collections.abc import Callable, Sequence, Set

from tablegame.solver.compiled_path import CompiledPath
from tablegame.solver.players.planner.imagination import Imagination, Way
from tablegame.solver.players.planner.weighing import lead
from tablegame.solver.search.scout import Scout
from tablegame.table.position import Position, Spot

_WIDTH, _SAMPLING_WIDTH, _WAYS, _LINES_ON = 12, 2, 4, 1
_FEWEST_WORLDS, _MOST_WORLDS = 4, 400
_PLAIN_STEP, _GENERAL_STEP, _WORLD = 1, 6, 30
"""In halves of a unit of work: a position, and a determinisation."""


def scouted(
    mind: Imagination,
    path: CompiledPath,
    scout: Scout,
    world: Position,
    unknown: tuple[Set[int], Sequence[Spot]],
    until: int,
    is_sound: Callable[[Way], bool],
) -> Way:
    """Empty if no way leads to news or to an end. `unknown` are the zones and the places."""
    general = any(table.action == "general" for table in path.tables.moves)
    step, (zones, places) = _GENERAL_STEP if general else _PLAIN_STEP, unknown
    scout.prepare(_WIDTH, zones, mind.last_resorts)
    looking = mind.limits._replace(states=max(2 * (mind.work_left - until) // step, 2000))
    found = scout.ways(world, looking, _WAYS)
    mind.work_left -= scout.look.states * step // 2

    def spelled(moves: list[int]) -> Way:
        mind.work_left -= 50 * len(moves)
        return tuple(path.best_first.ground.lines.checked(world, moves, mind.limits).moves)

    rows: list[list[int]] = []
    # Costs alone do not compare positions that are at different stages; learned values do.
    if len(found) > 1 and scout.look.values.used:
        scout.prepare(_SAMPLING_WIDTH, zones, mind.last_resorts)
        for row in scout.samples(world, places, found, _LINES_ON):
            rows += [row] * bool(row)
            mind.work_left -= (scout.look.states * step + _WORLD) // 2
            scout.look.states = 0
            if len(rows) == _MOST_WORLDS or not mind.may_go_on(until):
                break
    leads = [0.0] * len(found)
    for n in range(1, len(found) * (len(rows) >= _FEWEST_WORLDS)):
        leads[n] = lead([row[0] - row[n] for row in rows])
    ranked = sorted(range(len(found)), key=lambda n: -leads[n])
    return next(filter(is_sound, (spelled(found[n]) for n in ranked)), ())
