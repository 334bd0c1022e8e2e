"""The save format: a game as versioned JSON."""

import json
from pathlib import Path
from typing import Any

from tablegame.engine.record import Notes, Record
from tablegame.engine.referee import Referee
from tablegame.errors import FileError, MoveError, Place, SaveError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import bundled, limits
from tablegame.ruleset.checks.schema import errors
from tablegame.ruleset.loading import rebuild
from tablegame.ruleset.positions import build_position
from tablegame.ruleset.read.decoding import read_text
from tablegame.ruleset.read.documents import SAVE_KIND, check_format
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.store.migrations.saves import FORMAT, migrated
from tablegame.text import quote

_MOST_BYTES = 64 * 1024 * 1024
_KEPT = "The file is left as it is; restore a copy, or start a new game."


def encode(record: Record) -> bytes:
    book = record.book
    data = {
        "format": FORMAT,
        "kind": SAVE_KIND,
        "id": book.id,
        "status": record.standing.status,
        "seed": record.seed,
        "notes": record.notes._replace(seconds=round(record.notes.seconds, 1))._asdict(),
        "options": book.values,
        "ruleset": book.document,
        "deal": record.spell_deal(),
        "moves": record.moves,
        "undone": record.undone[::-1],
        **({"followers": sorted(record.followers)} if record.followers else {}),
    }
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in data.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def read_data(path: Path) -> dict[str, Any]:
    """A save's JSON, with its shape checked, but its game not yet replayed."""
    return _data_in(read_text(path, Faults(SaveError), _MOST_BYTES), str(path))


def _data_in(text: str, source: str) -> dict[str, Any]:
    faults, place = Faults(SaveError), Place(source)
    try:
        data = json.loads(text, parse_constant=str)
    except json.JSONDecodeError as error:
        place = Place(source, error.lineno, error.colno)
        faults.stop(place, f"this save is damaged, or is not a save: not valid JSON. {_KEPT}")
    except (ValueError, RecursionError):
        data = None
    if not isinstance(data, dict) or data.get("kind") != SAVE_KIND or _too_deep(data):
        faults.stop(place, "this is not a tablegame save. For a position, use `run --deal`.")
    check_format(Node.of({"format": data.get("format")}, place), "save", faults, FORMAT)
    # A long game's moves are many, and quicker to check without the schema.
    lists: dict[str, list[str]] = {k: [] for k in ("moves", "undone") if _is_texts(data.get(k))}
    for problem in errors(data | lists, bundled.schema("save")):
        what = f"{quote(problem.path[0])} is wrong" if problem.path else problem.message
        faults.stop(place, f"this save is damaged: {what}. {_KEPT}")
    return data


def load(path: Path, registry: Registry) -> Record:
    return load_text(read_text(path, Faults(SaveError), _MOST_BYTES), str(path), registry)


def load_text(text: str, source: str, registry: Registry) -> Record:
    place = Place(source)
    data = migrated(_data_in(text, source), place, registry)
    faults = Faults(SaveError)
    try:
        book = rebuild(data["id"], data["ruleset"], data["options"], place, registry)
        deal, unknown = build_position(Node.of(data["deal"], place), book)
    except FileError as error:
        cause = error.faults[0].message if error.faults else error
        faults.stop(place, f"this save can't be opened: {cause}")
    seed = None if data["seed"] is None else int(data["seed"])
    record = Record(Referee(book), deal, seed, unknown)
    for number, move in enumerate(data["moves"] + data["undone"], 1):
        try:
            record.play(move, stored=True)
        except MoveError:
            faults.stop(place, f"this save is damaged: move {number} is not legal. {_KEPT}")
    for _ in data["undone"]:
        record.undo()
    record.followers = frozenset(map(int, data.get("followers", ())))
    record.notes = Notes(**data.get("notes", {}))
    return record


def same_deal(one: Record, other: Record) -> bool:
    """Whether their saves start from the same rules and the same pieces."""
    first, second = json.loads(encode(one)), json.loads(encode(other))
    return all(first[key] == second[key] for key in ("id", "seed", "options", "ruleset", "deal"))


def _is_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def _too_deep(data: object) -> bool:
    level = [data]
    for _ in range(limits.NESTING + 4):
        level = [
            child
            for value in level
            if isinstance(value, dict | list)
            for child in (value.values() if isinstance(value, dict) else value)
        ]
    return bool(level)
