"""The games that a player chooses from, for every front end: by family, by search, by habit."""

from collections.abc import Mapping
from pathlib import Path

from tablegame.hooks.registry import Registry
from tablegame.play.deals.daily import Daily, deal_of_the_day
from tablegame.play.deals.difficulty import LEVELS, difficulty_of
from tablegame.ruleset import bundled
from tablegame.ruleset.listing import Listing, bare, in_words, listings, telling_words
from tablegame.store import statistics

_MOST_RECENT = 4

Group = tuple[str, list[Listing]]
"""Some games under a heading."""


class Choices:
    def __init__(self, registry: Registry, paths: Mapping[str, Path] | None = None) -> None:
        self.games, self.problems = listings(registry, paths)

    def found(self, query: str = "") -> list[Group]:
        """By family, with the best match first. A level of difficulty may be among the words."""
        words = f" {' '.join(query.casefold().split())} "
        level = next((each for each in reversed(LEVELS) if f" {each} " in words), None)
        games = [game for game in self.games if game.matches(query)]
        if level:
            query = words.replace(f" {level} ", " ")
            games += [
                game
                for game in self.games
                if level_of(game) == level and game.matches(query) and game not in games
            ]
        families: dict[str, list[Listing]] = {}
        ways = [bare(each) for each in (query, in_words(" ".join(telling_words(query))))]
        for game in sorted(games, key=lambda game: min(_rank(game, way) for way in ways)):
            families.setdefault(game.family, []).append(game)
        return list(families.items())

    def recent(self) -> list[Listing]:
        """The last played first."""
        by_id = {(game.path.stem, bundled.holds(str(game.path))): game for game in self.games}
        return [by_id[each] for each in statistics.recent() if each in by_id][:_MOST_RECENT]

    def today(self) -> tuple[Listing, Daily] | None:
        deal = deal_of_the_day()
        return next(((game, deal) for game in self.games if game.path == deal.path), None)


def level_of(game: Listing) -> str:
    difficulty = difficulty_of(game.path)
    return difficulty.level if difficulty else ""


def _rank(game: Listing, wanted: str) -> tuple[bool | str, ...]:
    """In a family, the game that it is named after leads."""
    title, names = bare(game.title), [bare(each) for each in (game.title, *game.also_called)]
    named = any(wanted in name for name in names)
    fit = (title != wanted, wanted not in names, not title.startswith(wanted), not named)
    return *fit, game.family.casefold(), not title.startswith(bare(game.family)), title
