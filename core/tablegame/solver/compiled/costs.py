"""Writes the estimate of `progress.py` into the kernels' structs."""

from collections.abc import Set

from tablegame.solver.compiled.encoding import group
from tablegame.solver.compiled.looks import Looks
from tablegame.solver.compiled.memory import byte_row, int_row, row
from tablegame.solver.kernels.layout import DOWN, Clash, Game
from tablegame.solver.kernels.structs import Bytes
from tablegame.solver.progress import Progress, Weights


def set_costs(
    game: Game, looks: Looks, progress: Progress, weights: Weights, *, blind: bool
) -> None:
    clashes: list[Clash] = []
    groups: list[tuple[int, ...]] = []
    for goal, clashing in progress.clashes:
        pairs = _by_look(looks, clashing)
        clashes += [Clash(group(zones), goal.along, pairs) for zones in goal.groups]
        groups += goal.groups
    game.clash_count, game.clashes = len(clashes), row(Clash, clashes)
    game.blind, game.builds = blind, _by_look(looks, progress.builds)
    game.blocking, game.loose, game.clash = weights.blocking, weights.loose, weights.clash
    for look, code in looks.code.items():
        game.order[look] = progress.order[code >> 2]
    for zone in range(game.zone_count):
        pile, costs = game.piles[zone], [0] * (2 * DOWN)
        for look, code in looks.code.items():
            costs[look] = progress.piece_cost(zone, code, weights, blind=blind)
        pile.piece_costs, pile.stack = int_row(costs), zone in progress.stacks
        pile.empty_cost, pile.filled_cost = progress.bare_cost(zone, weights)
        within = [n for n, zones in enumerate(groups) if zone in zones]
        pile.clash_count, pile.clashes = len(within), int_row(within)


def _by_look(looks: Looks, pairs: Set[tuple[int, int]]) -> Bytes:
    cells = bytearray(DOWN * DOWN)
    for look, code in enumerate(looks.codes):
        cells[DOWN * look : DOWN * look + len(looks.codes)] = [
            (code >> 2, other >> 2) in pairs for other in looks.codes
        ]
    table: Bytes = byte_row(cells)
    return table
