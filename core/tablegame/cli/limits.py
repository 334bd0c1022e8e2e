"""The flags that `solve` and `simulate` share."""

import math
import re
from collections.abc import Callable
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from tablegame.text import quote

Command = TypeVar("Command", bound=Callable[..., Any])

_SIZE = re.compile(r"([0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+) *([MGT])(?:I?B)?")
_LONGEST = 1e7
_MOST_JOBS = 1024


class Count(click.ParamType):  # type: ignore[type-arg]
    name = "count"

    def __init__(self, most: int) -> None:
        self._most = most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        text = str(value).strip()
        digits = re.fullmatch(r"[0-9]{1,30}|[0-9]{1,3}(?:[,_][0-9]{3}){1,9}", text)
        number = int(re.sub("[,_]", "", text)) if digits else 0
        if not 1 <= number <= self._most:
            self.fail(f"give a whole number from 1 to {self._most:,}, not {quote(value)}.")
        return number


def seconds(context: click.Context, option: click.Parameter, text: str) -> float:
    try:
        limit = float(text.removesuffix("s"))
    except ValueError:
        limit = math.nan
    if not 0 < limit <= _LONGEST:
        raise click.BadParameter(
            f"give seconds above 0 and up to {_LONGEST:,.0f}, such as 2.5, not {quote(text)}."
        )
    return limit


def _bytes(context: click.Context, option: click.Parameter, text: str) -> int:
    found = _SIZE.fullmatch(text.strip().upper())
    size = int(float(found[1]) * 1024 ** (2 + "MGT".index(found[2]))) if found else 0
    if not 1 << 20 <= size <= 1 << 44:
        raise click.BadParameter(
            f"give a size from 1MB to 16TB with its unit, such as 500MB or 2GB, not {quote(text)}."
        )
    return size


def _address(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    if text is not None and not re.fullmatch(r"(\w+://)?[^\s/]+:[0-9]{1,5}/?", text):
        raise click.BadParameter(
            f"give the scheduler's address, as in tcp://HOST:8786, not {quote(text)}."
        )
    return text and text.removesuffix("/")


_OPTIONS = [
    click.option(
        "--time-limit",
        default="10",
        metavar="SECONDS",
        callback=seconds,
        help="The solver's time for each deal, or the planner's work for each game. Default: 10.",
    ),
    click.option(
        "--memory",
        default="1GB",
        metavar="SIZE",
        callback=_bytes,
        help="The solver's memory for each job. Default: 1GB.",
    ),
    click.option(
        "--first-win", is_flag=True, help="The solver stops at a win, whatever its score."
    ),
    click.option(
        "--jobs", type=Count(_MOST_JOBS), metavar="N", help="Use N cores. Default: all of them."
    ),
    click.option(
        "--cluster",
        metavar="ADDRESS",
        callback=_address,
        help="Run on the Dask cluster whose scheduler is there.",
    ),
]


def options(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def typed(*names: str) -> list[str]:
    """Those of these flags that were typed."""
    source = click.get_current_context().get_parameter_source
    found = (name for name in names if source(name) is ParameterSource.COMMANDLINE)
    return [f"--{name.replace('_', '-')}" for name in found]
