"""The rulesets that the page may read: those installed, and the file given at start-up."""

import os
from contextlib import suppress
from pathlib import Path

from tablegame.authoring.scaffold import starting_text
from tablegame.errors import RulesetError, TablegameError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.ruleset.loading import Draft, read_draft
from tablegame.ruleset.read.decoding import read_text
from tablegame.ruleset.read.documents import Confined, ancestors
from tablegame.ruleset.read.nodes import Faults
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import unknown
from tablegame.web.editing.given_file import GivenFile
from tablegame.web.editing.reach import Reach
from tablegame.web.refusal import RefusalError

GIVEN = "."
"""The page's name for the given file. No installed ruleset can have it."""
BLANK = "..."
"""The page's name for a new game, which has no file."""


class Library:
    def __init__(
        self, registry: Registry, given: Path | None = None, *, installed: bool = True
    ) -> None:
        self.registry = registry
        self.paths = catalog.installed(registry) if installed else {}
        self.given = None
        if given:
            self.given = GivenFile(given)
            self.paths[GIVEN] = given
            if self.given.gone and _may_be_made(given):
                self.given.new, self.given.last_text = True, starting_text(given.stem)
            else:
                self.text(GIVEN)
        self._reach = Reach(
            each for path in self.paths.values() for each in (path, *ancestors(path, registry))
        )

    def installed_name(self, path: Path) -> str | None:
        names = (name for name, each in self.paths.items() if each == path and name != GIVEN)
        return next(names, None)

    def name_of(self, path: Path) -> str:
        if path == self.paths.get(GIVEN):
            return GIVEN
        return next(name for name, each in self.paths.items() if each == path)

    def name_for(self, book: Rulebook) -> str | None:
        """A save holds its own rules. Only if they are still a game's can its deal be shared."""
        for name in (name for name, path in self.paths.items() if path.stem == book.id):
            with suppress(TablegameError):
                if fingerprint(self.draft(name).build(book.values)) == fingerprint(book):
                    return name
        return None

    def path(self, name: str) -> Path:
        if name == GIVEN and not self.given:
            raise RefusalError(404, "No file was given. Start with `tablegame serve FILE`.")
        if name not in self.paths:
            raise RefusalError(404, unknown("game", name, self.paths))
        return self.paths[name]

    def text(self, name: str) -> str:
        if name == GIVEN and self.given:
            self.given.last_text = text = read_text(self.given.real, Faults(RulesetError))
            self.given.new = False
            return text
        return read_text(self.path(name), Faults(RulesetError))

    def confined(self, text: str) -> Confined:
        return Confined(text, self._reach.refusal)

    def draft(self, name: str) -> Draft:
        return read_draft(self.path(name), self.registry, self.confined(self.text(name)))


def _may_be_made(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml") and os.path.isdir(path.parent)  # noqa: PTH112
