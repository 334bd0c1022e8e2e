"""A game in play. Every front end gives it commands, and shows what it says."""

import os
import shlex
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event
from typing import Literal

from tablegame.analysis.facts import facts
from tablegame.engine.notation.reading import read_move
from tablegame.engine.notation.spelling import named_zones, read_zones
from tablegame.engine.notation.unknowns import UntoldError
from tablegame.engine.record import Record
from tablegame.errors import IllegalMoveError, MoveError
from tablegame.play import advice, autoplay
from tablegame.play.advice import Advice, Notify, Question
from tablegame.play.carrying import Carrier
from tablegame.play.deals import guide
from tablegame.play.finishing import finishing_moves
from tablegame.play.following import Echo
from tablegame.play.turning_point import Review, TurningPoint, review
from tablegame.play.view.animation import Frame, backward, forward
from tablegame.play.words.narration import Narrator
from tablegame.play.words.wording import Voice
from tablegame.store import settings
from tablegame.store.session import Session
from tablegame.table.messages import say
from tablegame.table.position import Move

Change = Literal["opened", "moved", "undid", "restarted", "echoed"]


class Controller:
    """A method that raises TablegameError leaves the game as it was.

    A person is spared chores and given pieces' names. A program gets just what it asks for.
    """

    def __init__(self, session: Session, *, typed: bool = True, terminal: bool = True) -> None:
        """Moves and places are told as they are `typed`, or else as a player would speak of them.

        In a `terminal` a move can be typed either way, and the heading has little room.
        """
        self.session, self._typed, self._terminal = session, typed, terminal
        self.change: Change = "opened"
        self.line: list[str] = []
        """The solver's moves from here. Never show them: they name face-down pieces."""
        self.turning_point: TurningPoint | None = None
        """Where the game went wrong, if that was asked in this position."""
        self._reviewed = False
        self._moves = 1
        """How many moves the last change made or took back."""
        self._finishing: list[str] | None = None
        self._echo = Echo()
        self._echoed: Move | None = None
        self._lost: Record | None = None
        """The game as it was when the solver last proved it lost."""

    @property
    def record(self) -> Record:
        return self.session.record

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.record, typed=self._typed, reminds=self._terminal)

    @property
    def guidance(self) -> guide.Guidance | None:
        """What the guide says here, in a guided game."""
        return guide.guidance(self.record) if self.session.guided else None

    @property
    def can_finish(self) -> bool:
        """Whether the game is as good as won. A guide is left to have its say."""
        return bool(self._finishing_moves()) and not self._led()

    def play(self, text: str) -> None:
        if not self.session.by_person:
            self.session.play(text)
            self._changed("moved")
            return
        record, made = self.record, len(self.record.turns)
        if echoed := self._echo.heard(text, record):
            self.change, self._echoed = "echoed", echoed
            return
        sends = not (record.unknowns or self._led()) and settings.read()["autoplay"]
        steps = [] if text in record.standing.legal else Carrier(record).steps(text)
        rest = iter(steps[1:])

        def then(now: Record) -> str | None:
            return next(rest, None) or (autoplay.follower(now) if sends else None)

        try:
            self.session.play(steps[0] if steps else self._meant(text), then=then)
        except MoveError as error:
            if not isinstance(error, UntoldError):
                # One who has misspelled a move needs its spelling.
                typed = self._typed or not isinstance(error, IllegalMoveError)
                error.args = (Voice(record, typed=typed).tell(error.args[0]),)
            raise
        self._changed("moved", moves=len(record.turns) - made)
        if self._terminal:
            self._echo.expect([turn.move for turn in record.turns[made + (len(steps) or 1) :]])

    def finish(self) -> None:
        """Play out a game that is as good as won. One undo takes it all back."""
        line = self._finishing_moves()
        if not line:
            over = self.record.standing.status != "playing"
            raise IllegalMoveError("The game is over." if over else "There is still play in it.")
        rest = iter(line[1:])
        self.session.play(line[0], then=lambda _: next(rest, None))
        self._changed("moved", moves=len(line))

    def undo(self) -> None:
        """For a person, with the moves that followed by themselves."""
        moves = len(self.record.turns) - self.record.cause if self.session.by_person else 1
        self.session.undo(moves)
        self._changed("undid", moves=moves)

    def redo(self) -> None:
        record, moves = self.record, 1
        followers = record.followers if self.session.by_person else ()
        while moves < len(record.undone) and len(record.turns) + moves in followers:
            moves += 1
        self.session.redo(moves)
        self._changed("moved", moves=moves)

    def switch_autoplay(self) -> str:
        """Turn the setting on or off. Returns what to tell the player."""
        settings.change("autoplay", on := not settings.read()["autoplay"])
        return f"Safe pieces {'now' if on else 'no longer'} go home by themselves."

    def start_guide(self) -> None:
        self.session = self.session.go_on_to(guide.guided_game(self.record.referee), guided=True)
        self._changed("opened")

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
        if what == "hint" and (guidance := self.guidance) and guidance.move:
            led = Advice(
                f"The guide goes on with {self.narrator.coming(guidance.move)}.", guidance.move
            )
            return lambda stop, notify: led
        if what == "hint":
            return partial(advice.hint, record, self._typed, lost=self._known_lost())
        return partial(advice.outlook, record)

    def accept(self, given: Advice) -> None:
        """The player has had this help, in the position that it was asked for."""
        if self.record.standing.status == "playing":
            self.session.note_hint()
        if given.lost:
            self._lost = self.record.copy()
        if given.line is not None:
            self.line = list(given.line)

    def ask_review(self) -> Callable[[Event | None, Notify], Review]:
        """Where did it go wrong? As with `ask`, but the answer goes to `accept_review`."""
        return partial(review, self.record.copy())

    def accept_review(self, given: Review) -> None:
        self.turning_point, self._reviewed = given.point, True
        if given.lost_after is not None:
            self._lost = self.record.in_hindsight(given.lost_after)
        if given.point or self.record.standing.status == "playing":
            self.session.note_hint()

    def retry(self) -> Advice:
        """Go back to the turning point. Returns the move that keeps the win."""
        point = self.turning_point
        if point is None and self._reviewed:
            raise IllegalMoveError("No wrong move was found, so there is none to go back to.")
        if point is None:
            raise IllegalMoveError("First ask where the game went wrong.")
        moves = len(self.record.turns) - len(point.then.turns)
        self.session.undo(moves)
        self._changed("opened")
        back = f"Back before move {len(self.record.turns) + 1}."
        return Advice(f"{back} Try {self.narrator.coming(point.keeps)}.", point.keeps)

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
        book = self.record.book
        if zones := tuple(z for z in named_zones(place, book.table) if z not in book.unshown):
            return zones
        raise IllegalMoveError("That place is not on the table.")

    def moves(self, place: str = "") -> list[Move]:
        """The legal moves, or those to or from a place. Raises if there are none."""
        legal = list(self.record.standing.legal.values())
        if place:
            zones = set(self.zones(place))
            legal = [move for move in legal if zones & _places(move)]
        if not legal:
            over = self.record.standing.status != "playing"
            raise IllegalMoveError(
                "The game is over." if over else "No move goes to or from there."
            )
        return legal

    def says(self) -> str:
        """What last happened to the game."""
        if self.change == "echoed" and self._echoed:
            piece = self.record.book.table.pieces[self._echoed.piece]
            return Voice(self.record).tell(say("{piece} has gone home by itself.", piece=piece))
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
            return [backward(self.record, self._moves)]
        return forward(self.record, self._moves) if self.change == "moved" else []

    def _known_lost(self) -> bool:
        """Whether the game has passed through the position that was proved lost."""
        lost, record = self._lost, self.record
        passed = (record.deal, *(turn.position for turn in record.turns))
        return lost is not None and lost.book is record.book and lost.position in passed

    def _led(self) -> bool:
        return bool((guidance := self.guidance) and guidance.move)

    def _finishing_moves(self) -> list[str]:
        if self._finishing is None:
            self._finishing = finishing_moves(self.record)
        return self._finishing

    def _meant(self, text: str) -> str:
        """A move that was typed to the wrong home is meant for the right one."""
        record, (start, _, end) = self.record, text.strip().rpartition(" ")
        aimed = read_zones(end.lower(), record.book.table)
        if text in record.standing.legal or not (start and aimed and len(aimed.zones) == 1):
            return text
        moves = []
        for home in sorted(facts(record.book).roles.foundations):
            with suppress(MoveError):
                spelled = f"{start} {record.book.table.zones[home]}"
                moves.append(read_move(spelled, record.referee, record.position, record.standing))
        if any(move.target in aimed.zones for move in moves):
            return text
        move = autoplay.right_foundation(record, moves, aimed.zones[0])
        return move.text if move else text

    def _changed(self, change: Change, line: list[str] | None = None, moves: int = 1) -> None:
        self.change, self.line, self._moves = change, line or [], moves
        self._echo.expect(())
        self.turning_point = self._finishing = None
        self._reviewed = False


def _places(move: Move) -> set[int]:
    return {move.source, move.target, *(each.zone for some in move.chosen for each in some)}
