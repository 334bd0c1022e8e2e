"""Drives the real app with the events that a terminal would send it."""

import asyncio
import functools
from contextlib import asynccontextmanager
from pathlib import Path
from unittest import mock

from textual import events
from textual.geometry import Region

import kit
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.hooks.registry import Registry
from tablegame.play.picks import Pick
from tablegame.ruleset import catalog
from tablegame.ruleset.loading import read_draft
from tablegame.store.session import Session
from tablegame.terminal.screen.app import TablegameApp

BUNDLED = sorted(catalog.bundled_rulesets())
PATIENCE = 120


def in_loop(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(test(*arguments, **fixtures))

    return run


@functools.cache
def referee(name):
    path = catalog.bundled_rulesets().get(name) or Path(kit.path(name))
    return Referee(read_draft(path, Registry()).build({}))


def dealt(name, seed=1, moves=()):
    record = Record.dealt(referee(name), seed)
    for move in moves:
        record.play(move)
    return record


@asynccontextmanager
async def opened(record=None, size=(80, 24)):
    app = TablegameApp(record and Session(record))
    async with app.run_test(size=size) as pilot:
        player = Player(app, pilot)
        await pilot.pause()
        with (
            mock.patch(
                "tablegame.terminal.screen.game.monotonic", side_effect=lambda: player.clock
            ),
            mock.patch(
                "tablegame.terminal.screen.keyboard.monotonic", side_effect=lambda: player.clock
            ),
            mock.patch("tablegame.terminal.screen.keyboard.WAIT", PATIENCE),
        ):
            yield player


class Player:
    def __init__(self, app, pilot):
        self.app, self.pilot, self.clock = app, pilot, 0.0

    @property
    def gestures(self):
        return self.app.game.actions.gestures

    @property
    def record(self):
        return self.app.session.record

    @property
    def text(self):
        """What the top screen shows."""
        whole = Region(0, 0, *self.app.size)
        strips = self.app.screen._compositor.render_strips(whole.size)
        return "\n".join(strip.text for strip in strips)

    def pick(self, zone, at=None):
        return Pick(self.record.book.table.zone_numbers[zone], at)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self.pilot.pause(0.01)

    async def sees(self, text):
        try:
            await self.until(lambda: text in " ".join(self.text.split()))
        except TimeoutError:
            raise AssertionError(f"{text!r} is not in:\n{self.text}") from None

    async def press(self, *keys):
        for key in keys:
            if self.app.screen is self.app.game:
                character = " " if key == "space" else key if len(key) == 1 else None
                await self._send(events.Key(key, character))
            else:
                await self.pilot.press(key)

    async def type(self, text):
        await self.press(*("space" if each == " " else each for each in text), "enter")

    async def command(self, key):
        """Press a key that waits for a second letter, and type none."""
        with mock.patch("tablegame.terminal.screen.keyboard.WAIT", 0.01):
            await self.press(key)
            await self.until(lambda: self.app.screen is not self.app.game)
        await self.pilot.pause()

    async def mouse(self, kind, point, button=1, *, soon=False):
        """The clock is ours, so a busy machine can't break a double click."""
        x, y = point
        event = kind(None, x, y, 0, 0, button, False, False, False, x, y)
        self.clock += 0.05 if soon else 5
        await self._send(event)

    async def click_at(self, point, times=1, button=1):
        for nth in range(times):
            await self.mouse(events.MouseDown, point, button, soon=nth > 0)
            await self.mouse(events.MouseUp, point, button, soon=True)

    async def click(self, pick, times=1, button=1):
        await self.click_at(self.point_of(pick), times, button)

    async def click_text(self, text):
        await self.sees(text)
        lines = self.text.splitlines()
        y = max(y for y, line in enumerate(lines) if text in line)
        await self.click_at((lines[y].index(text) + len(text) // 2, y))
        await self.pilot.pause()

    def point_of(self, pick):
        view = self.app.game.view
        box = view.picture.boxes[pick].translate(view.corner)
        return box.x + 1, box.y

    async def _send(self, event):
        """Return once the app, and then its screen, has dealt with an event."""
        screen = self.app.screen
        self.app.post_message(event)
        for pump in (self.app, *screen.query("TableView"), screen, self.app):
            done = asyncio.Event()
            if pump.call_later(done.set):
                await self._wait(done, pump)
        if self.app.screen is not screen:
            await self.pilot.pause()

    async def _wait(self, done, pump):
        async with asyncio.timeout(PATIENCE):
            while not done.is_set() and pump.is_running:
                await asyncio.sleep(0.001)
