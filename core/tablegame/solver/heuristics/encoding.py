"""Writes the estimate of `heuristic.py` into the kernels' structs."""

from collections.abc import Callable, Sequence

from tablegame.solver.heuristics.heuristic import Heuristic, Weights
from tablegame.solver.native.runtime.arrays import byte_row, int_row, row
from tablegame.solver.native.structs.fields import Bytes, Int32s
from tablegame.solver.native.structs.layout import DOWN, NONE, Clash, Game, Stake
from tablegame.solver.native.tables.piece_bytes import PieceBytes
from tablegame.solver.native.tables.programs import group
from tablegame.table.position import unflagged


def set_costs(
    game: Game, piece_bytes: PieceBytes, heuristic: Heuristic, weights: Weights, *, blind: bool
) -> None:
    clashes: list[Clash] = []
    groups: list[tuple[int, ...]] = []
    for goal, clashing in heuristic.aims.clashes:
        pairs = _by_byte(piece_bytes, lambda *pair: pair in clashing)  # noqa: B023
        clashes += [Clash(group(zones), goal.along, pairs) for zones in goal.groups]
        groups += goal.groups
    game.clash_count, game.clashes = len(clashes), row(Clash, clashes)
    game.blind, game.contacts = blind, _contacts(piece_bytes, heuristic, weights)
    game.point = weights.point * heuristic.sign
    game.blocking, game.clash = weights.blocking, weights.clash
    for byte, code in piece_bytes.code.items():
        game.order[byte] = heuristic.order[unflagged(code)]
    heights = range(piece_bytes.piece_count + 1)
    game.unmet = weights.astray * bool(heuristic.aims.wishes)
    set_stakes(game, [(stake, weights.stake) for stake in heuristic.stakes])
    for zone in range(game.zone_count):
        pile, costs = game.piles[zone], [0] * (2 * DOWN)
        for byte, code in piece_bytes.code.items():
            costs[byte] = heuristic.piece_cost(zone, code, weights, blind=blind)
        pile.piece_costs = int_row(costs)
        pile.stack = pile.heaped = zone in heuristic.roles.tableau
        pile.height_costs = int_row(heuristic.height_cost(zone, n, weights) for n in heights)
        within = [n for n, zones in enumerate(groups) if zone in zones]
        pile.clash_count, pile.clashes = len(within), int_row(within)


def set_stakes(game: Game, weighed: Sequence[tuple[Stake, int]]) -> None:
    game.stake_count, game.stakes = len(weighed), row(Stake, [stake for stake, _ in weighed])
    for number, (_, weight) in enumerate(weighed):
        game.stakes[number].weight = weight


def _contacts(piece_bytes: PieceBytes, heuristic: Heuristic, weights: Weights) -> Int32s:
    costs = [0] * (2 * DOWN * DOWN)
    for byte, under in (*piece_bytes.code.items(), (NONE, None)) if heuristic.roles.tableau else ():
        costs[DOWN * byte : DOWN * byte + len(piece_bytes.codes)] = [
            heuristic.contact_cost(code, under, weights) for code in piece_bytes.codes
        ]
    table: Int32s = int_row(costs)
    return table


def _by_byte(piece_bytes: PieceBytes, cell: Callable[[int, int], int]) -> Bytes:
    cells = bytearray(DOWN * DOWN)
    for byte, code in enumerate(piece_bytes.codes):
        cells[DOWN * byte : DOWN * byte + len(piece_bytes.codes)] = [
            cell(unflagged(code), unflagged(other)) for other in piece_bytes.codes
        ]
    table: Bytes = byte_row(cells)
    return table
