"""Tells games apart by their rules, whatever their files are called and however they look.

Statistics, CSV files, tuned styles and known seeds are stored under a fingerprint. So a new key of
the language that only words or shows something must be listed here; `tests/released` checks that.
"""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from tablegame.errors import RulesetError
from tablegame.hooks.inputs import INPUTS_BY_SORT
from tablegame.hooks.registry import Registry
from tablegame.ruleset.loading import read_draft
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook

_NOT_RULES = frozenset(
    {"format", "name", "summary", "about", "family", "also_called", "goal", "guide", "layout"}
    | {"display"}
    # The document already is as the options make it, and names the plugin of each function.
    | {"options", "set", "plugins", "winnable", "examples"}
)
_LOOKS = {
    "pieces": ("face", "name", "text", "color", "symbol"),
    "zones": ("name", "show"),
    "moves": ("name",),
    "counters": ("name", "show"),
    "score": ("name",),
}
_WORDS = ("help", "says")
"""These may stand at any depth."""
_DEFAULTS: dict[str, dict[str, object]] = {
    "": {"shuffle": "standard", "scramble": 0, "counters": {}, "score": {}}
    | {key: [] for key in ("automatic", "start", "finish", "lose")},
    "pieces": {"copies": 1, "wild": 0},
    "zones": {"ordered": True, "face": "up"},
    "moves": {"count": 1, "rules": [], "first": [], "also": []}
    | dict.fromkeys(("whole", "under", "may_turn", "keeps_other", "even_if_idle"), False)
    | {"with_cover": False},
    "counters": {"start": 0},
}
"""A value that means the same as leaving its key out, by section."""


def fingerprint(book: Rulebook) -> str:
    return fingerprint_of(book.document, book.registry)


def fingerprint_of(document: Mapping[str, Any], registry: Registry) -> str:
    """Of a resolved ruleset. An option that spells out what went without saying leaves it alone."""
    rules = {key: value for key, value in document.items() if key not in _NOT_RULES}
    for section in _LOOKS.keys() & rules.keys() - {"score"}:
        rules[section] = {name: _trimmed(each, section) for name, each in rules[section].items()}
    rules["score"] = _trimmed(rules.get("score", {}), "score")
    # Only the top is sorted: the order of the pieces, zones and moves is part of the rules.
    pairs = sorted((key, _normal(value, registry)) for key, value in _trimmed(rules, "").items())
    return hashlib.sha256(json.dumps(pairs).encode()).hexdigest()[:16]


def with_same_rules(
    path: Path, values: Mapping[str, Value], rules: str, registry: Registry
) -> Rulebook | None:
    """The game of a file with these options, if `rules` is its fingerprint."""
    with suppress(RulesetError):
        draft = read_draft(path, registry)
        book = draft.build(draft.settings(values))
        return book if fingerprint(book) == rules else None
    return None


def _trimmed(entry: Any, section: str) -> Any:
    if not isinstance(entry, dict):
        return entry
    looks, defaults = _LOOKS.get(section, ()), _DEFAULTS.get(section, {})
    if section == "moves":
        defaults = defaults | {"recycle": "redeals" in entry}
    return {k: v for k, v in entry.items() if k not in looks and v != defaults.get(k, ...)}


def _normal(value: Any, registry: Registry) -> Any:
    """Without words, parameters at their defaults, and brackets round a lone item."""
    if isinstance(value, list):
        items = [_normal(item, registry) for item in value]
        return items[0] if len(items) == 1 and not isinstance(items[0], list) else items
    if not isinstance(value, dict):
        return value
    return {
        key: _normal(_without_defaults(key, each, registry), registry)
        for key, each in value.items()
        if not (key in _WORDS and isinstance(each, str))
    }


def _without_defaults(key: str, given: Any, registry: Registry) -> Any:
    """Only a plugin's function has a colon in its key."""
    sorts = INPUTS_BY_SORT if ":" in key and isinstance(given, dict) else ()
    parts = [part for sort in sorts for part in registry.providers(sort, key, ())]
    if len(parts) != 1:
        return given
    usual = {name: each.default for name, each in parts[0].parameters.items() if not each.required}
    return {name: value for name, value in given.items() if value != usual.get(name, ...)}
