"""The `settings` of a CSV row: a digest of all that decides how its game goes."""

import hashlib
import json
from dataclasses import asdict
from typing import NamedTuple

from tablegame import extras
from tablegame.hooks.registry import Registry
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.ruleset.rulebook import Rulebook
from tablegame.simulation.work import Planning, Simulating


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
    packages = {"tablegame": "0.1.0"} | {plugin.package: plugin.version for plugin in theirs}
    versions = ", ".join(map(" ".join, packages.items()))
    versioned = [book.id, json.dumps(book.identity), json.dumps(book.recorded), versions]
    return Marks(
        _mark([rules, *run]), _mark([rules, *run, "unpractised"]), _mark([versioned, *run])
    )


def _mark(settings: object) -> str:
    """The letter keeps it text in a spreadsheet."""
    return "s" + hashlib.sha256(json.dumps(settings).encode()).hexdigest()[:10]
