"""The game's screen: it turns keys and clicks into play, and shows the outcome."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.geometry import Offset
from textual.screen import Screen

from tablegame.errors import TablegameError
from tablegame.play.picks import Pick
from tablegame.store.session import Session
from tablegame.terminal.screen import captions
from tablegame.terminal.screen.actions import Actions
from tablegame.terminal.screen.arrows import DIRECTIONS
from tablegame.terminal.screen.keyboard import Keyboard
from tablegame.terminal.screen.keys import DRAW_KEY, PLAY, move_buttons
from tablegame.terminal.screen.view import TableView

_DOUBLE_CLICK = 0.4
_TICK = 0.25
_LEFT, _RIGHT = 1, 3


class _Click(NamedTuple):
    zone: int
    point: Offset
    when: float
    played: bool
    """It made a whole move by itself."""


class GameScreen(Screen[None], inherit_bindings=False):
    def __init__(self, session: Session, *, winnable: bool = False) -> None:
        super().__init__()
        self.view = TableView()
        self.actions = Actions(session, self, self._do, self._press_key)
        self._keyboard = Keyboard(self.actions, self.actions.after)
        self._winnable = winnable
        self._pressed: tuple[Pick, float] | None = None
        """What the last click picked up, and when."""
        self._last: _Click | None = None

    def compose(self) -> ComposeResult:
        yield self.view

    def on_mount(self) -> None:
        self.set_interval(_TICK, self._tick)
        if self._winnable:
            self.actions.find_winnable(self.actions.gestures.record.seed)

    def on_unmount(self) -> None:
        self.actions.adviser.cancel()

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)
        self._show()

    def on_screen_resume(self) -> None:
        self.actions.game.session.carry_on()
        self._show()

    def on_key(self, event: events.Key) -> None:
        # Or it would go on to the bindings of the very dialog that it opens.
        event.stop()
        character = event.character or "" if event.is_printable else ""
        if self.is_active:
            self._press_key(event.key, character)

    def on_paste(self, event: events.Paste) -> None:
        with self._acting():
            self._keyboard.forget()
            (self.actions.typed or self.actions.prompt()).add(event.text)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button in (_LEFT, _RIGHT) and self.is_active:
            with self._acting():
                self._press(event.screen_offset, monotonic(), right=event.button == _RIGHT)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        pick, gestures = self.view.pick_at(event.screen_offset), self.actions.gestures
        if pick and self._pressed and pick.zone != self._pressed[0].zone and event.button == _LEFT:
            self._pressed = None
            with self._acting():
                gestures.drop(pick)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._do(lambda: self.view.pan(4 * event.shift, 2 * (not event.shift)))

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._do(lambda: self.view.pan(-4 * event.shift, -2 * (not event.shift)))

    def _press_key(self, key: str, character: str) -> None:
        with self._acting():
            self._key(key, character)

    def _key(self, key: str, character: str) -> None:
        actions, gestures = self.actions, self.actions.gestures
        self._pressed = self._last = None
        gestures.dismiss_warning()
        if self._keyboard.take(key, character) or actions.watching.left:
            pass
        elif key == "escape":
            actions.back_out()
        elif character == DRAW_KEY:
            gestures.draw()
        elif key in ("enter", "space") and gestures.record.standing.status != "playing":
            actions.run("result")
        else:
            self._point(key)

    def _point(self, key: str) -> None:
        gestures, hand = self.actions.gestures, self.actions.gestures.hand
        way = key.removeprefix("shift+")
        if way in DIRECTIONS and (move := hand.steering(way, shifted=way != key)):
            gestures.move(move)
            return
        key = way if way in DIRECTIONS else key
        if key not in (*DIRECTIONS, "tab", "shift+tab", "enter", "space"):
            return
        shown, hand.shown = hand.shown, True
        ready, hand.ready = hand.ready, None
        on_selected = hand.picker.selector.meant(hand.cursor) in hand.selection.picks
        if ready and key == "enter":
            gestures.move(ready.text)
        elif key == "enter" and (on_selected or not shown) and gestures.confirm():
            pass
        elif key in ("enter", "space"):
            # Nothing is done to a piece that the player could not see was meant.
            if shown:
                (gestures.choose if key == "enter" else gestures.send)(hand.cursor)
        elif key not in DIRECTIONS:
            hand.cycle(1 if key == "tab" else -1)
        else:
            hand.step(key, self.view.picture)

    def _press(self, point: Offset, when: float, *, right: bool) -> None:
        actions, gestures = self.actions, self.actions.gestures
        pressed, self._pressed = self._pressed, None
        pick, fold = self.view.pick_at(point), self.view.fold_at(point)
        button = next((name for box, name in self.view.buttons if box.contains(*point)), None)
        self._keyboard.forget()
        actions.typed, gestures.hand.shown = None, False
        gestures.dismiss_warning()
        if actions.watching.left:
            actions.watching.obey(button or "space")
        elif button and button.startswith(PLAY):
            gestures.move(button.removeprefix(PLAY))
        elif button:
            actions.run(button)
        elif gestures.record.standing.status != "playing":
            actions.run("result")
        elif fold is not None or (pick and right and not gestures.hand.held):
            gestures.hand.point(Pick(fold) if fold is not None else pick or gestures.hand.cursor)
            actions.run("pile")
        elif pick is None or right:
            gestures.put_down()
        else:
            self._click(pick, point, when, pressed)

    def _click(
        self, pick: Pick, point: Offset, when: float, pressed: tuple[Pick, float] | None
    ) -> None:
        gestures, last = self.actions.gestures, self._last
        quick = last if last and when - last.when <= _DOUBLE_CLICK else None
        placing = gestures.hand.lit(pick) is not None
        if quick and quick.played and quick.point == point:
            # The second half of a double click must not play the piece that the first uncovered.
            return
        played = False
        if (
            quick
            and quick.zone == pick.zone
            and not placing
            and pick.zone in gestures.hand.picker.taps
        ):
            gestures.tap(pick.zone)
        elif pressed and pressed[0] == pick and when - pressed[1] <= _DOUBLE_CLICK:
            gestures.send(pick)
        else:
            gestures.hand.point(pick)
            played = gestures.click(pick)
            self._pressed = (pick, when) if gestures.hand.held else None
        self._last = None if placing else _Click(pick.zone, point, when, played)

    def _do(self, action: Callable[[], object]) -> None:
        with self._acting():
            action()

    @contextmanager
    def _acting(self) -> Iterator[None]:
        try:
            yield
        except TablegameError as error:
            self.actions.watching.stop()
            self.actions.gestures.say(str(error), "refusal")
        self._show()

    def _tick(self) -> None:
        if self.is_active:
            self._show()

    def _show(self) -> None:
        actions = self.actions
        keys = [
            *move_buttons(actions.game.record, actions.gestures.hand.selection),
            *actions.at_hand(),
        ]
        actions.gestures.typing = bool(actions.typed)
        if self.view.size:
            self.view.show(
                actions.gestures,
                captions.caption(
                    actions.gestures, actions.adviser, actions.typed, self.view.size.width
                ),
                captions.tip(actions.gestures, actions.watching.left, actions.typed),
                actions.watching.commands if actions.watching.left else keys,
            )
