"""A game in play. Every front end gives it commands, and shows what it says."""

import os
import shlex
from functools import partial
from pathlib import Path
from typing import Literal

from tablegame.engine.record import Record
from tablegame.engine.spelling import named_zones
from tablegame.errors import IllegalMoveError
from tablegame.play import advice
from tablegame.play.advice import Advice, Question
from tablegame.play.animation import Frame, backward, forward
from tablegame.play.narration import Narrator
from tablegame.store.session import Session
from tablegame.table.position import Move

Change = Literal["opened", "moved", "undid", "restarted"]


class Controller:
    """A method that raises TablegameError leaves the game as it was."""

    def __init__(self, session: Session, *, typed: bool = True) -> None:
        """Where moves are `typed`, they are also told as they are typed."""
        self.session, self._typed = session, typed
        self.change: Change = "opened"
        self.line: list[str] = []
        """The solver's moves from here. Never show them: they name face-down pieces."""

    @property
    def record(self) -> Record:
        return self.session.record

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.record, typed=self._typed)

    def play(self, text: str) -> None:
        self.session.play(text)
        self._changed("moved")

    def undo(self) -> None:
        self.session.undo()
        self._changed("undid")

    def redo(self) -> None:
        self.session.redo()
        self._changed("moved")

    def restart(self) -> None:
        self.session.restart()
        self._changed("restarted")

    def revert(self, earlier: Record) -> None:
        """Go back to a copy of the record, as if what came after had never been asked for."""
        self.session.revert(earlier)
        self._changed("opened")

    def new_deal(self, seed: int | None = None) -> None:
        self.session = self.session.new_deal(seed)
        self._changed("opened")

    def save(self, name: str = "") -> str:
        """Save the game or, with a file's name, a copy. Returns what to tell the player."""
        autosave = self.session.autosave
        if not name:
            return autosave.write() or f"Saved, as after every move, in {autosave.path}"
        path = Path(os.path.expanduser(name.strip("\"'")))  # noqa: PTH111 (Path's can raise)
        autosave.copy_to(path)
        return f"Saved a copy. To open it: tablegame resume {shlex.quote(str(path))}"

    def ask(self, what: Literal["hint", "solve"]) -> Question:
        """The question has its own copy of the game. Pass its answer to `accept`."""
        record = self.record.copy()
        if record.standing.status != "playing":
            return lambda stop, notify: Advice("The game is over. Undo a move to ask the solver.")
        if what == "hint":
            return partial(advice.hint, record, self._typed)
        return partial(advice.outlook, record)

    def accept(self, given: Advice) -> None:
        """The player has had this help, in the position that it was asked for."""
        if self.record.standing.status == "playing":
            self.session.note_hint()
        if given.line is not None:
            self.line = list(given.line)

    def step(self) -> None:
        """Make the next move of the solver's line."""
        if not self.line:
            raise IllegalMoveError("The solver has no line from here. Ask it again.")
        self.session.play(self.line[0], by_solver=True)
        self._changed("moved", self.line[1:])

    def step_back(self) -> None:
        """Undo, and put that move at the start of the solver's line."""
        self._changed("undid", [self.session.undo().move.text, *self.line])

    def zones(self, place: str) -> tuple[int, ...]:
        return named_zones(place, self.record.book.table)

    def moves(self, place: str = "") -> list[Move]:
        """The legal moves, or those to or from a place. Raises if there are none."""
        legal = list(self.record.standing.legal.values())
        if place:
            zones = set(self.zones(place))
            legal = [move for move in legal if {move.source, move.target} & zones]
        if not legal:
            over = self.record.standing.status != "playing"
            raise IllegalMoveError(
                "The game is over." if over else "No move goes to or from there."
            )
        return legal

    def says(self) -> str:
        """What last happened to the game."""
        if self.change == "undid":
            return self.narrator.undid()
        if self.change != "restarted":
            return self.narrator.latest()
        if self.record.undone:
            return "Back at the deal. Redo plays your moves again."
        return "No move has been made yet."

    def frames(self) -> list[Frame]:
        """How the pieces got where they are, by the last move or its undoing."""
        if self.change == "undid":
            return [backward(self.record)]
        return forward(self.record) if self.change == "moved" else []

    def _changed(self, change: Change, line: list[str] | None = None) -> None:
        self.change, self.line = change, line or []
