"""Play for programs: a command a line in, a state a line out."""

import sys

from tablegame.cli import output
from tablegame.engine.record import Record
from tablegame.errors import TablegameError
from tablegame.play.controller import Controller


def play_json(game: Controller, *, reveal: bool) -> None:
    output.emit({"ok": True, **_state(game.record, reveal)})
    for line in sys.stdin or ():
        try:
            answer = {"ok": True, **_obey(line.lstrip("\ufeff").strip(), game)}
        except TablegameError as error:
            answer = {"ok": False, "error": str(error)}
        output.warn(game.session.news())
        output.emit(answer | _state(game.record, reveal))


def _obey(text: str, game: Controller) -> dict[str, object]:
    """Returns what the answer has besides the state."""
    match text.lower():
        case "undo":
            game.undo()
        case "redo":
            game.redo()
        case "hint":
            advice = game.ask("hint")(None, output.warn)
            game.accept(advice)
            return {"hint": advice.move and advice.move.text}
        case _:
            game.play(text)
    return {}


def _state(record: Record, reveal: bool) -> dict[str, object]:
    return {
        "status": record.standing.status,
        "seed": record.seed,
        "options": record.book.values,
        **record.spell(reveal=reveal),
        "legal": list(record.standing.legal),
    }
