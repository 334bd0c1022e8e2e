"""Writes the estimate of `heuristic.py` into the kernels' structs."""

from collections.abc import Callable

from tablegame.solver.analysis.heuristic import Heuristic, Weights
from tablegame.solver.kernels.layout import DOWN, Clash, Game
from tablegame.solver.kernels.structs import Bytes
from tablegame.solver.runtime.arrays import byte_row, int_row, row
from tablegame.solver.tabulate.piece_bytes import PieceBytes
from tablegame.solver.tabulate.programs import group
from tablegame.table.position import index_of


def set_costs(
    game: Game, piece_bytes: PieceBytes, heuristic: Heuristic, weights: Weights, *, blind: bool
) -> None:
    clashes: list[Clash] = []
    groups: list[tuple[int, ...]] = []
    for goal, clashing in heuristic.clashes:
        pairs = _by_byte(piece_bytes, lambda *pair: pair in clashing)  # noqa: B023
        clashes += [Clash(group(zones), goal.along, pairs) for zones in goal.groups]
        groups += goal.groups
    game.clash_count, game.clashes = len(clashes), row(Clash, clashes)
    game.blind, game.strains = blind, _by_byte(piece_bytes, heuristic.strain)
    game.point = weights.point * heuristic.sign
    game.blocking, game.loose, game.clash = weights.blocking, weights.loose, weights.clash
    for byte, code in piece_bytes.code.items():
        game.order[byte] = heuristic.order[index_of(code)]
    heights = range(heuristic.piece_count + 1)
    game.unmet = weights.astray * bool(heuristic.wishes)
    for zone in range(game.zone_count):
        pile, costs = game.piles[zone], [0] * (2 * DOWN)
        for byte, code in piece_bytes.code.items():
            costs[byte] = heuristic.piece_cost(zone, code, weights, blind=blind)
        pile.piece_costs, pile.stack = int_row(costs), zone in heuristic.stacks
        pile.height_costs = int_row(heuristic.height_cost(zone, n, weights) for n in heights)
        within = [n for n, zones in enumerate(groups) if zone in zones]
        pile.clash_count, pile.clashes = len(within), int_row(within)


def _by_byte(piece_bytes: PieceBytes, cell: Callable[[int, int], int]) -> Bytes:
    cells = bytearray(DOWN * DOWN)
    for byte, code in enumerate(piece_bytes.codes):
        cells[DOWN * byte : DOWN * byte + len(piece_bytes.codes)] = [
            cell(index_of(code), index_of(other)) for other in piece_bytes.codes
        ]
    table: Bytes = byte_row(cells)
    return table
