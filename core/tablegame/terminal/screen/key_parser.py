"""Keeps Textual reading the terminal, whatever that sends."""

import codecs
import sys
from collections.abc import Iterable
from functools import partial

from textual._xterm_parser import XTermParser
from textual.message import Message


class ForgivingParser(XTermParser):
    """Drops a sequence that makes no sense, such as a key whose code is no character."""

    def feed(self, data: str) -> Iterable[Message]:
        # One at a time, so that the keys behind a bad sequence are kept. No data is the end.
        for character in data or [""]:
            try:
                yield from super().feed(character)
            except (ValueError, ArithmeticError):
                XTermParser.__init__(self)


def forgive_stray_input() -> None:
    if sys.platform == "win32":
        from textual.drivers import win32 as driver
    else:
        from textual.drivers import linux_driver as driver

        # Some terminals send Alt keys and far clicks as bytes that are not UTF-8.
        vars(driver)["getincrementaldecoder"] = lambda encoding: partial(
            codecs.getincrementaldecoder(encoding), "ignore"
        )
    vars(driver)["XTermParser"] = ForgivingParser
