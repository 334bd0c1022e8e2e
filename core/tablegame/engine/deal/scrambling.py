"""Scrambles a deal by random moves, as a sliding puzzle is. This may never change."""

from collections.abc import Callable, Sequence

from tablegame.engine.deal.shuffle import SplitMix64
from tablegame.engine.moves.movers import Mover
from tablegame.table.position import Move, Position

_SALT = 0xA0761D6478BD642F


def scrambled(
    dealt: Position,
    moves: int,
    seed: int,
    movers: Sequence[Mover],
    after: Callable[[Position, Move], Position],
) -> Position:
    """It takes no notice of how a game ends, avoids going straight back, and counts nothing."""
    dice, before, position = SplitMix64(seed ^ _SALT), dealt, dealt
    for _ in range(moves):
        legal = [move for mover in movers for move in mover.moves(position)]
        while legal:
            reached = after(position, legal.pop(dice.below(len(legal))))
            if reached.piles != before.piles or not legal:
                before, position = position, reached
                break
        else:
            break
    return position._replace(counters=dealt.counters)
