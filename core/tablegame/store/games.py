"""Which game a line of the statistics is of. A game is known by its rules, not by its file."""

import json
from contextlib import suppress
from functools import lru_cache
from typing import Any, NamedTuple

from tablegame.engine.record import Record
from tablegame.errors import RulesetError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.ruleset.loading import read_draft
from tablegame.ruleset.rulebook import Rulebook

Entry = dict[str, Any]


class Key(NamedTuple):
    """Games with one key are counted together."""

    rules: str
    from_position: bool


def marks(record: Record) -> Entry:
    """What an entry holds to tell its game by."""
    rules, bundled = _rules(record.book)
    named = {"ruleset": record.book.id, "name": record.book.name, "options": record.book.recorded}
    return named | {"rules": rules, "bundled": bundled, "from_position": record.seed is None}


def key_of(entry: Entry) -> Key:
    """A bundled game goes by its name and options, which outlast a new spelling of its rules."""
    options = json.dumps(entry["options"], sort_keys=True)
    rules = f"{entry['ruleset']} {options}" if entry["bundled"] else entry["rules"]
    return Key(rules, entry["from_position"])


def migrated(entries: list[Entry]) -> list[Entry]:
    """Older entries have only names. Each joins the first game with known rules that has those."""
    heirs = {_names(each): each for each in reversed(entries) if "rules" in each}
    return [each if "rules" in each else each | _guess(each, heirs) for each in entries]


def _guess(entry: Entry, heirs: dict[str, Entry]) -> Entry:
    names = _names(entry)
    bundled = _title(entry["ruleset"]) == entry["name"]
    rules = heirs[names]["rules"] if names in heirs else names
    return {"rules": rules, "bundled": bundled, "from_position": False}


def _names(entry: Entry) -> str:
    return json.dumps([entry["ruleset"], entry["name"], entry["options"]], sort_keys=True)


@lru_cache(64)
def _title(name: str) -> object:
    """Of the bundled game of that name, if there is one."""
    path = catalog.bundled_rulesets().get(name)
    return path and read_draft(path, Registry()).document["name"].value


@lru_cache(8)
def _rules(book: Rulebook) -> tuple[str, bool]:
    """With whether they are those of the bundled game of its name."""
    rules = fingerprint(book)
    if path := catalog.bundled_rulesets().get(book.id):
        with suppress(RulesetError):
            draft = read_draft(path, Registry())
            bundled = draft.build(draft.settings(book.values))
            return rules, (fingerprint(bundled), bundled.recorded) == (rules, book.recorded)
    return rules, False
