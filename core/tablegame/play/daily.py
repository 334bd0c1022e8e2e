"""The deal of the day. It goes by the date in UTC, so that everyone has the same at once."""

from datetime import UTC, date, datetime
from pathlib import Path
from typing import NamedTuple

from tablegame.ruleset import bundled


class Daily(NamedTuple):
    day: date
    path: Path
    seed: int


def deal_of_the_day(day: date | None = None) -> Daily:
    """The games of `daily.txt` take turns, and the seed is the date's digits."""
    day, folder = day or datetime.now(UTC).date(), bundled.folder("rulesets")
    names = (folder / "daily.txt").read_text("utf-8").split()
    return Daily(day, folder / f"{names[day.toordinal() % len(names)]}.yaml", int(f"{day:%Y%m%d}"))
