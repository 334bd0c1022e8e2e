"""Play for people, line by line."""

from itertools import groupby
from typing import Literal

from tablegame.cli import output, prompt
from tablegame.cli.output import Line
from tablegame.cli.rules import show_rules
from tablegame.errors import TablegameError, UnreadableMoveError
from tablegame.play import commands, status
from tablegame.play.controller import Controller
from tablegame.play.scene import scene_or_names
from tablegame.play.sheet import how_to_type, what_it_does
from tablegame.terminal.drawing.canvas import length
from tablegame.terminal.drawing.painter import Painter
from tablegame.terminal.plain import table_lines
from tablegame.text import one_line

_HELP = {
    "moves": "list the legal moves; `moves PLACE` lists those to or from there",
    "undo": "take back a move",
    "redo": "play it again",
    "restart": "take back every move",
    "new": "deal another game; `new SEED` deals that one",
    "hint": "suggest a move",
    "solve": "say whether the game can still be won, by peeking",
    "watch": "let the solver finish the game",
    "look": "draw the table; `look PLACE` lists all that lies there",
    "rules": "explain the game",
    "save": "say where the game is saved; `save FILE` writes a copy",
    "help": "show this",
    "quit": "leave; `tablegame resume` carries on",
}
_WORDS = (*commands.WORDS, "q", "?")


class LineGame:
    def __init__(self, game: Controller) -> None:
        self._game, self._table = game, game.record.book.table
        self._painter = Painter(game.record, plain=True)

    def play(self) -> None:
        game = self._game
        self._open()
        try:
            for line in prompt.lines(lambda: [*game.record.standing.legal, *_HELP]):
                command = commands.read_command(line or "look", game.record, _WORDS)
                if command and command.word in ("quit", "exit", "q"):
                    break
                try:
                    self._obey(*command or ("move", line))
                except TablegameError as error:
                    output.say(str(error))
        except KeyboardInterrupt:
            print()

    def _obey(self, word: str, argument: str) -> None:
        game = self._game
        match word:
            case "move":
                self._move(argument)
            case "undo" | "redo" | "restart":
                getattr(game, word)()
                self._draw(game.says())
            case "new":
                game.new_deal(commands.read_seed(argument) if argument else None)
                self._open()
            case "hint" | "solve":
                self._ask(word)
            case "watch":
                self._watch()
            case "moves":
                self._columns([move.text for move in game.moves(argument)])
            case "look" if argument:
                output.show(line for zone in game.zones(argument) for line in self._listing(zone))
            case "look":
                self._draw()
            case "rules":
                show_rules(game.record.book)
            case "save":
                # Not wrapped, so that the path can be copied.
                output.show([game.save(argument)])
            case _:
                self._help()

    def _move(self, line: str) -> None:
        try:
            self._game.play(line)
        except UnreadableMoveError as error:
            commands.check_spelling(line)
            raise UnreadableMoveError(f"{error} Or: help.") from None
        self._draw(self._game.says())

    def _ask(self, what: Literal["hint", "solve"]) -> None:
        try:
            advice = self._game.ask(what)(None, output.warn)
        except KeyboardInterrupt:
            output.say("Stopped. The game goes on.")
            return
        output.say(advice.says)
        self._game.accept(advice)
        output.warn(self._game.session.news())

    def _watch(self) -> None:
        game = self._game
        if not game.line:
            self._ask("solve")
        while game.line:
            game.step()
            (output.say if game.line else self._draw)(game.says())

    def _open(self) -> None:
        record = self._game.record
        example = next(iter(record.standing.legal), "")
        invitation = f"Type a move, such as {example}. Or: moves, undo, rules, help, quit."
        self._draw(invitation * bool(example), record.book.summary)

    def _draw(self, news: str = "", intro: str = "") -> None:
        record = self._game.record
        scene, trouble = scene_or_names(record)
        output.warn(self._game.session.news())
        output.warn(trouble)
        top = self._heading()
        foot: list[Line] = [*output.wrapped(news)]
        if ending := status.ending(record):
            new = commands.typed_as("new", record)
            foot = [*map(output.bold, output.wrapped(f"{ending} Now: undo, {new} or quit."))]
        columns, lines = output.window()
        spare = lines - len(top) - len(foot) - 1
        table = table_lines(self._painter, scene, columns, spare)
        spare -= len(table)
        if len(summary := output.wrapped(one_line(intro))) <= spare:
            top, spare = [*top, *summary], spare - len(summary)
        gap = [""] if spare >= 2 else []
        output.show([*top, *gap, *table, *gap, *foot])

    def _heading(self) -> list[Line]:
        title, options, seed, score, counters = status.heading(self._game.record)
        lines, room = [[(title, "bold")]], output.window()[0]
        for fact in filter(None, (*options, seed, score, *counters)):
            longer = [*lines[-1], (f"   {fact}", "")]
            fits = sum(length(text) for text, _ in longer) <= room
            lines[-1:] = [longer] if fits else [lines[-1], [(fact, "")]]
        return [*lines]

    def _listing(self, number: int) -> list[str]:
        zone, words = self._table.zones[number], []
        pieces = map(self._table.shown, self._game.record.position.piles[number])
        for hidden, group in groupby(pieces, lambda piece: piece.face_down):
            names = [piece.id + " (turned)" * piece.turned for piece in group]
            words += [f"{len(names)} face down"] if hidden else names
        order = ", bottom first" if zone.ordered and len(words) > 1 else ""
        return output.wrapped(", ".join(words) or "empty", f"{zone}{order}: ", "  ")

    def _columns(self, moves: list[str]) -> None:
        pitch = max(map(len, moves)) + 3
        across = max(1, (output.window()[0] + 2) // pitch)
        rows = (moves[start : start + across] for start in range(0, len(moves), across))
        output.show("".join(move.ljust(pitch) for move in row) for row in rows)

    def _help(self) -> None:
        record, lines = self._game.record, list[str]()
        examples = {move.kind: move.text for move in reversed([*record.standing.legal.values()])}
        for number, kind in enumerate(record.book.moves):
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
        lines += [f"{commands.typed_as(word, record):<10}{what}" for word, what in _HELP.items()]
        output.show(lines)
