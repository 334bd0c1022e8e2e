"""The deal of the day. It goes by the date in UTC, so that everyone has the same at once."""

import json
from datetime import UTC, date, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tablegame.engine.referee import Referee
from tablegame.play.advice import Notify
from tablegame.play.deals.seeds import deals_vary
from tablegame.ruleset import bundled
from tablegame.ruleset.fingerprint import fingerprint, with_same_rules

PASSED_OVER = Path(__file__).with_name("daily-passed-over.json")
"""For each date whose own seed the solver did not win: how many seeds it passed over."""
FIRST_DAY, ROUNDS = date(2026, 1, 1), 286
"""So many rounds of the games were solved, some ten years. Then they come again."""
NEXT_SEED = 100_000_000
"""Added to a date's seed, this gives one that is no other date's."""


class Daily(NamedTuple):
    day: date
    path: Path
    seed: int


def deal_of_the_day(day: date | None = None) -> Daily:
    """The games of `daily.txt` take turns. Each deal can be won."""
    day, games = day or datetime.now(UTC).date(), daily_games()
    solved = FIRST_DAY + timedelta((day - FIRST_DAY).days % (ROUNDS * len(games)))
    seed = seed_of(solved) + NEXT_SEED * _passed_over().get(str(solved), 0)
    return Daily(day, games[day.toordinal() % len(games)], seed)


def daily_seed(referee: Referee, today: Daily, notify: Notify) -> int:
    """The day's seed for any game: the first that the solver wins with a set amount of work."""
    from tablegame.solver.winnable import agreed_seed

    if with_same_rules(today.path, {}, fingerprint(referee.book), referee.book.registry):
        return today.seed
    first = seed_of(today.day)
    return agreed_seed(referee, first, NEXT_SEED, notify) if deals_vary(referee) else first


def seed_of(day: date) -> int:
    return int(f"{day:%Y%m%d}")


def daily_games() -> list[Path]:
    folder = bundled.folder("rulesets")
    return [folder / f"{name}.yaml" for name in (folder / "daily.txt").read_text("utf-8").split()]


@cache
def _passed_over() -> dict[str, int]:
    counts: dict[str, int] = json.loads(PASSED_OVER.read_bytes())
    return counts
