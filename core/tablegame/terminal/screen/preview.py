"""The chooser's picture of a game, as it is dealt."""

from contextlib import suppress
from pathlib import Path

from rich.style import Style
from textual import work
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget
from textual.worker import get_current_worker

from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError
from tablegame.hooks.registry import Registry
from tablegame.play.view.scene import scene_of
from tablegame.play.words.places import places_of
from tablegame.ruleset.loading import read_draft
from tablegame.terminal.drawing import palette
from tablegame.terminal.drawing.canvas import Canvas
from tablegame.terminal.drawing.geometry import Region, Size
from tablegame.terminal.drawing.marks import Marks
from tablegame.terminal.drawing.painter import Painter
from tablegame.terminal.screen.segments import segments

_RESTING = 0.05
"""Seconds on one game before it is painted, so that a held arrow key paints none."""


class Preview(Widget):
    def __init__(self, registry: Registry) -> None:
        super().__init__()
        self._registry = registry
        self._path: Path | None = None
        self._timer: Timer | None = None
        self._canvas = Canvas(0, 0, palette.FELT)
        self._wanted: tuple[Path | None, Size] | None = None

    def show(self, path: Path | None) -> None:
        self._path = path
        if self._timer:
            self._timer.stop()
        self._timer = self.set_timer(_RESTING, self._start)

    def on_resize(self) -> None:
        self.show(self._path)

    def render_line(self, y: int) -> Strip:
        if y >= self._canvas.height:
            return Strip.blank(self.size.width, Style())
        row = segments(self._canvas.rows[y], colour=not self.app.no_color)
        return Strip(row, self._canvas.width)

    def _start(self) -> None:
        wanted = self._path, Size(*self.size)
        if self.display and wanted != self._wanted:
            self._wanted = wanted
            self._paint(*wanted)

    @work(thread=True, exclusive=True)
    def _paint(self, path: Path | None, room: Size) -> None:
        canvas = Canvas(*room, palette.FELT)
        # Dealing the game will say what is wrong with it.
        with suppress(TablegameError):
            if path:
                record = Record.dealt(Referee(read_draft(path, self._registry).build({})), 1)
                picture = Painter(record).paint(
                    scene_of(record), Marks(places=places_of(record.book)), room
                )
                x, y = max(0, room.width - picture.width), max(0, room.height - picture.height)
                canvas.paste(picture, x // 2, y // 2, Region(0, 0, *room))
        if not get_current_worker().is_cancelled:
            self._canvas = canvas
            self.call_later(self.refresh)
