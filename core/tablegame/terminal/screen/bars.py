"""What surrounds the table: the heading, the message, the keys and the side panel."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.console import Console
from rich.text import Text

from tablegame.play.controller import Controller
from tablegame.play.sheet import goal_line
from tablegame.play.words.statistics import clock
from tablegame.play.words.status import heading
from tablegame.store.session import Session
from tablegame.terminal.drawing import palette
from tablegame.terminal.drawing.canvas import Canvas, Ink, cut, length
from tablegame.terminal.drawing.geometry import Region
from tablegame.terminal.drawing.marks import LEGEND
from tablegame.terminal.screen.keys import OPTIONAL, Command
from tablegame.text import one_line

_TEXT = Ink(palette.BAR_TEXT)
_FAINT = Ink(palette.BAR_FAINT)
_STRONG = Ink(palette.GOLD, bold=True)
_MEASURER = Console()


@lru_cache(256)
def wrapped(text: str, width: int) -> tuple[str, ...]:
    return tuple(line.plain.rstrip() for line in Text(text).wrap(_MEASURER, max(width, 2)))


def fitted(text: str, width: int) -> str:
    """As many of the parts between double spaces as fit or, failing that, as many words."""
    while length(text) > width and "  " in text:
        text = text.rpartition("  ")[0].rstrip(" ,")
    return text if length(text) <= width else wrapped(text, width)[0]


def paint_heading(canvas: Canvas, session: Session) -> None:
    """The score, counters, seed and time come first, and the title takes what room is left."""
    record = session.record
    title, facts, seed, score, counters = heading(record)
    numbers = filter(None, (score, *counters, seed, clock(session.seconds)))
    right = fitted("   ".join(numbers), canvas.width - 2)
    start = max(1, canvas.width - length(right) - 1)
    canvas.fill(Region(0, 0, canvas.width, 1), palette.BAR)
    canvas.put(start, 0, right, _TEXT._replace(bold=True))
    end = canvas.put(1, 0, cut(title, start - 3) if start > 4 else "", _STRONG) + 2
    if facts and start - end > 4:
        canvas.put(end, 0, cut(", ".join(facts), start - end - 2), _FAINT)


def paint_keys(canvas: Canvas, y: int, commands: Iterable[Command]) -> list[tuple[Region, str]]:
    """Returns where each command can be clicked."""
    shown = list(commands)
    for name in OPTIONAL:
        if sum(length(each.key + each.label) + 3 for each in shown) > canvas.width + 1:
            shown = [each for each in shown if each.name != name]
    canvas.fill(Region(0, y, canvas.width, 1), palette.BAR)
    x, buttons = 1, []
    for each in shown:
        end = canvas.put(canvas.put(x, y, each.key, _STRONG) + 1, y, each.label, _TEXT)
        buttons.append((Region(x, y, end - x, 1), each.name))
        x = end + 2
    return buttons


def paint_lines(canvas: Canvas, bottom: int, lines: Sequence[tuple[str, Ink]]) -> None:
    for y, (line, ink) in enumerate(lines, bottom - len(lines)):
        canvas.fill(Region(0, y, canvas.width, 1), palette.SIDE)
        canvas.put(1, y, line, ink)


def paint_side(canvas: Canvas, box: Region, game: Controller) -> None:
    """The aim, the latest moves, and what the marks mean."""
    canvas.fill(box, palette.SIDE)
    record, narrator = game.record, game.narrator
    inside, book = box.shrink((1, 2, 1, 2)), record.book
    top = [(line, _TEXT) for line in wrapped(one_line(goal_line(book)), inside.width)[:4]]
    top += [("", _TEXT)] * bool(book.goal) + [("Moves", _STRONG)]
    room = inside.height - len(top) - len(LEGEND) - 1
    log: list[tuple[str, Ink]] = []
    for number in range(len(record.turns), 0, -1):
        ink = _FAINT if log else _TEXT._replace(bold=True)
        told = narrator.told(number - 1)
        first, *rest = wrapped(told, inside.width - 4)
        if len(log) + 1 + len(rest) > room:
            break
        log[:0] = [(f"{number:>3} {first}", ink), *((f"    {line}", ink) for line in rest)]
    for y, (line, ink) in enumerate(top + (log or [("None yet.", _FAINT)]), inside.y):
        canvas.put(inside.x, y, line, ink)
    for y, (mark, meaning) in enumerate(LEGEND, inside.bottom - len(LEGEND)):
        sample = f"{mark.lines[0]}{mark.lines[4]}{mark.sign}"
        x = canvas.put(inside.x, y, sample, Ink(mark.edge, bold=True), mark.paper)
        canvas.put(x + 1, y, meaning, _FAINT)
