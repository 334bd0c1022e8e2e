"""Play for people, line by line."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Literal

from tablegame.cli import output, prompt
from tablegame.cli.commands.rules import show_rules
from tablegame.cli.output import Line
from tablegame.errors import TablegameError, UnreadableMoveError
from tablegame.play import commands
from tablegame.play.controller import Controller
from tablegame.play.deals.guide import has_guide
from tablegame.play.deals.seeds import seed_within
from tablegame.play.deals.winnable import next_seed
from tablegame.play.sheet import goal_line, how_to_type, in_a_line
from tablegame.play.view.scene import piece_name, piece_text, scene_or_names, seen_in
from tablegame.play.words import endings, status
from tablegame.play.words.wording import name_of
from tablegame.table.position import DOWN, TURNED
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
    "finish": "play out a game that is as good as won",
    "wrong": "find where the win was lost, by peeking; `retry` goes back there",
    "autoplay": "switch whether safe pieces go home by themselves",
    "guide": "play a short guided game",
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
        self._open()
        with self._minding_the_clock():
            self._read()

    @contextmanager
    def _minding_the_clock(self) -> Iterator[None]:
        """The time for which Ctrl-Z has put the game aside does not count."""

        def back(*_: object) -> None:
            self._game.session.pause(count=False)
            self._game.session.carry_on()

        if not (hasattr(signal, "SIGCONT") and sys.stdin and sys.stdin.isatty()):
            yield
            return
        before = signal.signal(signal.SIGCONT, back)
        try:
            yield
        finally:
            signal.signal(signal.SIGCONT, before)

    def _read(self) -> None:
        game = self._game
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
            case "undo" | "redo" | "restart" | "finish":
                getattr(game, word)()
                self._draw(game.says())
            case "new":
                book, referee = game.record.book, game.record.referee
                game.new_deal(
                    seed_within(argument, book) if argument else next_seed(referee, output.say)
                )
                self._open()
            case "guide":
                game.start_guide()
                self._open()
            case "autoplay":
                output.say(game.switch_autoplay())
            case "wrong":
                self._review()
            case "retry":
                self._draw(game.retry().says)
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

    def _review(self) -> None:
        game = self._game
        output.say("Looking back through the game. Ctrl-C stops.")
        try:
            found = game.ask_review()(None, lambda _: None)
        except KeyboardInterrupt:
            output.say("Stopped.")
            return
        game.accept_review(found)
        output.warn(game.session.news())
        if found.point is None:
            output.say(found.says)
            return
        retry = commands.typed_as("retry", game.record)
        foot = output.wrapped(f"{found.says} Type {retry} to play on from there.")
        columns, lines = output.window()
        scene, _ = scene_or_names(found.point.then)
        table = table_lines(self._painter, scene, columns, lines - len(foot) - 2)
        output.show([output.bold(f"Before move {len(found.point.then.turns) + 1}"), *table, *foot])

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
        guide = f"{commands.typed_as('guide', record)}, " * has_guide(record.book)
        invitation = f"Type a move, such as {example}. Or: {guide}moves, undo, rules, help, quit."
        self._draw(invitation * bool(example and not self._game.guidance), goal_line(record.book))

    def _draw(self, news: str = "", intro: str = "") -> None:
        record = self._game.record
        scene, trouble = scene_or_names(record)
        output.warn(self._game.session.news())
        output.warn(trouble)
        top = self._heading()
        foot = self._foot(news)
        columns, lines = output.window()
        spare = lines - len(top) - len(foot) - 1
        table = table_lines(self._painter, scene, columns, spare)
        spare -= len(table)
        summary = output.wrapped(one_line(intro))
        # A goal that the options have changed is worth a line that scrolls away.
        if len(summary) <= spare or intro != record.book.summary:
            top, spare = [*top, *summary], spare - len(summary)
        gap = [""] if spare >= 2 else []
        output.show([*top, *gap, *table, *gap, *foot])

    def _foot(self, news: str) -> list[Line]:
        game, record = self._game, self._game.record
        new, wrong, finish = (commands.typed_as(w, record) for w in ("new", "wrong", "finish"))
        loud = f"It is as good as won. Type {finish} to play it out." * game.can_finish
        loud = loud or status.prompt(record)
        if guidance := game.guidance:
            loud = f"{guidance.says} {f'Type {guidance.move.text}' if guidance.move else loud}"
        if ending := endings.ending(record, typed=True):
            ask = f"{wrong} (where did I go wrong?), " * (record.standing.status != "won")
            news, loud = "", f"{ending} {loud} Now: undo, {ask}{new} or quit."
        return [*output.wrapped(news), *map(output.bold, output.wrapped(one_line(loud)))]

    def _heading(self) -> list[Line]:
        title, options, seed, score, counters = status.heading(self._game.record)
        lines, room = [[(title, "bold")]], output.window()[0]
        for fact in filter(None, (*options, seed, score, *counters)):
            longer = [*lines[-1], (f"   {fact}", "")]
            fits = sum(length(text) for text, _ in longer) <= room
            lines[-1:] = [longer] if fits else [lines[-1], [(fact, "")]]
        return [*lines]

    def _listing(self, number: int) -> list[str]:
        record, zone, words = self._game.record, self._table.zones[number], []
        pile = record.position.piles[number]
        seen = [seen_in(record.book, record.position, code) for code in pile]
        if any(each.face and (each.face.title or each.face.body) for each in seen):
            # Such cards are typed by their ids, and have more to say than a table has room for.
            told = (f"{each.piece.id:<4} {piece_text(each) or piece_name(each)}" for each in seen)
            lines = (line for each in told for line in output.wrapped(each, "  ", "       "))
            return [f"{zone}{', bottom first' * (zone.ordered and len(pile) > 1)}:", *lines]
        for hidden, group in groupby(pile, lambda code: code & DOWN):
            names = [
                name_of(record.book, record.position, code) + " (turned)" * bool(code & TURNED)
                for code in group
            ]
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
            lines += output.wrapped(in_a_line(kind, record.book), "", "  ")
            lines += output.wrapped(one_line(f"Type: {typed}"), "  ", "  ")
        lines += output.wrapped(
            "Letter case does not matter, a short form will do if it fits one move only, and Tab "
            "completes."
        )
        words = [word for word in _HELP if word != "guide" or has_guide(record.book)]
        lines += [f"{commands.typed_as(word, record):<10}{_HELP[word]}" for word in words]
        output.show(lines)
