"""The unfinished games, as a chooser tells them apart."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tablegame.errors import SaveError, TablegameError
from tablegame.hooks.registry import Registry
from tablegame.play.deals.daily import deal_of_the_day
from tablegame.play.deals.seeds import deals_vary
from tablegame.play.words.statistics import clock
from tablegame.play.words.wording import option_words
from tablegame.store import saves
from tablegame.store.slots import saves_folder
from tablegame.text import counted, one_line


class Unfinished(NamedTuple):
    path: Path
    ruleset: str
    title: str
    summary: str
    facts: list[str]
    """Its options, its deal, and how far it has come."""
    played: float
    """When, in seconds since 1970."""


class Describer:
    """Opens only one save for each ruleset and set of options."""

    def __init__(self, registry: Registry) -> None:
        self._registry = registry
        self._known: dict[str, tuple[list[str], bool]] = {}

    def described(self, path: Path) -> Unfinished | None:
        """None for a save that has just gone."""
        with suppress(SaveError, OSError):
            data = saves.read_data(path)
            options, seeded = self._rules(path, data)
            seconds = data.get("notes", {}).get("seconds", 0)
            facts = [
                *options,
                *_deal(data, seeded=seeded),
                counted(len(data["moves"]), "move"),
                *([f"{clock(seconds)} played"] if 1 <= seconds < 1e9 else []),
                *[one_line(path.name)] * (path.parent != saves_folder()),
            ]
            title = one_line(str(data["ruleset"].get("name") or data["id"]))
            summary = str(data["ruleset"].get("summary") or "")
            return Unfinished(path, data["id"], title, summary, facts, path.stat().st_mtime)
        return None

    def _rules(self, path: Path, data: dict[str, Any]) -> tuple[list[str], bool]:
        """The options that were changed, and whether a seed makes any difference."""
        rules = repr((data["id"], data["options"]))
        if rules not in self._known:
            with suppress(TablegameError):
                referee = saves.load(path, self._registry).referee
                self._known[rules] = option_words(referee.book.changed), deals_vary(referee)
        return self._known.get(rules, ([], True))


def _deal(data: dict[str, Any], *, seeded: bool) -> list[str]:
    if data["seed"] is None:
        return ["a given board"]
    today = deal_of_the_day()
    if (data["id"], data["seed"]) == (today.path.stem, today.seed):
        return ["deal of the day"]
    return [f"seed {data['seed']}"] * seeded
