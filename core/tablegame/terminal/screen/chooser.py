"""The first screen: the installed games, and the unfinished ones."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widgets import OptionList, Static
from textual.worker import get_current_worker

from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import SaveError, TablegameError
from tablegame.hooks.registry import Registry
from tablegame.play.seeds import deals_vary
from tablegame.ruleset.build import read_draft
from tablegame.ruleset.listing import Listing, listings
from tablegame.store import saves, shelf
from tablegame.store.session import Session
from tablegame.store.slots import Slot
from tablegame.terminal.drawing.canvas import cut, length
from tablegame.terminal.screen import pages
from tablegame.terminal.screen.deal_dialog import DealDialog, Order
from tablegame.terminal.screen.dialogs import Page
from tablegame.terminal.screen.listbox import ListBox
from tablegame.text import counted, listed, one_line

_TITLE = 26
_MOST_UNFINISHED = 50
_KEYS = (
    ("Enter", "play", ""),
    ("Tab", "switch list", ""),
    ("?", "rules", "screen.rules"),
    ("i", "statistics", "screen.statistics"),
    ("q", "quit", "app.quit"),
    ("Esc", "back", "screen.back"),
)
_OPTIONAL = ("i", "?", "Tab", "Enter", "q")
"""The order in which keys leave the bottom line as the window narrows."""


class Unfinished(NamedTuple):
    path: Path
    ruleset: str
    title: str
    progress: str
    about: str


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
        self._saves: list[Unfinished] = []

    def compose(self) -> ComposeResult:
        yield Static("tablegame", id="heading")
        games = ListBox(*(_line(game.title, game.summary) for game in self._games), id="games")
        games.border_title = "New game"
        yield games
        yield Static(id="about")
        unfinished = ListBox(id="unfinished")
        unfinished.border_title, unfinished.display = "Carry on", False
        yield unfinished
        yield Static(id="fault")
        yield Static(id="keys")

    def on_mount(self) -> None:
        self._tell(" ".join(self._problems))
        self._list_unfinished()

    def on_resize(self, event: events.Resize) -> None:
        shown = [each for each in _KEYS if self._current or each[0] != "Esc"]
        for optional in _OPTIONAL:
            if sum(len(key + label) + 3 for key, label, _ in shown) > event.size.width:
                shown = [each for each in shown if each[0] != optional]
        parts = (
            f"[@click={action}][b]{key}[/] {label}[/]" if action else f"[b]{key}[/] {label}"
            for key, label, action in shown
        )
        self.query_one("#keys", Static).update("  ".join(parts))

    def on_option_list_option_highlighted(self) -> None:
        self._describe()

    def on_descendant_focus(self) -> None:
        self._describe()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if not self.is_active:
            return
        if event.option_list.id == "unfinished":
            self._try(lambda: self._resume(self._saves[event.option_index].path))
            return
        game = self._games[event.option_index]
        self.app.push_screen(
            DealDialog(game.title, game.summary, game.options, seeded=self._seeded(game)),
            lambda order: self._try(lambda: self._deal(game, order)) if order else None,
        )

    def action_back(self) -> None:
        if self._current and self.is_active:
            self.dismiss()

    def action_statistics(self) -> None:
        pointed = self._pointed()
        ruleset = pointed.name if isinstance(pointed, Listing) else pointed and pointed.ruleset
        self.app.push_screen(Page("Statistics", pages.statistics(ruleset or "")))

    def action_rules(self) -> None:
        def show(game: Listing | Unfinished) -> None:
            if isinstance(game, Listing):
                book = read_draft(game.path, self._registry).build({})
            else:
                book = saves.load(game.path, self._registry).book
            self.app.push_screen(Page("Rules and controls", pages.rules(book)))

        if pointed := self._pointed():
            self._try(lambda: show(pointed))

    def _pointed(self) -> Listing | Unfinished | None:
        """The highlighted game of the list that has the focus."""
        saved = self.focused is not None and self.focused.id == "unfinished"
        at = self.query_one("#unfinished" if saved else "#games", OptionList).highlighted
        return None if at is None else self._saves[at] if saved else self._games[at]

    def _describe(self) -> None:
        game = self._pointed()
        if isinstance(game, Listing):
            text = game.summary + f" Options: {listed(game.options)}." * bool(game.options)
        else:
            text = game.about if game else ""
        self.query_one("#about", Static).update(Content(one_line(text)))

    def _seeded(self, game: Listing) -> bool:
        """Any option might make the deals vary. A fault is reported when the game is dealt."""
        with suppress(TablegameError):
            return bool(game.options) or deals_vary(
                Referee(read_draft(game.path, self._registry).build({}))
            )
        return True

    def _deal(self, game: Listing, order: Order) -> None:
        referee = Referee(read_draft(game.path, self._registry).build(order.settings))
        record = Record.dealt(referee, order.seed)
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
        worker, count, seeded = get_current_worker(), 0, dict[str, bool]()
        for found in shelf.unfinished():
            if worker.is_cancelled or count == _MOST_UNFINISHED:
                break
            if isinstance(found, SaveError):
                self.call_later(self._tell, str(found))
            elif game := _unfinished(found, seeded):
                self.call_later(self._add, game)
                count += 1

    def _add(self, game: Unfinished) -> None:
        self._saves.append(game)
        unfinished = self.query_one("#unfinished", OptionList)
        unfinished.add_option(_line(game.title, game.progress))
        unfinished.display, unfinished.highlighted = True, unfinished.highlighted or 0


def _line(title: str, text: str) -> Content:
    title = cut(one_line(title), _TITLE)
    return Content.assemble(
        " ", (title, "bold"), " " * (_TITLE + 1 - length(title)), one_line(text)
    )


def _unfinished(path: Path, seeded: dict[str, bool]) -> Unfinished | None:
    """None for a deal that was never begun, or a save that has just gone."""
    with suppress(SaveError, OSError):
        data = saves.read_data(path)
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
        if data["moves"] or data.get("undone"):
            name = str(data["ruleset"].get("name") or data["id"])
            seed = f"seed {data['seed']}, " * _has_seed(path, data, seeded)
            progress = f"{seed}{counted(len(data['moves']), 'move')}, {when}"
            about = f"{name}, unfinished. {data['ruleset'].get('summary') or ''}"
            return Unfinished(path, data["id"], name, progress, about)
    return None


def _has_seed(path: Path, data: dict[str, Any], known: dict[str, bool]) -> bool:
    """Only one save is opened for each ruleset and set of options."""
    if data["seed"] is None:
        return False
    rules = repr((data["id"], data["options"]))
    if rules not in known:
        with suppress(TablegameError):
            known[rules] = deals_vary(saves.load(path, Registry()).referee)
    return known.get(rules, True)
