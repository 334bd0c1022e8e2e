"""The first screen: the games to choose from, and the unfinished ones."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, NamedTuple

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option
from textual.worker import get_current_worker

from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import SaveError, TablegameError
from tablegame.hooks.registry import Registry
from tablegame.play.deals.chooser import Choices, level_of
from tablegame.play.deals.difficulty import difficulty_of
from tablegame.play.deals.seeds import deals_vary
from tablegame.play.deals.unfinished import Describer, Unfinished
from tablegame.play.deals.winnable import must_be_winnable
from tablegame.play.words.wording import option_name
from tablegame.ruleset.listing import Listing
from tablegame.ruleset.loading import Draft, read_draft
from tablegame.store import resumable, saves, settings
from tablegame.store.session import Session
from tablegame.store.slots import Slot
from tablegame.terminal.drawing.canvas import cut, length
from tablegame.terminal.screen import pages
from tablegame.terminal.screen.deal_dialog import DealDialog, Order
from tablegame.terminal.screen.dialogs import Page, confirmation
from tablegame.terminal.screen.listbox import ListBox
from tablegame.terminal.screen.preview import Preview
from tablegame.terminal.screen.results import StatisticsPage
from tablegame.text import listed, one_line

_TITLE = 26
_LEVEL = 11
_ROOM_FOR_PICTURE = 100
_KEYS = (
    ("Enter", "play", ""),
    ("/", "search", "screen.search"),
    ("Tab", "switch list", ""),
    ("d", "daily", "screen.daily"),
    ("w", "winnable", "screen.winnable"),
    ("?", "rules", "screen.rules"),
    ("i", "statistics", "screen.statistics"),
    ("x", "remove", "screen.remove"),
    ("q", "quit", "app.quit"),
    ("Esc", "back", "screen.back"),
)
_OPTIONAL = ("Enter", "i", "Tab", "d", "w", "?", "/", "q", "x")
"""The order in which keys leave the bottom line as the window narrows."""


class Entry(NamedTuple):
    game: Listing
    seed: int | None = None
    """Only the deal of the day has one."""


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
        # With priority, so that letters which arrive with it find the box in focus.
        Binding("slash", "search", priority=True),
        Binding("d", "daily"),
        Binding("w", "winnable"),
        Binding("x,delete", "remove"),
        Binding("u", "restore"),
        Binding("down", "browse(1)"),
        Binding("up", "browse(-1)"),
    ]

    def __init__(self, current: Session | None) -> None:
        super().__init__()
        self._current, self._registry = current, Registry()
        self._choices = Choices(self._registry)
        self._entries: list[Entry | None] = []
        """One for each line of the list. A heading has none."""
        self._saves: list[Unfinished] = []
        self._removed: list[Path] = []

    def compose(self) -> ComposeResult:
        yield Static("tablegame", id="heading")
        yield Input(placeholder="A name, a family, easy or hard", id="search", compact=True)
        with Horizontal(id="shelf"):
            yield ListBox(id="games")
            yield Preview(self._registry)
        yield Static(id="about")
        unfinished = ListBox(id="unfinished")
        unfinished.border_title, unfinished.display = "Carry on", False
        yield unfinished
        yield Static(id="fault")
        yield Static(id="keys")

    def on_mount(self) -> None:
        self._tell(" ".join(self._choices.problems))
        self._list_games("")
        self._show_setting()
        self._list_unfinished()

    def on_resize(self, event: events.Resize) -> None:
        preview, games = self.query_one(Preview), self.query_one("#games", OptionList)
        preview.display = event.size.width >= _ROOM_FOR_PICTURE
        for at, entry in enumerate(self._entries):
            if entry:
                games.replace_option_prompt_at_index(at, self._game_line(entry.game))
        self._describe()
        self._show_keys()

    def _show_keys(self) -> None:
        idle = {"Esc": not self._current, "x": not isinstance(self._pointed(), Unfinished)}
        shown = [each for each in _KEYS if not idle.get(each[0])]
        for optional in _OPTIONAL:
            if sum(len(key + label) + 3 for key, label, _ in shown) > self.app.size.width:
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
        self._show_keys()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if not self.is_active:
            return
        if event.option_list.id == "unfinished":
            self._try(lambda: self._resume(self._saves[event.option_index].path))
        elif entry := self._entries[event.option_index]:
            self._try(lambda: self._choose(entry))

    def on_input_changed(self, event: Input.Changed) -> None:
        self._list_games(event.value)

    def on_input_submitted(self) -> None:
        self.query_one("#games", OptionList).action_select()

    def action_search(self) -> None:
        search = self.query_one("#search", Input)
        search.display = True
        self.set_focus(search)

    def action_browse(self, step: int) -> None:
        """The arrows of the search box move through the list."""
        games = self.query_one("#games", OptionList)
        (games.action_cursor_down if step > 0 else games.action_cursor_up)()

    def action_daily(self) -> None:
        if today := self._choices.today():
            self._try(lambda: self._choose(Entry(today[0], today[1].seed)))

    def action_winnable(self) -> None:
        self._try(lambda: settings.change("winnable", not settings.read()["winnable"]))
        self._show_setting()

    def action_back(self) -> None:
        search = self.query_one("#search", Input)
        if search.display:
            search.value, search.display = "", False
            self.query_one("#games").focus()
        elif self._current and self.is_active:
            self.dismiss()

    def action_statistics(self) -> None:
        pointed = self._pointed()
        ruleset = pointed.name if isinstance(pointed, Listing) else pointed and pointed.ruleset
        self.app.push_screen(StatisticsPage(ruleset or ""))

    def action_remove(self) -> None:
        game = self._pointed()
        if not isinstance(game, Unfinished):
            return
        if self._current and self._current.autosave.path == game.path:
            self._tell("That game is on the table. Open another one before you remove it.")
            return
        self.app.push_screen(
            confirmation("Remove this game?", "Remove it", f"{game.title}: {_progress(game)}"),
            lambda answer: self._try(lambda: self._remove(game)) if answer == "yes" else None,
        )

    def _remove(self, game: Unfinished) -> None:
        self._removed.append(resumable.remove(game.path))
        unfinished, at = self.query_one("#unfinished", OptionList), self._saves.index(game)
        unfinished.remove_option_at_index(at)
        del self._saves[at]
        if not self._saves:
            unfinished.display = False
            self.query_one("#games").focus()
        self._describe()
        self._tell(f"Removed the game of {game.title}. Press u to bring it back.")

    def action_restore(self) -> None:
        if self._removed:
            self._tell("")
            if game := Describer(self._registry).described(resumable.restore(self._removed.pop())):
                self._add(game)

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
        if at is None or saved:
            return None if at is None else self._saves[at]
        entry = self._entries[at]
        return entry.game if entry else None

    def _list_games(self, query: str) -> None:
        groups = [(name, list(map(Entry, games))) for name, games in self._choices.found(query)]
        if not query.strip():
            today = self._choices.today()
            groups[:0] = [
                ("Played lately", list(map(Entry, self._choices.recent()))),
                ("Deal of the day", [Entry(today[0], today[1].seed)] if today else []),
            ]
        self._entries, lines = [], list[Option]()
        for heading, entries in (group for group in groups if group[1]):
            self._entries += [None, *entries]
            lines.append(Option(Content(one_line(heading)), disabled=True))
            lines += [Option(self._game_line(game)) for game, _ in entries]
        games = self.query_one("#games", OptionList)
        games.set_options(lines or [Option("No game matches. Esc shows them all.", disabled=True)])
        games.highlighted = 1 if lines else None
        self._describe()

    def _game_line(self, game: Listing) -> Content:
        """Beside a picture, there is room for only a few letters of the summary."""
        level, pictured = level_of(game), self.app.size.width >= _ROOM_FOR_PICTURE
        return _line(game.title, level if pictured else level.ljust(_LEVEL) + game.summary)

    def _show_setting(self) -> None:
        only = ": winnable deals only" * settings.read()["winnable"]
        self.query_one("#games").border_title = f"New game{only}"

    def _describe(self) -> None:
        game = self._pointed()
        if isinstance(game, Listing):
            difficulty = difficulty_of(game.path)
            text = f"{game.summary} {difficulty.says if difficulty else ''}"
            text += f" Options: {listed(map(option_name, game.options))}." * bool(game.options)
        else:
            text = f"{game.title}, unfinished. {game.summary}" if game else ""
        self.query_one("#about", Static).update(Content(one_line(text)))
        self.query_one(Preview).show(game.path if isinstance(game, Listing) else None)

    def _choose(self, entry: Entry) -> None:
        game, draft = entry.game, read_draft(entry.game.path, self._registry)
        if entry.seed is not None:
            fresh = Record.dealt(Referee(draft.build({})), entry.seed)
            if begun := resumable.begun_today(fresh):
                self._resume(begun)
            else:
                self.post_message(Chosen(Session(fresh)))
            return
        # Any option might make the deals vary.
        seeded = bool(game.options) or deals_vary(Referee(draft.build({})))
        self.app.push_screen(
            DealDialog(game.title, draft, game.summary, seeded=seeded),
            lambda order: self._try(lambda: self._deal(draft, order)) if order else None,
        )

    def _deal(self, draft: Draft, order: Order) -> None:
        referee = Referee(draft.build(order.settings))
        winnable = order.winnable or (order.seed is None and must_be_winnable(referee))
        self.post_message(Chosen(Session(Record.dealt(referee, order.seed)), winnable=winnable))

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
        worker, describer = get_current_worker(), Describer(self._registry)
        for found in resumable.unfinished(unbegun=False):
            if worker.is_cancelled:
                break
            if isinstance(found, SaveError):
                self.call_later(self._tell, str(found))
            elif game := describer.described(found):
                self.call_later(self._add, game)

    def _add(self, game: Unfinished) -> None:
        self._saves.append(game)
        unfinished = self.query_one("#unfinished", OptionList)
        unfinished.add_option(_line(game.title, _progress(game)))
        unfinished.display, unfinished.highlighted = True, unfinished.highlighted or 0


def _progress(game: Unfinished) -> str:
    return ", ".join([*game.facts, time.strftime("%Y-%m-%d %H:%M", time.localtime(game.played))])


def _line(title: str, text: str) -> Content:
    title = cut(one_line(title), _TITLE)
    return Content.assemble(" ", (title, "bold"), " " * (_TITLE + 1 - length(title)), text)
