"""The solver's help. It thinks in a thread, so the game stays alive and Esc can stop it."""

from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Event, Lock, Thread
from typing import TYPE_CHECKING, TypeVar

from tablegame.errors import TablegameError
from tablegame.play import narration as story
from tablegame.terminal.screen.gestures import Play
from tablegame.terminal.screen.keys import commands_for

if TYPE_CHECKING:
    from tablegame.solver.advice import Hint, Outlook

T = TypeVar("T")
Notify = Callable[[str], None]

_SEARCHING = Lock()
"""A search that was told to stop must do so before the next one takes its memory."""


class Adviser:
    def __init__(self, play: Play, later: Callable[[Callable[[], None]], None]) -> None:
        """`later` may be called from any thread, and runs a function in the screen's own."""
        self._play, self._later = play, later
        self._stop = Event()
        self._known: tuple[list[str], Outlook] | None = None
        self.task = ""
        """What it is doing; empty while idle."""
        self.line: deque[str] = deque()
        """The solver's moves that are still to be shown."""

    def cancel(self) -> None:
        self._stop.set()
        self.task = ""

    def hint(self) -> None:
        record = self._play.record.copy()

        def work(stop: Event, notify: Notify) -> "Hint":
            from tablegame.solver import advice

            return advice.hint(record, stop=stop, notify=notify)

        self._start("Looking for a move", work, self._hinted)

    def outlook(self, then: Callable[[], None] | None = None) -> None:
        """With `then`, a line that the solver finds is made ready to be shown."""
        record = self._play.record.copy()

        def work(stop: Event, notify: Notify) -> "Outlook":
            from tablegame.solver import advice

            return advice.outlook(record, stop=stop, notify=notify)

        if self._known and self._known[0] == record.moves and self._known[1].moves:
            self._looked(then, self._known[1])
        else:
            self._start("Looking for a win", work, partial(self._looked, then))

    def winnable(self, start: int, then: Callable[[int], None]) -> None:
        referee = self._play.record.referee

        def work(stop: Event, notify: Notify) -> int:
            from tablegame.solver import advice

            return advice.winnable_seed(referee, start, stop=stop, notify=notify)

        self._start("Looking for a deal that can be won", work, then)

    def _hinted(self, hint: "Hint") -> None:
        play = self._play
        play.session.note_hint()
        move = play.record.standing.legal.get(hint.move or "")
        if move:
            play.hand.offer(move)
        play.say(
            story.advised(hint.says, hint.move, play.record) + " Enter plays it." * bool(move),
            "advice",
        )

    def _looked(self, then: Callable[[], None] | None, outlook: "Outlook") -> None:
        play = self._play
        play.session.note_hint()
        self._known = play.record.moves, outlook
        key = commands_for(play.record.book)["watch"].key
        play.say(
            outlook.says + f" Press {key} to watch." * bool(outlook.moves and not then), "advice"
        )
        if then and outlook.moves:
            play.hand.put_down()
            self.line = deque(outlook.moves)
            then()

    def _start(
        self, task: str, work: Callable[[Event, Notify], T], done: Callable[[T], None]
    ) -> None:
        self.cancel()
        stop = self._stop = Event()
        self.task = task
        self._play.say("")

        def tell(action: Callable[[], None]) -> None:
            self._later(lambda: None if stop.is_set() else action())

        def finish(action: Callable[[], None]) -> None:
            self.task = ""
            action()

        def think() -> None:
            with _SEARCHING:
                if stop.is_set():
                    return
                try:
                    found = work(stop, lambda note: tell(partial(self._play.say, note)))
                    action = partial(done, found)
                except Exception as error:
                    # Whatever stops the solver, the game can go on without it.
                    known = isinstance(error, TablegameError)
                    cause = str(error) if known else f"{type(error).__name__}: {error}"
                    action = partial(self._play.say, f"No answer: {cause}", "refusal")
            tell(partial(finish, action))

        # Not a Textual worker, since quitting would wait for one that is compiling.
        Thread(target=think, name="adviser", daemon=True).start()
