"""Whether a game's seed is worth a player's attention."""

from functools import lru_cache

from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError

_TRIED = 32
"""A game with two equally likely deals passes for fixed about once in two billion."""


@lru_cache(8)
def deals_vary(referee: Referee) -> bool:
    """By trial, since a plugin may do the shuffling."""
    try:
        first = referee.deal(0)
        return any(referee.deal(seed) != first for seed in range(1, _TRIED))
    except TablegameError:
        return True


def shown_seed(record: Record) -> int | None:
    return record.seed if record.seed is not None and deals_vary(record.referee) else None
