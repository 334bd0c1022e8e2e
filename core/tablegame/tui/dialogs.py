"""A menu and a page of text, each in a box over the screen. Neither reads markup."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple, TypeVar

from rich.console import RenderableType
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from tablegame.text import one_line

T = TypeVar("T")


class Choice(NamedTuple):
    answer: str
    label: str
    key: str = ""


class Dialog(ModalScreen[T | None]):
    """Esc, or a click on the bottom edge or outside the box, closes it with no answer."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]

    def box(self, title: str, closing: str = "Esc closes") -> VerticalScroll:
        box = VerticalScroll(id="box", can_focus=False)
        box.border_title, box.border_subtitle = Content(one_line(title)), Content(closing)
        return box

    def answer(self, answer: T | None) -> None:
        # Keys that were already on their way must not close the screen below as well.
        if self.is_active:
            self.dismiss(answer)

    def action_close(self) -> None:
        self.answer(None)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if not self.query_one("#box").region.shrink((0, 0, 1, 0)).contains(*event.screen_offset):
            self.answer(None)


class Menu(Dialog[str]):
    AUTO_FOCUS = "OptionList"

    def __init__(
        self,
        title: str,
        choices: Sequence[Choice],
        text: RenderableType | None = None,
    ) -> None:
        super().__init__()
        self._heading, self._choices, self._text = title, choices, text

    def compose(self) -> ComposeResult:
        with self.box(self._heading):
            if self._text:
                yield Static(self._text, id="story")
            labels = (
                Content.assemble((f" {key}  " if key else " ", "bold"), one_line(label))
                for _, label, key in self._choices
            )
            yield OptionList(*labels, markup=False)

    def on_key(self, event: events.Key) -> None:
        for choice in self._choices:
            if choice.key == event.character:
                event.stop()
                self.answer(choice.answer)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(self._choices[event.option_index].answer)


class Page(Dialog[None]):
    AUTO_FOCUS = "#box"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,q,question_mark", "close")]

    def __init__(self, title: str, text: RenderableType) -> None:
        super().__init__()
        self._heading, self._text = title, text

    def compose(self) -> ComposeResult:
        with self.box(self._heading, "Arrows scroll, Esc closes") as box:
            box.can_focus = True
            yield Static(self._text)
