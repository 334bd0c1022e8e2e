"""Play for people, line by line."""

import os
import shlex
from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from rich.segment import Segment

from tablegame.cli import output, prompt
from tablegame.cli.output import Line
from tablegame.cli.rules import show_rules
from tablegame.engine.spelling import named_zones
from tablegame.errors import TablegameError, UnreadableMoveError
from tablegame.play import narration as story
from tablegame.play.sheet import how_to_type, what_it_does
from tablegame.store.session import Session
from tablegame.terminal.drawing.painter import Painter, look_at
from tablegame.terminal.plain import table_lines
from tablegame.text import closest, one_line

_HELP = {
    "moves": "list the legal moves; `moves PLACE` lists those to or from there",
    "undo": "take back a move",
    "redo": "play it again",
    "hint": "suggest a move",
    "solve": "say whether the game can still be won, by peeking",
    "look": "draw the table; `look PLACE` lists all that lies there",
    "rules": "explain the game",
    "save": "say where the game is saved; `save FILE` writes a copy",
    "help": "show this",
    "quit": "leave; `tablegame resume` carries on",
}


class LineGame:
    def __init__(self, session: Session) -> None:
        record = self._record = session.record
        self._session, self._autosave, self._table = session, session.autosave, record.book.table
        self._painter = Painter(record, plain=True)
        self._commands: dict[str, Callable[[], None]] = {
            "moves": self._moves,
            "undo": lambda: self._changed(story.undid(session.undo(), record)),
            "redo": self._redo,
            "hint": lambda: self._advise(peek=False),
            "solve": lambda: self._advise(peek=True),
            "look": self._draw,
            "rules": lambda: show_rules(record.book),
            "save": self._save,
            "help": self._help,
            "?": self._help,
        }

    def play(self) -> None:
        output.warn(self._session.news())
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
            output.show([f"Saved a copy. To open it: tablegame resume {shlex.quote(str(path))}"])
        elif word == "look" and line not in self._record.standing.legal:
            output.show(
                [line for zone in named_zones(rest, self._table) for line in self._listing(zone)]
            )
        elif word == "moves" and line not in self._record.standing.legal:
            self._moves(named_zones(rest, self._table))
        else:
            self._move(line)

    def _move(self, line: str) -> None:
        try:
            self._session.play(line)
        except UnreadableMoveError as error:
            likely = closest(line, _HELP)
            advice = (
                f"That is not a move. Did you mean {likely}?" if likely else f"{error} Or: help."
            )
            raise UnreadableMoveError(advice) from None
        self._changed(story.latest(self._record))

    def _redo(self) -> None:
        self._session.redo()
        self._changed(story.latest(self._record))

    def _changed(self, news: str) -> None:
        output.warn(self._session.news())
        self._draw(news)

    def _invitation(self) -> str:
        if example := next(iter(self._record.standing.legal), None):
            return f"Type a move, such as {example}. Or: moves, undo, rules, help, quit."
        return ""

    def _draw(self, news: str = "", intro: str = "") -> None:
        title, *facts = story.heading(self._record)
        top: list[Line] = [
            [Segment(title, output.BOLD), *(Segment(f"   {fact}") for fact in facts)]
        ]
        foot: list[Line] = [*output.wrapped(news)]
        if ending := story.ending(self._record):
            ending += " Now: undo or quit."
            foot = [output.bold(line) for line in output.wrapped(ending)]
        columns, lines = output.window()
        spare = lines - len(top) - len(foot) - 1
        table = self._picture(columns, spare)
        spare -= len(table)
        if len(summary := output.wrapped(one_line(intro))) <= spare:
            top, spare = [*top, *summary], spare - len(summary)
        gap: list[Line] = [[]] if spare >= 2 else []
        output.show([*top, *gap, *table, *gap, *foot])

    def _picture(self, columns: int, lines: int) -> list[list[Segment]]:
        scene, trouble = look_at(self._record)
        output.warn(trouble)
        return table_lines(self._painter, scene, columns, lines)

    def _listing(self, number: int) -> list[str]:
        zone, words = self._table.zones[number], []
        pieces = map(self._table.shown, self._record.position.piles[number])
        for hidden, group in groupby(pieces, lambda piece: piece.face_down):
            names = [piece.id + " (turned)" * piece.turned for piece in group]
            words += [f"{len(names)} face down"] if hidden else names
        order = ", bottom first" if zone.ordered and len(words) > 1 else ""
        return output.wrapped(", ".join(words) or "empty", f"{zone}{order}: ", "  ")

    def _moves(self, zones: tuple[int, ...] = ()) -> None:
        legal = self._record.standing.legal.values()
        moves = [move.text for move in legal if not zones or {move.source, move.target} & {*zones}]
        if not moves:
            output.say(story.ending(self._record) or "No move goes to or from there.")
            return
        pitch = max(map(len, moves)) + 3
        across = max(1, (output.window()[0] + 2) // pitch)
        rows = (moves[start : start + across] for start in range(0, len(moves), across))
        output.show("".join(move.ljust(pitch) for move in row) for row in rows)

    def _advise(self, *, peek: bool) -> None:
        from tablegame.solver import advice

        if ending := story.ending(self._record):
            output.say(ending)
            return
        record = self._record.copy()
        try:
            if peek:
                output.say(advice.outlook(record, notify=output.warn).says)
            else:
                hint = advice.hint(record, notify=output.warn)
                output.say(story.advised(hint.says, hint.move, record))
        except KeyboardInterrupt:
            output.say("Stopped. The game goes on.")
            return
        self._session.note_hint()
        output.warn(self._session.news())

    def _save(self) -> None:
        output.warn(self._autosave.write())
        output.show([f"Saved, as after every move, in {self._autosave.path}"])

    def _help(self) -> None:
        lines = []
        examples = {
            move.kind: move.text for move in reversed([*self._record.standing.legal.values()])
        }
        for number, kind in enumerate(self._record.book.moves):
            typed = how_to_type(kind, self._table)
            if examples.get(number, typed) != typed:
                typed += f", such as {examples[number]}"
            lines += output.wrapped(
                one_line(f"{what_it_does(kind, self._table)} Type: {typed}"), "", "  "
            )
        lines += output.wrapped(
            "Letter case does not matter, a short form will do if it fits one move only, and Tab "
            "completes."
        )
        lines += [f"{command:<10}{what}" for command, what in _HELP.items()]
        output.show(lines)
