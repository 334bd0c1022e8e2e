"""The first screen: the installed games, and the unfinished ones."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.worker import get_current_worker

from tablegame.engine.dealing import fresh_seed
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import SaveError, TablegameError
from tablegame.hooks.registry import Registry
from tablegame.ruleset.build import read_draft
from tablegame.ruleset.listing import Listing, listings
from tablegame.store import saves, shelf
from tablegame.store.session import Session
from tablegame.store.slots import Slot
from tablegame.text import counted, listed, one_line
from tablegame.tui import pages
from tablegame.tui.dealing import DealDialog, Order
from tablegame.tui.dialogs import Page
from tablegame.tui.picture.canvas import cut, length

_TITLE = 26
_MOST_UNFINISHED = 50
_KEYS = (
    "[b]Enter[/] play  [b]Tab[/] switch list  [@click=screen.rules][b]?[/] rules[/]  "
    "[@click=screen.statistics][b]i[/] statistics[/]  [@click=app.quit][b]q[/] quit[/]"
)
_BACK = "  [@click=screen.back][b]Esc[/] back[/]"


class Chosen(Message):
    def __init__(self, session: Session, *, winnable: bool = False) -> None:
        super().__init__()
        self.session, self.winnable = session, winnable


class Chooser(Screen[None]):
    AUTO_FOCUS = "#games"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q", "app.quit"),
        Binding("i", "statistics"),
        Binding("question_mark,f1", "rules"),
        Binding("escape", "back"),
    ]

    def __init__(self, current: Session | None) -> None:
        super().__init__()
        self._current, self._registry = current, Registry()
        self._games, self._problems = listings(self._registry)
        self._paths: list[Path] = []

    def compose(self) -> ComposeResult:
        yield Static("tablegame", id="heading")
        games = OptionList(*(_line(game.title, game.summary) for game in self._games), id="games")
        games.border_title = "New game"
        yield games
        yield Static(id="about")
        unfinished = OptionList(id="unfinished")
        unfinished.border_title, unfinished.display = "Carry on", False
        yield unfinished
        yield Static(id="fault")
        yield Static(_KEYS + _BACK * bool(self._current), id="keys")

    def on_mount(self) -> None:
        self._tell(" ".join(self._problems))
        self._list_unfinished()

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        if event.option_list.id == "games":
            game = self._games[event.option_index]
            options = f"Options: {listed(game.options)}." if game.options else ""
            self.query_one("#about", Static).update(Content(one_line(f"{game.summary} {options}")))

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if not self.is_active:
            return
        if event.option_list.id == "unfinished":
            self._try(lambda: self._resume(self._paths[event.option_index]))
            return
        game = self._games[event.option_index]
        self.app.push_screen(
            DealDialog(game.title, game.summary, game.options),
            lambda order: self._try(lambda: self._deal(game, order)) if order else None,
        )

    def action_back(self) -> None:
        if self._current and self.is_active:
            self.dismiss()

    def action_statistics(self) -> None:
        self.app.push_screen(Page("Statistics", pages.statistics()))

    def action_rules(self) -> None:
        def show(game: Listing) -> None:
            book = read_draft(game.path, self._registry).build({})
            self.app.push_screen(Page("Rules and controls", pages.rules(book)))

        if (at := self.query_one("#games", OptionList).highlighted) is not None:
            self._try(lambda: show(self._games[at]))

    def _deal(self, game: Listing, order: Order) -> None:
        referee = Referee(read_draft(game.path, self._registry).build(order.settings))
        record = Record.dealt(referee, fresh_seed() if order.seed is None else order.seed)
        self.post_message(Chosen(Session(record), winnable=order.winnable))

    def _resume(self, path: Path) -> None:
        slot, record = Slot.open(path, self._registry)
        if self._current and slot.is_at(self._current.autosave.path):
            self.action_back()
        else:
            self.post_message(Chosen(Session(record, slot)))

    def _try(self, action: Callable[[], None]) -> None:
        try:
            action()
        except TablegameError as error:
            self._tell(str(error))

    def _tell(self, fault: str) -> None:
        line = self.query_one("#fault", Static)
        line.update(Content(one_line(fault)))
        line.display = bool(fault)

    @work(thread=True)
    def _list_unfinished(self) -> None:
        """In the background, as there may be thousands of saves to look through."""
        worker, count = get_current_worker(), 0
        for found in shelf.unfinished():
            if worker.is_cancelled or count == _MOST_UNFINISHED:
                break
            if isinstance(found, SaveError):
                self.call_later(self._tell, str(found))
            elif line := _unfinished(found):
                self.call_later(self._add, found, line)
                count += 1

    def _add(self, path: Path, line: Content) -> None:
        self._paths.append(path)
        unfinished = self.query_one("#unfinished", OptionList).add_option(line)
        unfinished.display, unfinished.highlighted = True, unfinished.highlighted or 0


def _line(title: str, text: str) -> Content:
    title = cut(one_line(title), _TITLE)
    return Content.assemble(
        " ", (title, "bold"), " " * (_TITLE + 1 - length(title)), one_line(text)
    )


def _unfinished(path: Path) -> Content | None:
    """None for a deal that was never begun, or a save that has just gone."""
    with suppress(SaveError, OSError):
        data = saves.read_data(path)
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
        seed = "" if data.get("seed") is None else f"seed {data['seed']}, "
        if data["moves"] or data.get("undone"):
            name = str(data["ruleset"].get("name") or data["id"])
            return _line(name, f"{seed}{counted(len(data['moves']), 'move')}, {when}")
    return None
