"""Which game a line of the statistics is of. A game is known by its rules, not by its file."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from tablegame.engine.record import Record
from tablegame.hooks.registry import Registry
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.ruleset.fingerprint import fingerprint, with_same_rules
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook

Entry = dict[str, Any]


class Key(NamedTuple):
    """Games with one key are counted together."""

    rules: str
    from_position: bool


def identify(record: Record) -> Entry:
    """What an entry holds to tell its game by."""
    return _identity(record.book) | {"from_position": record.seed is None}


def key_of(entry: Entry) -> Key:
    return Key(entry["rules"], entry["from_position"])


def bundled_game(
    name: str, options: Mapping[str, Value], rules: str, registry: Registry
) -> Rulebook | None:
    """Today's bundled game of that name, if it has these rules."""
    path = bundled_rulesets().get(name)
    return with_same_rules(path, options, rules, registry) if path else None


@lru_cache(8)
def _identity(book: Rulebook) -> Entry:
    rules = fingerprint(book)
    return {
        "ruleset": book.id,
        "name": book.name,
        "options": dict(book.values),
        "changed": list(book.changed),
        "rules": rules,
        "bundled": bundled_game(book.id, book.values, rules, book.registry) is not None,
    }
