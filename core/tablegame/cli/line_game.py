"""Play for people, line by line."""

import os
from collections.abc import Callable
from pathlib import Path

from tablegame.cli import output, prompt
from tablegame.cli.rules import show_rules
from tablegame.drawing.spans import Line, Span, joined
from tablegame.drawing.table import draw_table
from tablegame.engine.record import Record
from tablegame.errors import PluginError, TablegameError, UnreadableMoveError
from tablegame.scene import story
from tablegame.scene.scene import scene_of
from tablegame.scene.sheet import how_to_type, what_it_does
from tablegame.store.autosave import Autosave
from tablegame.text import closest, one_line, unknown

_HELP = {
    "moves": "list the legal moves",
    "undo": "take back a move",
    "redo": "play it again",
    "look": "draw the table; `look PLACE` lists all that lies there",
    "rules": "explain the game",
    "save": "say where the game is saved; `save FILE` writes a copy",
    "help": "show this",
    "quit": "leave; `tablegame resume` carries on",
}


class LineGame:
    def __init__(self, record: Record, autosave: Autosave) -> None:
        self._record, self._autosave, self._table = record, autosave, record.book.table
        self._commands: dict[str, Callable[[], None]] = {
            "moves": self._moves,
            "undo": lambda: self._changed(f"Undid {record.undo().move.text}."),
            "redo": lambda: self._changed(story.told(record.redo(), self._table)),
            "look": self._draw,
            "rules": lambda: show_rules(record.book),
            "save": self._save,
            "help": self._help,
            "?": self._help,
        }

    def play(self) -> None:
        output.warn(self._autosave.keep())
        self._draw(self._invitation(), self._record.book.summary)
        try:
            for line in prompt.lines(lambda: [*self._record.standing.legal, *_HELP]):
                if line.lower() in ("quit", "exit", "q"):
                    break
                try:
                    self._obey(line)
                except TablegameError as error:
                    output.say(str(error))
        except KeyboardInterrupt:
            print()
        if self._record.standing.status == "playing" and self._autosave.saved:
            output.say("The game is saved. `tablegame resume` carries on.")

    def _obey(self, line: str) -> None:
        word, _, rest = line.partition(" ")
        word, rest = word.lower(), rest.strip()
        if not line:
            self._draw()
        elif word in self._commands and not rest:
            self._commands[word]()
        elif word == "save" and line not in self._record.standing.legal:
            path = Path(os.path.expanduser(rest.strip("\"'")))  # noqa: PTH111 (Path's can raise)
            self._autosave.copy_to(path)
            output.say(f"Saved a copy. To open it: tablegame resume {rest}")
        elif word == "look" and line not in self._record.standing.legal:
            self._look_at(rest)
        else:
            self._move(line)

    def _move(self, line: str) -> None:
        try:
            turn = self._record.play(line)
        except UnreadableMoveError:
            if likely := closest(line, _HELP):
                raise UnreadableMoveError(f"That is not a move. Did you mean {likely}?") from None
            raise
        self._changed(story.told(turn, self._table))

    def _changed(self, news: str) -> None:
        output.warn(self._autosave.keep())
        self._draw(news)

    def _invitation(self) -> str:
        if example := next(iter(self._record.standing.legal), None):
            return f"Type a move, such as {example}. Or: moves, undo, rules, help, quit."
        return ""

    def _draw(self, news: str = "", intro: str = "") -> None:
        title, *facts = story.heading(self._record)
        top = [joined([[Span(title, weight="bold")], *([Span(fact)] for fact in facts)], "   ")]
        foot = output.wrapped(news)
        if ending := story.ending(self._record):
            foot = [[Span(s.text, weight="bold") for s in line] for line in output.wrapped(ending)]
        columns, lines = output.window()
        spare = lines - len(top) - len(foot) - 1
        table = self._picture(columns, spare)
        spare -= len(table)
        if len(summary := output.wrapped(one_line(intro))) <= spare:
            top, spare = top + summary, spare - len(summary)
        gap: list[Line] = [[]] if spare >= 2 else []
        output.show([*top, *gap, *table, *gap, *foot])

    def _picture(self, columns: int, lines: int) -> list[Line]:
        try:
            return draw_table(scene_of(self._record), columns, lines)
        except PluginError as error:
            output.warn(str(error))
            return [line for zone in self._table.zones for line in self._listing(zone.name)]

    def _listing(self, name: str) -> list[Line]:
        pieces = self._table.spell_piles(self._record.position)[name]
        return output.wrapped(" ".join(pieces) or "empty", f"{name}: ", "  ")

    def _look_at(self, name: str) -> None:
        number = self._table.zone_numbers.get(name.lower())
        if number is None:
            raise UnreadableMoveError(f"That is an {unknown('place', name, self._table.zones)}")
        output.show(self._listing(self._table.zones[number].name))

    def _moves(self) -> None:
        moves = list(self._record.standing.legal)
        if not moves:
            output.say(story.ending(self._record))
            return
        pitch = max(map(len, moves)) + 3
        across = max(1, (output.window()[0] + 2) // pitch)
        rows = (moves[start : start + across] for start in range(0, len(moves), across))
        output.show([Span(move.ljust(pitch)) for move in row] for row in rows)

    def _save(self) -> None:
        output.warn(self._autosave.write())
        output.say(f"Saved, as after every move, in {self._autosave.path}")

    def _help(self) -> None:
        lines = []
        for kind in self._record.book.moves:
            typed, what = how_to_type(kind, self._table), one_line(what_it_does(kind, self._table))
            lines += output.wrapped(what, f"{typed + '  ':<10}", " " * 10)
        lines += output.wrapped(
            "Letter case does not matter, a short form will do if it fits one move only, and Tab "
            "completes."
        )
        lines += [[Span(f"{command:<10}{what}")] for command, what in _HELP.items()]
        output.show(lines)
