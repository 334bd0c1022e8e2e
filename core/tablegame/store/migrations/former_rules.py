"""How earlier releases knew a game: by digests of its resolved ruleset, words and all.

The bundled games have gained words and options since, so their resolved rulesets of that time are
kept, frozen, in `former-rulesets.json.gz`.
"""

import gzip
import hashlib
import json
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.ruleset.fingerprint import fingerprint, fingerprint_of, with_same_rules
from tablegame.ruleset.rulebook import Rulebook

Document = Mapping[str, Any]

_UNDIGESTED = ("family", "also_called", "goal", "guide", "winnable", "display", "examples")
_MOST_PARENTS = 6


class Former(NamedTuple):
    """A game as it was digested. That left out each option marked `later` that had its default."""

    id: str
    options: dict[str, Any]
    document: Document


@cache
def former_games() -> list[Former]:
    packed = Path(__file__).with_name("former-rulesets.json.gz").read_bytes()
    return [Former(**game) for game in json.loads(gzip.decompress(packed))]


def former_fingerprint(document: Document) -> str:
    """As version 0.2.0 made it."""
    aside = {*_UNDIGESTED, "format", "options", "set", "name", "summary", "about", "layout"}
    rules = {key: value for key, value in document.items() if key not in aside}
    looks = {"pieces": {"face"}, "zones": {"show"}, "counters": {"show", "name"}}
    for key in looks.keys() & rules.keys():
        rules[key] = {name: _without(each, looks[key]) for name, each in rules[key].items()}
    rules["score"] = _without(rules.get("score", {}), {"name"})
    return _digest(sorted((key, _unworded(value)) for key, value in rules.items()))[:16]


def adopt_style(book: Rulebook, path: Path) -> None:
    """Move a style that an earlier `tune` kept for these rules to `path`."""
    if path.exists() or not any(path.parent.glob(f"{'[0-9a-f]' * 20}.json")):
        return
    for _, options, document in former_spellings(book):
        form = _without(document, {"name", "summary", "about", "layout"})
        if (old := path.with_name(f"{_digest([form, options])[:20]}.json")).exists():
            old.replace(path)
            return


def former_spellings(book: Rulebook) -> Iterator[Former]:
    """Guesses at how a game was resolved then. All have its rules, so a wrong one does no harm."""
    mine, rules = _without(book.document, {*_UNDIGESTED}), fingerprint(book)
    yield from _with_options(book, mine, set(), set())
    for then in _likely_parents(book):
        path, kept = bundled_rulesets().get(then.id), fingerprint_of(then.document, book.registry)
        if now := path and with_same_rules(path, then.options, kept, book.registry):
            document = _reverted(mine, _without(now.document, {*_UNDIGESTED}), then.document)
            declared = then.document["options"]
            later = {name for name in now.options if "later" in declared.get(name, ["later"])}
            if fingerprint_of(document, book.registry) == rules:
                yield from _with_options(book, document, {*now.options}, later)


def _likely_parents(book: Rulebook) -> list[Former]:
    """The bundled games that a game may be, or extend."""

    def likeness(game: Former) -> tuple[bool, int]:
        shared = sum(
            1 + (entry == book.document[section][name])
            for section in ("pieces", "zones", "moves")
            for name, entry in game.document[section].items()
            if name in book.document.get(section, ())
        )
        return game.id == book.id, shared + len(game.options.items() & book.values.items())

    fitting = [
        game
        for game in former_games()
        if all(book.values.get(name, value) == value for name, value in game.options.items())
    ]
    return sorted(fitting, key=likeness, reverse=True)[:_MOST_PARENTS]


def _reverted(mine: Any, now: Any, then: Any) -> Any:
    """What `mine` inherits from a parent as it is `now`, put back as it was `then`."""
    # A variant that changes a move blanks the parent's `help` for it, and once did not.
    if mine in (now, ""):
        return then
    if all(isinstance(each, dict) for each in (mine, now, then)):
        return {
            key: _reverted(value, now.get(key), then[key]) if key in then else value
            for key, value in mine.items()
            if key in then or key not in now or value not in (now[key], "")
        }
    if all(isinstance(each, list) for each in (mine, now, then)) and len(now) == len(then):
        return [then[now.index(item)] if item in now else item for item in mine]
    return mine


def _with_options(
    book: Rulebook, document: Document, inherited: set[str], later: set[str]
) -> Iterator[Former]:
    """Any run of the game's own options may have been marked `later`, or added since."""
    own = [name for name in book.options if name not in inherited]
    for run in [[], *(own[a:b] for a, b in combinations(range(len(own) + 1), 2))]:
        marked = {*later, *run}
        values = {n: v for n, v in book.values.items() if n not in marked or n in book.changed}
        declared = {**book.document["options"], **document["options"]}
        options = {n: _as_later(declared[n]) if n in marked else declared[n] for n in values}
        yield Former(book.id, values, {**document, "options": options})


def _as_later(option: Document) -> Document:
    return {"default": None, "help": None, "later": True, **option}


def _without(value: Any, keys: set[str]) -> Any:
    return {k: v for k, v in value.items() if k not in keys} if isinstance(value, dict) else value


def _unworded(value: Any) -> Any:
    if isinstance(value, dict):
        words = {key for key in ("help", "says") if isinstance(value.get(key), str)}
        return {k: _unworded(v) for k, v in _without(value, words).items()}
    return list(map(_unworded, value)) if isinstance(value, list) else value


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()
