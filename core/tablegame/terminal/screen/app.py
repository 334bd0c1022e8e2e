"""The Textual application: a game's screen, with the chooser over it when that is wanted."""

import os
from typing import ClassVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.theme import Theme

from tablegame.store.session import Session
from tablegame.terminal.drawing import palette
from tablegame.terminal.screen.chooser import Chooser, Chosen
from tablegame.terminal.screen.game import GameScreen

_THEME = Theme(
    name="tablegame",
    primary=palette.GOLD,
    accent=palette.GOLD,
    error=palette.ALARM,
    secondary=palette.FELT,
    foreground=palette.BAR_TEXT,
    background=palette.BAR,
    surface=palette.SIDE,
)


class TablegameApp(App[None], inherit_bindings=False):
    TITLE = "tablegame"
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (60, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (14, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(self, session: Session | None) -> None:
        # Without colour, Textual keeps the terminal's own only in its ANSI mode.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self._first = session
        self.game: GameScreen | None = None
        self.register_theme(_THEME)
        self.theme = "ansi-dark" if self.no_color else _THEME.name
        self.animation_level = "none"

    @property
    def session(self) -> Session | None:
        return self.game.actions.game.session if self.game else self._first

    async def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self.on_app_focus())
        if self._first:
            self.game = GameScreen(self._first)
        await self.push_screen(self.game or Chooser(None))

    def on_app_blur(self) -> None:
        """The clock stops while the player is in another window."""
        if self.session:
            self.session.pause()

    def on_app_focus(self) -> None:
        if self.session and not any(isinstance(each, Chooser) for each in self.screen_stack):
            self.session.carry_on()

    def action_suspend_process(self) -> None:
        self.on_app_blur()
        super().action_suspend_process()

    async def on_games_wanted(self) -> None:
        if self.game and self.game.is_active and self.session:
            self.game.actions.adviser.cancel()
            self.session.leave()
            await self.push_screen(Chooser(self.session))

    async def on_chosen(self, chosen: Chosen) -> None:
        while len(self.screen_stack) > 1:
            await self.pop_screen()
        self.game = GameScreen(chosen.session, winnable=chosen.winnable)
        await self.push_screen(self.game)
