"""The texts of the dialogs. Everything is a Text, so that nothing is read as markup."""

from collections.abc import Iterable
from itertools import groupby

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tablegame.engine.record import Record
from tablegame.play.controller import Controller
from tablegame.play.deals.seeds import shown_seed
from tablegame.play.sheet import rule_sheet
from tablegame.play.turning_point import Review
from tablegame.play.view.scene import Spot, piece_name
from tablegame.play.words.endings import ending, solver_won
from tablegame.play.words.narration import Narrator
from tablegame.play.words.statistics import clock, result_rows, result_title
from tablegame.ruleset.rulebook import Rulebook
from tablegame.store.statistics import key_for, tallies
from tablegame.terminal.drawing import palette
from tablegame.terminal.drawing.marks import LEGEND
from tablegame.terminal.screen.dialogs import Choice
from tablegame.terminal.screen.keys import DRAW_KEY, commands_for
from tablegame.text import one_line

_HEADING = f"bold {palette.GOLD}"
_TITLES = {"won": "★ You won ★", "finished": "Finished", "lost": "Game over"}
_CONTROLS = (
    ("click, Enter", "Pick up a piece, then choose a lit place. Dragging works too"),
    (
        "one click",
        "Play a piece that can only go to one place, or fill a gap with the one that waits",
    ),
    ("double click, Space", "Move a piece at once, unless there is a choice of where to"),
    ("arrows", "Move the cursor"),
    ("Tab, Shift+Tab", "Go to the next piece that can move, or the next lit place"),
    ("Esc", "Put the piece back, or stop the solver"),
    (DRAW_KEY, "Draw, or make another move that is only a name"),
    ("other letters", "Start typing a move, or a word: undo, moves, solve, save, help and so on"),
)


def rules(book: Rulebook) -> RenderableType:
    parts: list[RenderableType] = []
    for number, section in enumerate(rule_sheet(book)):
        parts.append(Text(section.heading, _HEADING))
        for mark, entry in section.outline():
            if mark:
                parts.append(_columns([(mark.rstrip(), entry.text)], gap=1))
            else:
                parts.append(Text(entry.text + "\n" * (number == 0)))
            parts += [Text(f"  {line}", no_wrap=True) for line in entry.picture]
        parts += [Text()] * (number > 0)
    keys = [*_CONTROLS, *((command.key, command.help) for command in commands_for(book).values())]
    marks = [(f"{mark.lines[0]}{mark.lines[4]}{mark.sign}", meaning) for mark, meaning in LEGEND]
    marks.append(("✓", "finished"))
    controls = (Text("Controls", _HEADING), _columns(keys), Text())
    return Group(*parts, *controls, Text("Marks", _HEADING), _columns(marks))


def statistics(ruleset: str, record: Record | None = None) -> RenderableType:
    """One ruleset comes first, and of its tallies the one that the game counts in."""
    found, news = tallies()
    key = record and key_for(record)
    found.sort(key=lambda tally: (tally.key != key, tally.ruleset != ruleset))
    parts: list[RenderableType] = [Text(one_line(news) + "\n", palette.ALARM)] if news else []
    if record and found and found[0].key != key:
        unplayed = "like this " * (found[0].ruleset == ruleset)
        parts += [
            Text(one_line(record.book.name), _HEADING),
            Text(f"  Not played {unplayed}yet.\n"),
        ]
    for tally in found:
        parts += [
            Text(result_title(tally), _HEADING),
            Padding(_columns(result_rows(tally)), (0, 0, 1, 2)),
        ]
    return Group(*parts, *([] if found else [Text("No game has been played yet.")]))


def review(found: Review) -> RenderableType:
    assert found.point
    then, played, keeps, _ = found.point
    coming = Narrator(then, typed=False).coming
    moves = [("you played", coming(played)), ("this wins", coming(keeps))]
    return Group(Text(f"{found.says}\n", _HEADING), _columns(moves, 11))


def result(game: Controller) -> tuple[str, RenderableType]:
    session, record = game.session, game.record
    aids = [
        aid for aid, used in (("undo", record.notes.undo), ("hints", record.notes.hints)) if used
    ]
    facts = [
        ("time", clock(session.seconds)),
        ("moves", f"{len(record.turns)}, {'with ' + ' and '.join(aids) if aids else 'unaided'}"),
        *([] if shown_seed(record) is None else [("seed", str(record.seed))]),
    ]
    parts: list[RenderableType] = [Text(f"{ending(record)}\n", _HEADING), _columns(facts, 11)]
    if (guidance := game.guidance) and record.standing.status == "won":
        parts += [Text(), Text(guidance.says)]
    found, news = tallies() if session.kept else ([], "")
    for tally in found:
        if tally.key == key_for(record):
            parts += [Text(), _columns(result_rows(tally), 11)]
    parts += [Text(one_line(news), palette.ALARM)] if news else []
    title = "The solver won" if solver_won(record) else _TITLES[record.standing.status]
    return title, Group(*parts)


def pile(spot: Spot) -> list[Choice]:
    """Top first, with a run of face-down pieces as one choice."""
    choices = []
    for hidden, group in groupby(
        range(len(spot.pieces))[::-1], lambda at: not spot.pieces[at].face
    ):
        run = list(group)
        if hidden:
            choices.append(Choice(str(run[0]), f"{len(run)} face down"))
        for at in () if hidden else run:
            choices.append(Choice(str(at), piece_name(spot.pieces[at])))
    return choices


def _columns(rows: Iterable[tuple[str, str]], least: int = 0, gap: int = 2) -> Table:
    table = Table.grid(padding=(0, gap))
    table.add_column(no_wrap=True, min_width=least, style="bold")
    table.add_column(overflow="fold")
    for left, right in rows:
        table.add_row(Text(left), Text(right))
    return table
