"""Chooses the front end for a game."""

from tablegame.cli.json_game import play_json
from tablegame.engine.record import Record
from tablegame.store.autosave import Autosave
from tablegame.store.session import Session
from tablegame.store.slots import Slot


def play(record: Record, slot: Slot | None, *, as_json: bool, reveal: bool) -> None:
    if as_json:
        play_json(record, Autosave(record, slot) if slot else None, reveal=reveal)
    else:
        from tablegame.cli.line_game import LineGame

        LineGame(Session(record, slot)).play()
