"""Gives older lines of the statistics the fingerprint of their rules."""

import json
from functools import lru_cache
from typing import Any

from tablegame.hooks.registry import Registry
from tablegame.ruleset.fingerprint import fingerprint_of
from tablegame.ruleset.rulebook import Rulebook
from tablegame.store.migrations.former_rules import (
    former_fingerprint,
    former_games,
    former_spellings,
)

Entry = dict[str, Any]


def links(entry: Entry, book: Rulebook, first_line: bytes) -> Entry:
    """What lets a new line claim the older lines of a designer's game, in an older log."""
    if entry["bundled"] or not first_line or b'"changed": [' in first_line:
        return {}
    return {"former_rules": _former_fingerprints(book)}


@lru_cache(8)
def _former_fingerprints(book: Rulebook) -> list[str]:
    return sorted({former_fingerprint(each.document) for each in former_spellings(book)})


def migrated(entries: list[Entry]) -> list[Entry]:
    """A line of 0.2.0 has a former fingerprint, and one of 0.1.0 has only names."""
    renamed = {old: each["rules"] for each in entries for old in each.get("former_rules", ())}
    entries = [_renamed(each, renamed) if "rules" in each else each for each in entries]
    heirs = {_names(each): each for each in entries[::-1] if "rules" in each}
    return [each if "rules" in each else each | _by_names(each, heirs) for each in entries]


def _renamed(entry: Entry, renamed: dict[str, str]) -> Entry:
    if "changed" in entry:
        return entry
    rules = entry["rules"]
    return entry | {"rules": renamed.get(rules) or _bundled(entry["ruleset"]).get(rules, rules)}


def _by_names(entry: Entry, heirs: dict[str, Entry]) -> Entry:
    """A designer's game joins the first with known rules that has its names and options."""
    names, options = _names(entry), entry["options"]
    if rules := _bundled(entry["ruleset"]).get(names):
        return {"rules": rules, "bundled": True, "from_position": False}
    fitting = (
        heir["rules"]
        for heir in reversed(heirs.values())
        if (heir["ruleset"], heir["name"]) == (entry["ruleset"], entry["name"])
        and options == {name: heir["options"].get(name) for name in options}
        # An option that the game has gained since must have its default.
        and all(name in options for name in heir["changed" if "changed" in heir else "options"])
    )
    return {"rules": next(fitting, names), "bundled": False, "from_position": False}


def _names(entry: Entry) -> str:
    return json.dumps([entry["ruleset"], entry["name"], entry["options"]], sort_keys=True)


@lru_cache(64)
def _bundled(name: str) -> dict[str, str]:
    """The fingerprints that a bundled game had, by its names and by its former fingerprints."""
    found, registry = {}, Registry()
    for _, options, document in (game for game in former_games() if game.id == name):
        names = _names({"ruleset": name, "name": document["name"], "options": options})
        found[names] = found[former_fingerprint(document)] = fingerprint_of(document, registry)
    return found
