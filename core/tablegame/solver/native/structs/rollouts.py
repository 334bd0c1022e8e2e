"""The memory that the rollouts work in."""

from typing import Annotated

from tablegame.solver.native.structs.fields import Int32s, Int64s, Row, Struct, struct
from tablegame.solver.native.structs.layout import MOVES
from tablegame.solver.native.structs.search import MoveList

NESTING, POLICY_BITS, LONGEST_ROLLOUT, ROLLOUT_CHOICES = 3, 13, 512, 1 << 14
"""Levels of rollouts, and the most that fit: codes of moves, moves made, and moves on offer."""
NUDGE, LEANING = 256, 2048
"""A policy's weight that makes a move e times as likely, and the most that one can lead by."""


@struct
class Rollout(Struct):
    """One game, with the codes of the moves that were on offer at each turn."""

    cost: int
    status: int
    length: int
    moves: Annotated[Int64s, LONGEST_ROLLOUT]
    chosen: Annotated[Int32s, LONGEST_ROLLOUT]
    starts: Annotated[Int32s, LONGEST_ROLLOUT + 1]
    codes: Annotated[Int32s, ROLLOUT_CHOICES]


@struct
class Policy(Struct):
    weights: Annotated[Int32s, 1 << POLICY_BITS]


@struct
class Level(Struct):
    round: int
    policy: Policy
    best: Rollout


@struct
class Rollouts(Struct):
    dice: int
    guide: MoveList
    """A line for the next game to follow."""
    states: int
    levels: Annotated[Row[Level], NESTING]
    latest: Rollout
    best: Rollout
    odds_behind: Annotated[Int32s, LEANING]
    """By how far a move's weight is behind the highest."""
    odds: Annotated[Int32s, MOVES]
