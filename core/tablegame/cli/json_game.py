"""Play for programs: a command a line in, a state a line out."""

import sys

from tablegame.cli import output
from tablegame.engine.record import Record
from tablegame.errors import SaveError, TablegameError
from tablegame.ruleset.positions import spell_position
from tablegame.store.autosave import Autosave


def play_json(record: Record, autosave: Autosave | None, *, reveal: bool) -> None:
    output.emit({"ok": True, **_state(record, reveal)})
    for line in sys.stdin or ():
        answer: dict[str, object] = {"ok": True}
        try:
            _obey(line.lstrip("\ufeff").strip(), record, autosave)
        except TablegameError as error:
            answer = {"ok": False, "error": str(error)}
        output.emit(answer | _state(record, reveal))


def _obey(command: str, record: Record, autosave: Autosave | None) -> None:
    before = record.copy() if autosave else record
    match command.lower():
        case "undo":
            record.undo()
        case "redo":
            record.redo()
        case _:
            record.play(command)
    try:
        output.warn(autosave.write() if autosave else "")
    except SaveError:
        # An answer promises that the game is on disk, so a move that isn't is taken back.
        record.restore(before)
        raise


def _state(record: Record, reveal: bool) -> dict[str, object]:
    return {
        "status": record.standing.status,
        "seed": record.seed,
        "options": record.book.values,
        **spell_position(record.position, record.book.table, reveal=reveal),
        "legal": list(record.standing.legal),
    }
