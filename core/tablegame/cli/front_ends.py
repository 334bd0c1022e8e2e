"""Chooses the front end for a game."""

import os
import shlex
import sys

from tablegame.cli import output
from tablegame.cli.json_game import play_json
from tablegame.engine.record import Record
from tablegame.play.advice import prepare_advice
from tablegame.play.controller import Controller
from tablegame.store import resumable
from tablegame.store.session import ProgramSession, Session
from tablegame.store.slots import Slot


def has_full_screen() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    return (
        all(stream and stream.isatty() for stream in streams)
        and output.has_symbols()
        and os.environ.get("TERM") != "dumb"
    )


def play(record: Record, slot: Slot | None, *, as_json: bool, reveal: bool, plain: bool) -> None:
    if as_json:
        play_json(Controller(ProgramSession(record, slot)), reveal=reveal)
    else:
        play_session(Session(record, slot), plain=plain)


def play_session(session: Session, *, plain: bool) -> None:
    if plain or not has_full_screen():
        from tablegame.cli.line_game import LineGame

        if sys.stdin and sys.stdin.isatty():
            prepare_advice()
        game = Controller(session)
        LineGame(game).play()
        _part(game.session)
    else:
        play_full_screen(session)


def play_full_screen(session: Session | None) -> None:
    """With no game, the player first chooses one."""
    from tablegame.terminal.screen import launch

    prepare_advice()
    if last := launch.play(session):
        _part(last)


def _part(session: Session) -> None:
    session.leave()
    output.warn(session.news())
    if session.record.standing.status == "playing" and session.autosave.saved:
        path = session.autosave.path
        file = "" if resumable.is_next(path) else f" {shlex.quote(str(path))}"
        # Not wrapped, so that the command can be copied.
        output.show([f"The game is saved. `tablegame resume{file}` carries on."])
