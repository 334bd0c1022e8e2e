"""Writes to a terminal or a pipe, with colour and symbols only where they will work."""

import io
import json
import os
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from pathlib import Path

import click

from tablegame.text import printable

Line = str | Sequence[tuple[str, str]]
"""Plain text; or parts, each a text and a Rich style such as "bold red"."""

_JSON_STREAM = "tablegame.json_stream"
_ASCII = str.maketrans("╭╮╰╯─│╌╎░▒▴▲◢◣●○←→↑↓✓×…♣♦♥♠", "++++-|  ##.^/\\o.<>^v*x~CDHS", "°")


def prepare() -> None:
    for name in ("stdout", "stderr"):
        # Python has None for a stream that was closed before it started.
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open("w"))  # noqa: SIM115
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def window() -> tuple[int, int]:
    """Columns and lines. A pipe counts as 80 by 24."""
    size = shutil.get_terminal_size() if sys.stdout.isatty() else os.terminal_size((80, 24))
    return max(size.columns, 20), size.lines


def has_symbols() -> bool:
    return (sys.stdout.encoding or "").lower().startswith("utf")


def show(lines: Iterable[Line]) -> None:
    colored = (
        sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    )
    text = "".join(_painted(line, colored).rstrip() + "\n" for line in lines)
    sys.stdout.write(text if has_symbols() else text.translate(_ASCII))


def wrapped(text: str, first: str = "", rest: str = "") -> list[str]:
    room = min(window()[0], 100)
    return textwrap.wrap(
        text,
        room,
        initial_indent=first,
        subsequent_indent=rest,
        break_on_hyphens=False,
        break_long_words=False,
    )


def bold(text: str) -> Line:
    return [(text, "bold")]


def say(text: str) -> None:
    show(wrapped(text))


def warn(text: str) -> None:
    if text:
        sys.stdout.flush()
        print(printable(text), file=sys.stderr)


def reserve_for_json(context: click.Context) -> None:
    """Until the command ends, whatever else is printed, as by a plugin, goes to stderr."""
    context.meta[_JSON_STREAM] = sys.stdout
    context.with_resource(redirect_stdout(sys.stderr))


def emit(data: object) -> None:
    stream = click.get_current_context().meta.get(_JSON_STREAM, sys.stdout)
    print(json.dumps(data), file=stream, flush=True)


def _painted(line: Line, colored: bool) -> str:
    if isinstance(line, str):
        return printable(line)
    if not colored:
        return printable("".join(text for text, _ in line))
    from rich.color import ColorSystem
    from rich.style import Style

    return "".join(
        Style.parse(style).render(printable(text), color_system=ColorSystem.EIGHT_BIT)
        for text, style in line
    )
