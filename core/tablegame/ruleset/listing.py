"""Describes the installed rulesets, without the cost of building each one."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tablegame.errors import RulesetError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.ruleset.loading import read_draft
from tablegame.ruleset.read.options import Option
from tablegame.text import one_line

_ANY_GAME = ("solitaire", "patience", "card", "game", "games")
_UNITS = (
    *("", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


class Listing(NamedTuple):
    name: str
    title: str
    summary: str
    path: Path
    options: Mapping[str, Option]
    family: str
    also_called: tuple[str, ...]

    def matches(self, query: str) -> bool:
        """Whether each word is in one of its names or its family, whatever the punctuation."""
        known = [bare(each) for each in (self.name, self.title, self.family, *self.also_called)]
        known += [bare(in_words(each)) for each in (self.title, *self.also_called)]
        return all(
            any(bare(way) in each for way in (word, in_words(word)) for each in known)
            for word in telling_words(query)
        )


def telling_words(query: str) -> list[str]:
    """Without the words that any game's name may be given, unless there are no others."""
    words = query.casefold().split()
    telling = [word for word in words if word not in (*_ANY_GAME, "the")]
    # The last word may still be being typed.
    if telling[1:] and any(each.startswith(telling[-1]) for each in _ANY_GAME):
        telling.pop()
    return telling or words


def in_words(text: str) -> str:
    """With the numbers below 100 written out."""

    def written(found: re.Match[str]) -> str:
        number = int(found[0])
        if number < len(_UNITS):
            return _UNITS[number]
        return f"{_TENS[number // 10 - 2]} {_UNITS[number % 10]}".strip()

    return re.sub(r"\b[1-9][0-9]?\b", written, text)


def bare(text: str) -> str:
    """Without case, spaces and punctuation."""
    return "".join(filter(str.isalnum, text.casefold()))


def listings(
    registry: Registry, paths: Mapping[str, Path] | None = None
) -> tuple[list[Listing], list[str]]:
    """These rulesets or the installed ones, and what kept any others off the list."""
    found, problems = [], []
    for name, path in (paths or catalog.installed(registry)).items():
        try:
            draft = read_draft(path, registry)
        except RulesetError as error:
            problems.append(str(error))
            continue
        texts = (draft.document[key].value for key in ("name", "summary", "family"))
        title, summary, family = (one_line(text) if isinstance(text, str) else "" for text in texts)
        with suppress(RulesetError):
            if draft.is_outdated("summary", draft.switched({}, draft.faults.copy()), {}):
                summary = ""
        others = tuple(one_line(str(each.data())) for each in draft.document["also_called"].entries)
        found.append(
            Listing(name, title or name, summary, path, draft.options, family or "Other", others)
        )
    if failures := registry.failures():
        problems.append(failures.strip())
    return found, problems
