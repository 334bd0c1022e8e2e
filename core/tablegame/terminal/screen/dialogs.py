"""A menu and a page of text, each in a box over the screen. Neither reads markup."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, NamedTuple, TypeVar

from rich.console import RenderableType
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import OptionList, Static

from tablegame.terminal.screen.keys import key_label
from tablegame.text import one_line

T = TypeVar("T")


class Choice(NamedTuple):
    answer: str
    label: str
    key: str = ""


class Dialog(ModalScreen[T | None]):
    """Esc, or a click on the bottom edge or outside the box, closes it with no answer."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "close")]
    _how_to_close = ""

    def box(self, title: str, closing: str = "Esc closes") -> VerticalScroll:
        box = VerticalScroll(id="box", can_focus=False)
        box.border_title, self._how_to_close = Content(one_line(title)), closing
        return box

    def on_resize(self, event: events.Resize) -> None:
        """The bottom edge says as much as it has room for, in whole words."""
        texts = (self._how_to_close, self._how_to_close.rpartition(", ")[2], "Esc")
        fitting = next((text for text in texts if len(text) + 6 <= event.size.width), "")
        for box in self.query("#box"):
            box.border_subtitle = Content(fitting)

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
        *,
        keys: Mapping[str, str] | None = None,
        typing: Callable[[str, str], None] | None = None,
    ) -> None:
        """`keys` are further keys for the answers. `typing` takes letters, which close the menu."""
        super().__init__()
        self._keys = {**(keys or {}), **{each.key: each.answer for each in choices if each.key}}
        self._typing = typing
        self._heading, self._choices, self._text = title, choices, text

    def compose(self) -> ComposeResult:
        with self.box(self._heading):
            if self._text:
                yield Static(self._text, id="story")
            width = max(len(choice.key) for choice in self._choices)
            labels = (
                Content.assemble((f" {key:>{width}}  " if key else " ", "bold"), one_line(label))
                for _, label, key in self._choices
            )
            yield OptionList(*labels, markup=False)

    def on_key(self, event: events.Key) -> None:
        character = event.character or "" if event.is_printable else ""
        answer = self._keys.get(key_label(event.key, character))
        # Keys that were on their way when the menu closed belong to the word too.
        if self._typing and (character.strip() or not self.is_active):
            event.stop()
            self.answer(None)
            self._typing(event.key, character)
        elif any(choice.answer == answer for choice in self._choices):
            event.stop()
            self.answer(answer)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.answer(self._choices[event.option_index].answer)


def confirmation(question: str, yes: str, text: str) -> Menu:
    """Answers "yes" or "no". Enter alone means no."""
    choices = [Choice("no", "Keep", "n"), Choice("yes", yes, "y")]
    return Menu(question, choices, Text(one_line(text) + "\n"))


class Page(Dialog[None]):
    AUTO_FOCUS = "#box"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,q,question_mark", "close")]
    KEYS = "Arrows scroll, Esc closes"

    def __init__(self, title: str, text: RenderableType) -> None:
        super().__init__()
        self._heading, self._text = title, text

    def compose(self) -> ComposeResult:
        with self.box(self._heading, self.KEYS) as box:
            box.can_focus = True
            yield Static(self._text)
