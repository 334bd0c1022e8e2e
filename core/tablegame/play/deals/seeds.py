"""The seed of a player's deal: as it is typed, and whether it is worth showing."""

from collections.abc import Mapping
from functools import lru_cache

from tablegame.engine.deal.seeds import SHUFFLE, read_seed
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook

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


def typed_seed(
    text: str, rules: Draft | Rulebook | None, settings: Mapping[str, Value]
) -> tuple[int, dict[str, Value]]:
    """With the settings, to which a seed such as ms617 adds its shuffle."""
    try:
        return read_seed(text, rules, settings)
    except TablegameError as error:
        raise TablegameError(str(error)[:1].upper() + str(error)[1:]) from None


def seed_within(text: str, book: Rulebook | None) -> int:
    """For another deal of a game whose options stay as they are."""
    seed, needed = typed_seed(text, book, {})
    if book and needed and needed[SHUFFLE] != book.values[SHUFFLE]:
        raise TablegameError(
            f"That seed needs {SHUFFLE}={needed[SHUFFLE]}, and this game has "
            f"{book.values[SHUFFLE]}. Start the game anew with that seed."
        )
    return seed
