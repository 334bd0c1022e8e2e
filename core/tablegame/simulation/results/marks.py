"""The `settings` of a CSV row: a digest of all that decides how its game goes."""

import hashlib
import json
from dataclasses import asdict
from typing import NamedTuple

from tablegame import extras
from tablegame.hooks.registry import Plugin, Registry
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation.workers.work import Planning, Simulating
from tablegame.store.migrations import in_former_words


class Marks(NamedTuple):
    """All that one line of a run takes for its own."""

    usual: str
    unpractised: str
    """Of rows added to a file whose games were played without practice."""
    versioned: str
    """Of such a file's own rows: tablegame 0.1.0 knew code only by its version."""


def marks(book: Rulebook, work: Simulating, seed: int) -> Marks:
    registry, run = Registry(), [asdict(work), seed]
    theirs = [plugin for plugin in map(registry.plugin, book.plugins) if plugin.code]
    # The planner has other searches on the Python engine, and so plays other games there.
    slow = isinstance(work, Planning) and not extras.installed("solve")
    rules = [book.id, book.changed, fingerprint(book), [plugin.code for plugin in theirs], slow]
    versioned = _versioned(book, theirs)
    return Marks(*map(_mark, ([rules, *run], [rules, *run, "unpractised"], [versioned, *run])))


def _versioned(book: Rulebook, theirs: list[Plugin]) -> list[str]:
    packages = {"tablegame": "0.1.0"} | {plugin.package: plugin.version for plugin in theirs}
    moves = {
        name: move | {"help": book.stale_help[name]}
        if move.get("help") == "" and name in book.stale_help
        else move
        for name, move in book.document["moves"].items()
    }
    document, versions = book.identity | {"moves": moves}, map(" ".join, packages.items())
    return [
        book.id,
        in_former_words(json.dumps(document)),
        json.dumps(book.recorded),
        ", ".join(versions),
    ]


def _mark(settings: object) -> str:
    """The letter keeps it text in a spreadsheet."""
    return "s" + hashlib.sha256(json.dumps(settings).encode()).hexdigest()[:10]
