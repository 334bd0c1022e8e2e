"""Plays the solver's line, one move at a time."""

from collections.abc import Callable

from textual.timer import Timer

from tablegame.terminal.screen.adviser import Adviser
from tablegame.terminal.screen.gestures import Gestures
from tablegame.terminal.screen.keys import Command

_PAUSES = (2.0, 1.2, 0.7, 0.35, 0.15, 0.05)
"""Seconds between moves, from the slowest pace to the fastest."""
_USUAL = 2
_PACE_KEYS = ("+", "=", "-")
_KEYS = ("space", "right", "enter", "left", "escape", *_PACE_KEYS)


class Watching:
    def __init__(
        self,
        gestures: Gestures,
        adviser: Adviser,
        after: Callable[[float, Callable[[], None]], Timer],
    ) -> None:
        self._gestures, self._adviser, self._after = gestures, adviser, after
        self._timer: Timer | None = None
        self._pace = _USUAL
        self._begun = False

    @property
    def left(self) -> int:
        """How many moves are still to be shown."""
        return len(self._gestures.game.line) * self._begun

    @property
    def commands(self) -> list[Command]:
        return [
            Command("space", "Space", "pause" if self._timer else "go on", ""),
            Command("right", "→", "step", ""),
            Command("left", "←", "back", ""),
            Command("+", "+", "faster", ""),
            Command("-", "-", "slower", ""),
            Command("escape", "Esc", "take over", ""),
        ]

    def start(self) -> None:
        """Ask the solver first, unless its line is known."""
        if not self._gestures.game.line:
            self._adviser.solve(self.start)
            return
        self._begun = True
        self._gestures.hand.put_down()
        self.go()

    def go(self) -> None:
        self._pause()
        if self.left:
            self._timer = self._after(_PAUSES[self._pace], self._tick)

    def stop(self) -> None:
        self._pause()
        self._begun = False

    def wants(self, key: str) -> bool:
        """The pace can be set while the solver is still looking for its line."""
        if self.left:
            return key in _KEYS
        return bool(self._adviser.task) and key in _PACE_KEYS

    def obey(self, key: str) -> None:
        if key == "space" and self._timer:
            self._pause()
        elif key == "space":
            self.go()
        elif key in ("right", "enter"):
            self._pause()
            self._step()
        elif key == "left":
            self._pause()
            self._gestures.change(self._gestures.game.step_back)
        elif key in _PACE_KEYS:
            self._pace = max(0, min(self._pace + (-1 if key == "-" else 1), len(_PAUSES) - 1))
            self.go()
        elif key == "escape":
            self.stop()
            self._gestures.say("Your move.")

    def _pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None

    def _tick(self) -> None:
        if self._timer:
            self._timer = None
            self._step()
            self.go()

    def _step(self) -> None:
        if self.left:
            self._gestures.change(self._gestures.game.step)
