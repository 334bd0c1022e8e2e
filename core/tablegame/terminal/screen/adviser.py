"""Asks the solver in a thread, so that the game stays alive and Esc can stop it."""

from collections.abc import Callable
from functools import partial
from threading import Event, Lock, Thread
from typing import TypeVar

from tablegame.errors import TablegameError
from tablegame.play.advice import Advice, Notify
from tablegame.play.deals.winnable import winnable_seed
from tablegame.play.turning_point import Review
from tablegame.terminal.screen.gestures import Gestures
from tablegame.terminal.screen.keys import commands_for

T = TypeVar("T")

_SEARCHING = Lock()
"""A search that was told to stop must do so before the next one takes its memory."""


class Adviser:
    def __init__(self, gestures: Gestures, later: Callable[[Callable[[], None]], None]) -> None:
        """`later` may be called from any thread, and runs a function in the screen's own."""
        self._gestures, self._game, self._later = gestures, gestures.game, later
        self._stop = Event()
        self.task = ""
        """What it is doing; empty while idle."""

    def cancel(self) -> None:
        self._stop.set()
        self.task = ""

    def hint(self) -> None:
        self._start("Looking for a move", self._game.ask("hint"), self._hinted)

    def solve(self, then: Callable[[], None] | None = None) -> None:
        """`then` is called if the solver finds a line."""
        self._start("Looking for a win", self._game.ask("solve"), partial(self._solved, then))

    def review(self, then: Callable[[Review], None]) -> None:
        self._start("Looking for where it went wrong", self._game.ask_review(), then)

    def winnable(self, start: int | None, then: Callable[[int], None]) -> None:
        work = partial(winnable_seed, self._game.record.referee, start)
        self._start("Looking for a deal that can be won", work, then)

    def _hinted(self, advice: Advice) -> None:
        self._game.accept(advice)
        self.show(advice)

    def show(self, advice: Advice) -> None:
        if advice.move:
            self._gestures.hand.offer(advice.move)
        self._gestures.say(advice.says + " Enter plays it." * bool(advice.move), "advice")

    def _solved(self, then: Callable[[], None] | None, advice: Advice) -> None:
        self._game.accept(advice)
        offer = f" Press {commands_for(self._game.record.book)['watch'].key} to watch."
        self._gestures.say(advice.says + offer * bool(advice.line and not then), "advice")
        if then and advice.line:
            then()

    def _start(
        self, task: str, work: Callable[[Event, Notify], T], done: Callable[[T], None]
    ) -> None:
        self.cancel()
        stop = self._stop = Event()
        self.task = task
        self._gestures.say("")

        def tell(action: Callable[[], None]) -> None:
            self._later(lambda: None if stop.is_set() else action())

        def finish(action: Callable[[], None]) -> None:
            self.task = ""
            self._gestures.say("")
            action()

        def think() -> None:
            with _SEARCHING:
                if stop.is_set():
                    return
                try:
                    found = work(stop, lambda note: tell(partial(self._gestures.say, note)))
                    action = partial(done, found)
                except Exception as error:
                    # Whatever stops the solver, the game can go on without it.
                    known = isinstance(error, TablegameError)
                    cause = str(error) if known else f"{type(error).__name__}: {error}"
                    action = partial(self._gestures.say, f"No answer: {cause}", "refusal")
            tell(partial(finish, action))

        # Not a Textual worker, since quitting would wait for one that is compiling.
        Thread(target=think, name="adviser", daemon=True).start()
