"""The random and greedy players, on the Python engine. The kernels make the same choices."""

from collections.abc import Callable, Hashable, Iterable, Set

from tablegame.engine.deal.shuffle import SplitMix64
from tablegame.engine.referee import Referee
from tablegame.solver.heuristics.heuristic import Estimate
from tablegame.solver.native.structs.players import LAST_RESORT, PATIENCE
from tablegame.solver.native.tables.foresight import Foresight
from tablegame.solver.results import Playout
from tablegame.table.position import OWN, Move, Position

CHOICES = 0x5DEECE66D1CE4E5B
"""Mixed into a seed, so that a player's choices do not echo the shuffle."""


def play_random(
    referee: Referee, position: Position, seed: int, max_moves: int, line: list[str]
) -> Playout:
    dice, length = SplitMix64(seed ^ CHOICES), 0
    while (standing := referee.standing(position)).legal and length < max_moves:
        moves = list(standing.legal.values())
        position = referee.after(position, _chosen(moves, dice, line))
        length += 1
    return Playout.of(standing.status, position.score, length)


def play_greedy(
    referee: Referee,
    estimate: Estimate,
    position: Position,
    seed: int,
    max_moves: int,
    last_resorts: Set[int],
    line: list[str],
    out_of_time: Callable[[], bool] = lambda: False,
) -> Playout:
    dice, length = SplitMix64(seed ^ CHOICES), 0
    lowest, foresight = estimate(position), Foresight(referee)
    recent: list[Hashable] = []
    while (standing := referee.standing(position)).legal and length < max_moves:
        if len(recent) == PATIENCE or out_of_time():
            break
        recent.append(_mark(position))
        legal = standing.legal.values()
        moves = favourites(foresight, estimate, position, legal, recent, last_resorts)
        if not moves:
            break
        position = referee.after(position, _chosen(moves, dice, line))
        length += 1
        if (cost := estimate(position)) < lowest:
            lowest, recent = cost, []
    return Playout.of(standing.status, position.score, length, lowest)


def _chosen(moves: list[Move], dice: SplitMix64, line: list[str]) -> Move:
    move = moves[dice.below(len(moves))]
    line.append(move.text)
    return move


def _mark(position: Position) -> Hashable:
    return position.piles, position.counters[OWN:]


def favourites(
    foresight: Foresight,
    estimate: Estimate,
    position: Position,
    moves: Iterable[Move],
    recent: list[Hashable],
    last_resorts: Set[int] = frozenset(),
) -> list[Move]:
    """The moves that cost least. None is followed as far as showing a face-down piece."""
    costs = {}
    for move in moves:
        after = foresight.after(position, move)
        toll = foresight.toll(move) + LAST_RESORT * (move.kind in last_resorts)
        if after is None:
            costs[move] = estimate(position) + toll
        elif _mark(after) not in recent:
            costs[move] = estimate(after) + toll
    least = min(costs.values(), default=0)
    return [move for move, cost in costs.items() if cost == least]
