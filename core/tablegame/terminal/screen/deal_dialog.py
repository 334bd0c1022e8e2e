"""Asks how to deal: the options, and which seed."""

from typing import ClassVar, NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Button, Input, Label, Static

from tablegame.errors import TablegameError
from tablegame.play.deals.seeds import seed_within, typed_seed
from tablegame.play.words.wording import option_name
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.read.options import Option, Value
from tablegame.ruleset.rulebook import Rulebook
from tablegame.terminal.screen.dialogs import Dialog
from tablegame.text import one_line, spell

_LONGEST_SEED = 32
_FIND = "Find a winnable deal"


class Order(NamedTuple):
    settings: dict[str, Value]
    seed: int | None
    winnable: bool


class Cycler(Button):
    """An option with a few values. A click, Enter or Space takes the next."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,right", "turn(1)"),
        Binding("left", "turn(-1)"),
    ]

    def __init__(self, option: Option) -> None:
        super().__init__(compact=True)
        self._values = option.choices or (False, True)
        self.value = option.default
        self.action_turn(0)

    def action_turn(self, step: int) -> None:
        self.value = self._values[(self._values.index(self.value) + step) % len(self._values)]
        flag = isinstance(self.value, bool)
        word = ("no", "yes")[self.value is True] if flag else one_line(spell(self.value))
        self.label = Content(f"‹ {word} ›")

    def press(self) -> "Cycler":
        self.action_turn(1)
        return self


class DealDialog(Dialog[Order]):
    AUTO_FOCUS = "#seed, #deal"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "app.focus_next", priority=True),
        Binding("up", "app.focus_previous", priority=True),
        Binding("right", "app.focus_next"),
        Binding("left", "app.focus_previous"),
    ]

    def __init__(
        self,
        title: str,
        rules: Draft | Rulebook,
        text: str = "",
        *,
        seeded: bool = True,
        seed: str = "",
    ) -> None:
        """Only a draft's options are open. A game that is not `seeded` has only one deal."""
        super().__init__()
        self._seeded, self._seed, self._stray = seeded, seed, False
        self._heading, self._text = title, text
        self._fields: list[tuple[Option, Cycler | Input]] = []
        self._rules = rules
        self._options = rules.options if isinstance(rules, Draft) else {}

    def compose(self) -> ComposeResult:
        with self.box(self._heading, "Enter deals, Esc cancels"):
            if self._text:
                yield Static(Content(self._text), id="story")
            for option in self._options.values():
                few = option.choices or isinstance(option.default, bool)
                field = Cycler(option) if few else Input(spell(option.default), compact=True)
                self._fields.append((option, field))
                yield _row(option.name, field, option.help or option.takes)
            if self._seeded:
                seed = Input(
                    self._seed, "random", id="seed", compact=True, max_length=_LONGEST_SEED
                )
                yield _row("seed", seed, "One seed, one deal: share it.")
            yield Static(id="fault")
            with Horizontal(id="buttons"):
                yield Button("Deal", id="deal", compact=True)
                if self._seeded:
                    yield Button(_FIND, id="winnable", compact=True)

    def on_resize(self, event: events.Resize) -> None:
        for button in self.query("#winnable").results(Button):
            button.label = _FIND if event.size.width >= len(_FIND) + 6 else "Winnable"

    def on_key(self, event: events.Key) -> None:
        """A letter gets here only if no field took it."""
        if event.is_printable and event.key != "space":
            self._stray = True
        elif event.key != "enter":
            self._stray = False

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._stray = False

    def on_input_submitted(self) -> None:
        self._submit(winnable=False)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self._submit(winnable=event.button.id == "winnable")

    def _submit(self, *, winnable: bool) -> None:
        if self._stray:
            # That Enter was the end of a word that was meant for the table.
            self._stray = False
            self.query_one("#fault", Static).update("Press Enter again to deal, or Esc to go back.")
            return
        settings = {}
        for option, field in self._fields:
            if (value := option.read(field.value)) is None:
                self._refuse(field, f"The {option.refusal(field.value)}")
                return
            if value != option.default:
                settings[option.name] = value
        seed = self.query_one("#seed", Input) if self._seeded else None
        text = seed.value.strip() if seed else ""
        try:
            if not text:
                number = None
            elif isinstance(self._rules, Rulebook):
                number = seed_within(text, self._rules)
            else:
                number, settings = typed_seed(text, self._rules, settings)
            self.answer(Order(settings, number, winnable))
        except TablegameError as error:
            self._refuse(seed or self, str(error))

    def _refuse(self, field: Widget, reason: str) -> None:
        self.query_one("#fault", Static).update(Content(one_line(reason)))
        field.focus()


def _row(name: str, field: Cycler | Input, text: str) -> Horizontal:
    words = Label(Content(one_line(text)), classes="help")
    return Horizontal(
        Label(Content(option_name(name)), classes="name"), field, words, classes="field"
    )
