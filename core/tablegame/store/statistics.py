"""A player's results, as a log with one JSON line for each change in a game's standing.

Lines are only ever appended, so games that are open at once can't undo each other's entries, and
the cost of one does not grow with the number of games played.
"""

import json
import math
import os
import secrets
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tablegame.engine.record import Record
from tablegame.errors import SaveError
from tablegame.hooks.registry import Registry
from tablegame.ruleset.read.options import Value
from tablegame.store import files, games
from tablegame.store.games import Entry, Key
from tablegame.store.migrations.entries import links, migrated
from tablegame.text import cause_of

FORMAT = 1
_RECENT_BYTES = 1 << 16
_TYPES: dict[str, Any] = {
    **{"game": str, "ruleset": str, "name": str, "options": dict, "status": str},
    **{"score": int, "seconds": int | float, "undo": bool, "hints": bool},
}
_IDENTITY = {"rules": str, "bundled": bool, "from_position": bool}
"""An entry has all of these or, if it is from before games were known by their rules, none."""
_LISTS = ("changed", "former_rules")
_OPTIONAL = {"solver": bool, **dict.fromkeys(_LISTS, list)}


@dataclass
class Bests:
    won: int = 0
    best_score: int | None = None
    best_seconds: float | None = None

    def add(self, entry: Entry) -> None:
        self.won += 1
        if entry["from_position"]:
            return  # It may have been one move from the end.
        self.best_score = _better(self.best_score, entry)
        if self.best_seconds is None or entry["seconds"] < self.best_seconds:
            self.best_seconds = entry["seconds"]


@dataclass
class Tally:
    """The results for one set of rules: in whole deals, or from positions that were given."""

    key: Key
    ruleset: str
    name: str
    options: dict[str, Value]
    bundled: bool
    played: int = 0
    finished: int = 0
    lost: int = 0
    won_by_solver: int = 0
    streak: int = 0
    best_streak: int = 0
    with_undo: int = 0
    with_hints: int = 0
    wins: Bests = field(default_factory=Bests)
    unaided: Bests = field(default_factory=Bests)
    """The wins with neither undo nor hints."""
    best_final_score: int | None = None
    """Where the score is in points: the best of all games that have ended, won or not."""
    varied: frozenset[str] = frozenset()
    """The options in which the ruleset's other tallies differ from this one."""
    edition: int = 0
    """Counts from 1 among the rules that share a name and options, the bundled ones aside."""


def log_file() -> Path:
    return files.home() / "statistics.jsonl"


def note(record: Record) -> None:
    """Log how a game stands, or raise SaveError."""
    book, notes = record.book, record.notes
    entry = {
        **{"format": FORMAT, "game": notes.game, **games.identify(record)},
        **{"status": record.standing.status},
        **{"score": record.position.score, "seconds": round(notes.seconds, 1)},
        **{"undo": notes.undo, "hints": notes.hints, "solver": notes.solver},
    }
    if book.score.in_points:
        entry["better"] = "higher" if book.score.higher else "lower"
    path = log_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with files.locked(path.parent), path.open("ab+") as log:
            log.seek(0)
            entry |= links(entry, book, log.readline(_RECENT_BYTES))
            log.seek(max(0, log.seek(0, os.SEEK_END) - 1))
            # A line that a crash cut short must not swallow this one.
            start = b"" if log.read(1) in (b"", b"\n") else b"\n"
            log.write(start + json.dumps(entry).encode() + b"\n")
    except (OSError, ValueError) as error:
        raise SaveError(f"The game can't keep statistics: {cause_of(error)}, at {path}.") from None


def clear() -> None:
    """Start again from nothing. The old log is kept, for `restore`."""
    path = log_file()
    try:
        with files.locked(path.parent):
            if path.exists() and (old := path.read_bytes()):
                folder = files.writable(files.removed_folder())
                files.replace(folder / f"statistics-{time.time_ns()}.jsonl", old)
                files.replace(path, b"")
    except (OSError, ValueError) as error:
        raise SaveError(f"{path}: can't clear the statistics: {cause_of(error)}.") from None


def restore() -> None:
    """Take back the last `clear`. The games that were played since still count."""
    path = log_file()
    try:
        with files.locked(path.parent):
            kept = max(files.removed_folder().glob("statistics-*.jsonl"), default=None)
            if kept is None:
                raise SaveError("No statistics have been cleared, so there are none to restore.")
            since = path.read_bytes() if path.exists() else b""
            files.replace(path, kept.read_bytes().rstrip(b"\n") + b"\n" + since)
            kept.unlink()
    except (OSError, ValueError) as error:
        raise SaveError(f"{path}: can't restore the statistics: {cause_of(error)}.") from None


def key_for(record: Record) -> Key:
    return games.key_of(games.identify(record))


def recent() -> list[tuple[str, bool]]:
    """The rulesets played lately, the last first, and if each is bundled. Reads only the end."""
    try:
        with log_file().open("rb") as log:
            log.seek(max(0, log.seek(0, os.SEEK_END) - _RECENT_BYTES))
            entries = map(_entry, reversed(log.read().splitlines()))
    except (OSError, ValueError):
        return []
    known = migrated([each for each in entries if each and each["format"] == FORMAT])
    return list(dict.fromkeys((each["ruleset"], each["bundled"]) for each in known))


def tallies() -> tuple[list[Tally], str]:
    """The results, and any news about the file."""
    entries, news = _read()
    latest: dict[str, Entry] = {}
    for entry in migrated(entries):
        # Taking a win back does not undo it.
        if latest.get(entry["game"], {}).get("status") != "won":
            latest[entry["game"]] = entry
    groups: dict[Key, list[Entry]] = {}
    for entry in latest.values():
        groups.setdefault(games.key_of(entry), []).append(entry)
    found, registry = [_tally(*group) for group in groups.items()], Registry()
    for tally in found:
        # Only where namesakes must be told apart, since it takes building the game.
        if tally.bundled and sum(other.name == tally.name for other in found) > 1:
            _compare_with_today(tally, registry)
    found.sort(key=lambda t: (t.ruleset, not t.bundled, json.dumps(t.options, sort_keys=True)))
    for tally in found:
        _tell_apart(tally, found)
    return found, news


def _compare_with_today(tally: Tally, registry: Registry) -> None:
    """A bundled game may have gained options, or other rules, since it was last played."""
    book = games.bundled_game(tally.ruleset, tally.options, tally.key.rules, registry)
    tally.bundled, tally.options = bool(book), dict(book.values) if book else tally.options


def _tell_apart(tally: Tally, found: list[Tally]) -> None:
    kin = [other for other in found if other.name == tally.name]
    tally.varied = frozenset(
        name
        for name, value in tally.options.items()
        if any(other.options.get(name, value) != value for other in kin)
    )
    alike = [other for other in kin if other.options == tally.options or other.bundled]
    if not tally.bundled and any(other.key.rules != tally.key.rules for other in alike):
        editions = list(dict.fromkeys(other.key.rules for other in alike if not other.bundled))
        tally.edition = 1 + editions.index(tally.key.rules)


def _tally(key: Key, played: list[Entry]) -> Tally:
    last = played[-1]
    # A designer's unchanged copy does not rename a bundled game.
    named = next((entry for entry in reversed(played) if entry["bundled"]), last)
    tally = Tally(
        key, named["ruleset"], named["name"], named["options"], named["bundled"], len(played)
    )
    for entry in played:
        status = entry["status"]
        tally.finished += status == "finished"
        tally.lost += status == "lost"
        tally.with_undo += entry["undo"]
        tally.with_hints += entry["hints"]
        if (
            "better" in entry
            and status != "playing"
            and not (entry.get("solver") or key.from_position)
        ):
            tally.best_final_score = _better(tally.best_final_score, entry)
        if status == "won" and entry.get("solver"):
            tally.won_by_solver += 1
            tally.streak = 0
        elif status == "won":
            tally.wins.add(entry)
            if not (entry["undo"] or entry["hints"]):
                tally.unaided.add(entry)
            tally.streak += 1
            tally.best_streak = max(tally.best_streak, tally.streak)
        elif status != "playing" or entry is not last:
            # Walking away from a bad deal ends a streak too.
            tally.streak = 0
    return tally


def _better(best: int | None, entry: Entry) -> int:
    score: int = entry["score"]
    choose = max if entry.get("better") == "higher" else min
    return score if best is None else choose(best, score)


def _read() -> tuple[list[Entry], str]:
    path = log_file()
    try:
        path.stat()  # With no log, make no lock file either.
        with files.locked(path.parent):
            lines = [line for line in path.read_bytes().splitlines() if line.strip()]
            sound = [(line, entry) for line in lines if (entry := _entry(line))]
            news = _set_aside(path, [line for line, _ in sound]) if len(sound) < len(lines) else ""
    except FileNotFoundError:
        return [], ""
    except (OSError, ValueError) as error:
        return [], f"{path}: can't read the statistics: {cause_of(error)}."
    known = [entry for _, entry in sound if entry["format"] == FORMAT]
    if len(known) < len(sound):
        news += f" {path}: some games are from a newer tablegame. Upgrade to count them."
    return known, news.strip()


def _entry(line: bytes) -> Entry | None:
    try:
        entry = json.loads(line)
    except (ValueError, RecursionError):
        return None
    if not isinstance(entry, dict) or not isinstance(entry.get("format"), int):
        return None
    types = _TYPES | {key: kind for key, kind in _OPTIONAL.items() if key in entry}
    types |= _IDENTITY if entry.keys() & {"rules", "former_rules"} else {}
    sound = entry["format"] > FORMAT or (
        all(isinstance(entry.get(key), kind) for key, kind in types.items())
        and all(isinstance(name, str) for key in _LISTS for name in entry.get(key, ()))
        and 0 <= entry["seconds"] < math.inf
    )
    return entry if sound else None


def _set_aside(path: Path, sound: list[bytes]) -> str:
    stamp = f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"
    aside = path.with_name(f"statistics-damaged-{stamp}.jsonl")
    files.replace(aside, path.read_bytes())
    files.replace(path, b"".join(line + b"\n" for line in sound))
    return f"The statistics were damaged, and are set aside in {aside}. Sound entries still count."
