"""The `settings` of a CSV row: a digest of all that decides how its game goes."""

import hashlib
import json
from typing import NamedTuple

from tablegame import extras
from tablegame.hooks.registry import Plugin
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation.workers.work import Playing
from tablegame.store.migrations.former_rules import former_fingerprint, former_spellings


class Origin(NamedTuple):
    """What a mark tells of the games in its rows."""

    practised: bool = True
    """False in a file that version 0.1.0 began, whose players had no practice games."""
    format_1: bool = False
    """They were played as saves of format 1 read the rules."""


class Marks:
    """The digests that identify the rows of one variant and player."""

    def __init__(self, book: Rulebook, work: Playing, seed: int) -> None:
        self._book, self._run = book, [work.settings, seed]
        self._plugins: list[Plugin] = [p for p in map(book.registry.plugin, book.plugins) if p.code]
        # The planner has other searches on the Python engine, and so plays other games there.
        self._on_engine = work.player == "planner" and not extras.installed("solve")
        self.current = self._by_rules(fingerprint(book))
        self.to_write = {origin.practised: mark for mark, origin in self.current.items()}

    def former(self) -> dict[str, Origin]:
        """Those that earlier releases may have written. They take a while to work out."""
        packages = {"tablegame": "0.1.0"} | {each.package: each.version for each in self._plugins}
        versions, found = ", ".join(map(" ".join, packages.items())), {}
        for name, options, document in former_spellings(self._book):
            rules = [name, json.dumps(document), json.dumps(options), versions]
            found[_mark(rules, *self._run)] = Origin(practised=False, format_1=True)
            found |= self._by_rules(former_fingerprint(document))
        return found

    def _by_rules(self, digest: str) -> dict[str, Origin]:
        codes = [plugin.code for plugin in self._plugins]
        rules = [
            self._book.id,
            {**self._book.changed, **self._book.edits},
            digest,
            codes,
            self._on_engine,
        ]
        return {
            _mark(rules, *self._run): Origin(),
            _mark(rules, *self._run, "unpractised"): Origin(practised=False),
        }


def _mark(*settings: object) -> str:
    """The letter keeps it text in a spreadsheet."""
    return "s" + hashlib.sha256(json.dumps(settings).encode()).hexdigest()[:10]
