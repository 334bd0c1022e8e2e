"""Opens the full screen, and gives the terminal back however the game ends."""

import asyncio
import gc
import os
import signal
from contextlib import suppress

from tablegame.store.session import Session
from tablegame.terminal.screen.app import TablegameApp
from tablegame.terminal.screen.key_parser import forgive_stray_input

_ENDING_SIGNALS = ("SIGTERM", "SIGHUP", "SIGINT", "SIGQUIT")


def play(session: Session | None) -> Session | None:
    """With no game, the player first chooses one. Returns the game that was open at the end."""
    app = TablegameApp(session)
    forgive_stray_input()
    # Looking through the imported modules for garbage would now and then delay a key by 40 ms.
    gc.freeze()
    asyncio.run(_run(app))
    return app.session


async def _run(app: TablegameApp) -> None:
    # Windows has no such handlers. Every move is on disk there too.
    with suppress(NotImplementedError, AttributeError):
        for name in _ENDING_SIGNALS:
            number = getattr(signal, name)
            asyncio.get_running_loop().add_signal_handler(number, _leave, app, number)
    await app.run_async()


def _leave(app: TablegameApp, number: int) -> None:
    if app.session:
        app.session.leave()
    if not os.isatty(2):
        # The terminal is gone, and Textual would wait for ever to tidy it.
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
    app.exit()
