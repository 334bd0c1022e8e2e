"""The one widget of the game's screen. It repaints only the lines that have changed."""

from collections.abc import Iterable

from rich.style import Style
from textual import geometry
from textual.geometry import Offset, clamp
from textual.strip import Strip
from textual.widget import Widget

from tablegame.play.picks import Pick
from tablegame.terminal.drawing import palette
from tablegame.terminal.drawing.canvas import Canvas, Ink
from tablegame.terminal.drawing.geometry import Region, Size
from tablegame.terminal.drawing.marks import Marks
from tablegame.terminal.drawing.picture import Picture
from tablegame.terminal.screen import bars
from tablegame.terminal.screen.gestures import Gestures
from tablegame.terminal.screen.keys import Command
from tablegame.terminal.screen.segments import segments

_SIDE = 35
_ROOM_FOR_SIDE = Size(150, 24)
_CURSOR = Ink(palette.BLACK, bold=True, stark=True)


class TableView(Widget):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas = Canvas(0, 0, palette.FELT)
        self.picture = Picture(0, 0, Marks())
        self.corner = Offset()
        """Where the picture's corner is on screen."""
        self.buttons: list[tuple[Region, str]] = []
        self._room = Region()
        self._painted: tuple[object, ...] = ()
        self._panned = Offset()
        self._followed: Pick | None = None

    def render_line(self, y: int) -> Strip:
        if y >= self.canvas.height:
            return Strip.blank(self.size.width, Style())
        return Strip(segments(self.canvas.rows[y], colour=not self.app.no_color), self.canvas.width)

    def render_lines(self, crop: geometry.Region) -> list[Strip]:
        """The canvas has every colour already, and Textual's styling would double the cost."""
        return [
            self.render_line(y).crop_extend(crop.x, crop.right, Style()) for y in crop.line_range
        ]

    def pick_at(self, point: Offset) -> Pick | None:
        return self.picture.pick_at(*(point - self.corner)) if self._room.contains(*point) else None

    def fold_at(self, point: Offset) -> int | None:
        folds = self.picture.folds if self._room.contains(*point) else []
        return next((zone for box, zone in folds if box.contains(*point - self.corner)), None)

    def pan(self, across: int, down: int) -> None:
        self._panned += Offset(across, down)

    def show(
        self, gestures: Gestures, lines: list[tuple[str, Ink]], tip: str, keys: Iterable[Command]
    ) -> None:
        """Below the table go the lines, then the tip if there is room, then the keys."""
        width, height = self.size
        canvas = Canvas(width, height, palette.FELT)
        side = _SIDE * (width >= _ROOM_FOR_SIDE.width and height >= _ROOM_FOR_SIDE.height)
        lines = (lines or [("", Ink(palette.BAR_TEXT))])[: max(2, height // 3)]
        foot = self._lay_out(gestures, Size(width - side, height - 2), len(lines))
        self._follow(gestures)
        canvas.paste(self.picture, *self.corner, self._room)
        self._paint_cursor(canvas, gestures)
        self._paint_overflow(canvas)
        if side:
            bars.paint_side(canvas, Region(width - side, 1, side, self._room.height), gestures.game)
        if len(lines) < foot:
            lines = [*lines, (bars.fitted(tip, width - 2), Ink(palette.BAR_FAINT))]
        bars.paint_lines(canvas, height - 1, lines)
        bars.paint_heading(canvas, gestures.game.session)
        self.buttons = bars.paint_keys(canvas, height - 1, keys)
        old, self.canvas = self.canvas.rows, canvas
        changed = [y for y, row in enumerate(canvas.rows) if old[y : y + 1] != [row]]
        if changed:
            self.refresh(*(geometry.Region(0, y, width, 1) for y in changed))

    def _lay_out(self, gestures: Gestures, space: Size, lines: int) -> int:
        """Returns the lines kept for messages: two, unless the table needs one of them."""
        wanted = (gestures.painter, gestures.record.position, gestures.marks, space)
        if wanted != self._painted:
            self._painted = wanted
            room = Size(space.width, max(0, space.height - 2))
            self.picture = gestures.painter.paint(gestures.scene, gestures.marks, room)
        spare = space.height - self.picture.height
        foot = min(spare, 2) if spare > 0 else lines
        self._room = Region(0, 1, space.width, max(0, space.height - foot))
        return foot

    def _follow(self, gestures: Gestures) -> None:
        """Centre the picture. If it is too large, keep the cursor in sight as that moves."""
        room, picture, (x, y) = self._room, self.picture, self._panned
        if gestures.hand.shown and gestures.hand.cursor != self._followed:
            box = self._cursor_box(gestures).grow((1, 1, 0, 1))
            x = min(max(x, box.right - room.width), box.x)
            y = min(max(y, box.bottom - room.height), box.y)
        self._followed = gestures.hand.cursor if gestures.hand.shown else None
        spare = Offset(room.width - picture.width, room.height - picture.height)
        self._panned = Offset(clamp(x, 0, max(0, -spare.x)), clamp(y, 0, max(0, -spare.y)))
        middle = Offset(max(0, spare.x) // 2, max(0, spare.y) // 2)
        self.corner = Offset(room.x, room.y) + middle - self._panned

    def _cursor_box(self, gestures: Gestures) -> Region:
        cursor = gestures.hand.cursor
        return self.picture.boxes.get(cursor) or self.picture.boxes[Pick(cursor.zone)]

    def _paint_cursor(self, canvas: Canvas, gestures: Gestures) -> None:
        box = self._cursor_box(gestures).translate(self.corner)
        for y in box.shrink((box.height > 3, 0, box.height > 3, 0)).line_range:
            if gestures.hand.shown and y in self._room.line_range:
                canvas.put(box.x - 1, y, "►", _CURSOR, palette.CURSOR)
                canvas.put(box.right, y, "◄", _CURSOR, palette.CURSOR)

    def _paint_overflow(self, canvas: Canvas) -> None:
        room, whole = self._room, Region(*self.corner, self.picture.width, self.picture.height)
        beyond = (
            whole.x < 0,
            whole.y < room.y,
            whole.bottom > room.bottom,
            whole.right > room.right,
        )
        if arrows := "".join(arrow for arrow, more in zip("←↑↓→", beyond, strict=True) if more):
            note = f" more {arrows} "
            canvas.put(room.right - len(note), room.y, note, _CURSOR, palette.GOLD)
