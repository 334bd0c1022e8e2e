"""Tells games apart by their rules, whatever their files are called and however they look."""

import hashlib
import json
from typing import Any

from tablegame.ruleset.rulebook import Rulebook

_ASIDE = frozenset(
    {"format", "options", "set", "name", "summary", "about", "family", "also_called", "goal"}
    | {"guide", "layout", "winnable"}
)
"""The options are among these because the rest already is as they make it."""
_LOOKS = {"pieces": ("face",), "zones": ("show",), "counters": ("show", "name")}
_WORDS = ("help", "says")


def fingerprint(book: Rulebook) -> str:
    rules = {key: value for key, value in book.document.items() if key not in _ASIDE}
    for key in _LOOKS.keys() & rules.keys():
        rules[key] = {name: _without(each, _LOOKS[key]) for name, each in rules[key].items()}
    rules["score"] = _without(rules.get("score", {}), ("name",))
    # Only the top is sorted: the order of the pieces, zones and moves is part of the rules.
    text = json.dumps(sorted((key, _unworded(value)) for key, value in rules.items()))
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _without(value: Any, keys: tuple[str, ...]) -> Any:
    return {k: v for k, v in value.items() if k not in keys} if isinstance(value, dict) else value


def _unworded(value: Any) -> Any:
    if isinstance(value, dict):
        worded = (key for key in _WORDS if isinstance(value.get(key), str))
        return {k: _unworded(v) for k, v in _without(value, tuple(worded)).items()}
    return list(map(_unworded, value)) if isinstance(value, list) else value
