"""The page of statistics, from which they can also be cleared."""

from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType
from textual.widgets import Static

from tablegame.engine.record import Record
from tablegame.errors import SaveError
from tablegame.play.words.statistics import CLEAR_QUESTION, CLEARED
from tablegame.store import statistics
from tablegame.terminal.screen import pages
from tablegame.terminal.screen.dialogs import Page, confirmation
from tablegame.text import one_line


class StatisticsPage(Page):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("x,delete", "clear")]
    KEYS = "Arrows scroll, x clears, Esc closes"

    def __init__(self, ruleset: str, record: Record | None = None) -> None:
        super().__init__("Statistics", pages.statistics(ruleset, record))

    def action_clear(self) -> None:
        asked = confirmation(CLEAR_QUESTION, "Clear them", "Your unfinished games stay.")
        self.app.push_screen(asked, self._clear)

    def _clear(self, answer: str | None) -> None:
        if answer == "yes":
            try:
                statistics.clear()
                told = CLEARED
            except SaveError as error:
                told = one_line(str(error))
            self.query_one(Static).update(Text(told))
