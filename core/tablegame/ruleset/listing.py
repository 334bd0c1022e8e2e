"""Describes the installed rulesets, without the cost of building each one."""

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
        return all(any(bare(word) in each for each in known) for word in query.split())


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
