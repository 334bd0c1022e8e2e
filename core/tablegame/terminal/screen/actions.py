"""The commands of a game in progress, and the dialogs that they open."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from textual.message import Message
from textual.screen import Screen
from textual.timer import Timer

from tablegame.engine.record import Record
from tablegame.play.controller import Controller
from tablegame.play.deals.seeds import deals_vary
from tablegame.play.deals.winnable import must_be_winnable
from tablegame.play.picks import Pick
from tablegame.play.turning_point import Review
from tablegame.store.session import Session
from tablegame.table.position import Move
from tablegame.terminal.screen import pages
from tablegame.terminal.screen.adviser import Adviser
from tablegame.terminal.screen.deal_dialog import DealDialog, Order
from tablegame.terminal.screen.dialogs import Choice, Menu, Page
from tablegame.terminal.screen.gestures import Gestures
from tablegame.terminal.screen.keys import LETTERS, Command, commands_for
from tablegame.terminal.screen.results import StatisticsPage
from tablegame.terminal.screen.typed import TypedLine, command_in, completions
from tablegame.terminal.screen.watching import Watching
from tablegame.text import one_line

T = TypeVar("T")


class GamesWanted(Message):
    """The player wants the chooser."""


class Actions:
    def __init__(
        self,
        session: Session,
        screen: Screen[None],
        do: Callable[[Callable[[], object]], None],
        press: Callable[[str, str], None],
    ) -> None:
        """`do` runs an action, tells the player if it fails, and redraws the screen.

        `press` takes a key and its character, as if they had been pressed at the table.
        """
        self._screen, self._do, self._press = screen, do, press
        self.commands = commands_for(session.record.book)
        self.typed: TypedLine | None = None
        self.game = Controller(session, typed=False)
        self._open()

    def run(self, name: str, rest: str = "") -> None:
        """`rest` is what was typed after the command's word."""
        gestures, game, app = self.gestures, self.game, self._screen.app
        book = game.record.book
        self.watching.stop()
        by_name: dict[str, Callable[[], object]] = {
            "undo": gestures.undo,
            "redo": lambda: gestures.change(game.redo),
            "restart": lambda: gestures.change(game.restart),
            "finish": lambda: gestures.change(game.finish),
            "wrong": lambda: self.adviser.review(self._reviewed),
            "retry": self._retry,
            "autoplay": lambda: gestures.say(game.switch_autoplay()),
            "guide": lambda: self._begin(game.start_guide),
            "draw": gestures.draw,
            "hint": self.adviser.hint,
            "solve": self.adviser.solve,
            "watch": self.watching.start,
            "new": lambda: self._new(rest),
            "another": lambda: self._deal(Order({}, None, winnable=False)),
            "games": lambda: self._screen.post_message(GamesWanted()),
            "stats": lambda: app.push_screen(StatisticsPage(book.id, self.game.record)),
            "rules": self._rules,
            "pile": self._pile,
            "type": self.prompt,
            "moves": lambda: self._offer(game.moves(rest), "Legal moves"),
            "look": lambda: self._look(rest),
            "save": lambda: gestures.say(game.save(rest)),
            "menu": self._menu,
            "result": self._result,
            "table": lambda: None,
            "quit": app.exit,
        }
        by_name[name]()

    def at_hand(self) -> list[Command]:
        """The commands for the key bar."""
        game = self.game
        idle = {"finish": not game.can_finish, "guide": game.record.turns or game.session.guided}
        return [each for name, each in self.commands.items() if not idle.get(name)]

    def back_out(self) -> None:
        if self.adviser.task:
            self.adviser.cancel()
            self.gestures.say("Stopped.")
        else:
            self.gestures.put_down()

    def prompt(self, text: str = "") -> TypedLine:
        self.watching.stop()
        self.gestures.say("")
        self.typed = TypedLine(text)
        return self.typed

    def take_back(self, before: Record) -> None:
        """Cancel the commands whose keys turned out to be the start of a word."""
        self.adviser.cancel()
        self.watching.stop()
        self.gestures.revert(before)

    def edit(self, typed: TypedLine, key: str, character: str) -> None:
        record, text = self.gestures.record, typed.text.strip()
        if key not in ("enter", "escape") and (key != "backspace" or typed.text):
            typed.edit(key, character, completions(record, typed.text))
            return
        self.typed = None
        if key != "enter" or not text:
            return
        if command := command_in(text, record):
            self.run(*command)
        else:
            self.gestures.move(text)

    def after(self, seconds: float, action: Callable[[], None]) -> Timer:
        return self._screen.set_timer(seconds, partial(self._do, action))

    def find_winnable(self, start: int | None) -> None:
        self.adviser.winnable(start, self._found)

    def _open(self) -> None:
        self.gestures = Gestures(self.game, self._changed, self._offer)
        self.adviser = Adviser(self.gestures, self._later)
        self.watching = Watching(self.gestures, self.adviser, self.after)

    def _later(self, action: Callable[[], None]) -> None:
        self._screen.call_later(self._do, action)

    def _ask(self, dialog: Screen[T | None], then: Callable[[T], object]) -> None:
        def answered(answer: T | None) -> None:
            if answer is not None:
                self._do(lambda: then(answer))

        self._screen.app.push_screen(dialog, answered)

    def _changed(self) -> None:
        self.adviser.cancel()
        if self.gestures.record.standing.status != "playing":
            self.watching.stop()
            self._result()

    def _deal(self, order: Order) -> None:
        if order.winnable or (order.seed is None and must_be_winnable(self.game.record.referee)):
            self.find_winnable(order.seed)
        else:
            self._begin(lambda: self.game.new_deal(order.seed))

    def _begin(self, another_game: Callable[[], None]) -> None:
        another_game()
        shown = self.gestures.hand.shown
        self.adviser.cancel()
        self.watching.stop()
        self._open()
        self.gestures.hand.shown |= shown

    def _reviewed(self, found: Review) -> None:
        self.game.accept_review(found)
        if found.point is None:
            self.gestures.say(found.says, "advice")
            return
        choices = [Choice("retry", "Play on from there"), Choice("table", "Stay here")]
        self._ask(Menu("Where did I go wrong?", choices, pages.review(found)), self.run)

    def _retry(self) -> None:
        advice = self.game.retry()
        self.gestures.renew()
        self.adviser.show(advice)

    def _found(self, seed: int) -> None:
        self._deal(Order({}, seed, winnable=False))
        self.gestures.say("This deal can be won.", "advice")

    def _new(self, seed: str) -> None:
        seeded = deals_vary(self.gestures.record.referee)
        self._ask(
            DealDialog("New deal", self.game.record.book, seeded=seeded, seed=seed), self._deal
        )

    def _offer(self, moves: list[Move], title: str = "Which move?") -> None:
        kinds, coming = self.game.record.book.moves, self.game.narrator.coming
        # A name alone may not tell what the move does.
        helps = (kinds[move.kind].help * (kinds[move.kind].choice == "name") for move in moves)
        pairs = zip(moves, map(one_line, helps), strict=True)
        choices = [Choice(move.text, help or coming(move)) for move, help in pairs]
        self._ask(Menu(title, choices), self.gestures.move)

    def _look(self, place: str) -> None:
        if place:
            self.gestures.hand.point(Pick(self.game.zones(place)[0]))
            self._pile()

    def _rules(self) -> None:
        text = pages.rules(self.gestures.record.book)
        self._screen.app.push_screen(Page("Rules and controls", text))

    def _menu(self) -> None:
        choices = [
            Choice(c.name, c.help, c.key) for c in self.commands.values() if c.name != "menu"
        ]
        self._ask(Menu("Commands", choices, keys=LETTERS), self.run)

    def _result(self) -> None:
        keys = {name: command.key for name, command in self.commands.items()}
        status = self.game.record.standing.status
        choices = [
            # First, so that one Enter too many does no harm.
            Choice("table", "Look at the table", " "),
            Choice("another", "New deal", keys["new"]),
            Choice("undo", "Take back the last move", keys["undo"]),
            *[Choice("wrong", self.commands["wrong"].help, keys["wrong"])] * (status != "won"),
            *(Choice(name, self.commands[name].help, keys[name]) for name in ("restart", "games")),
            Choice("quit", "Quit", keys["quit"]),
        ]
        title, text = pages.result(self.game)
        self._ask(Menu(title, choices, text, typing=self._press), self.run)

    def _pile(self) -> None:
        gestures = self.gestures
        spot = gestures.scene.spots[gestures.hand.cursor.zone]
        if not spot.pieces:
            gestures.say(f"{spot.zone} is empty.")
            return
        order = ", top first" if spot.zone.ordered else ""
        menu = Menu(f"{spot.zone}{order}", pages.pile(spot))
        self._ask(menu, lambda at: gestures.choose(Pick(spot.number, int(at))))
