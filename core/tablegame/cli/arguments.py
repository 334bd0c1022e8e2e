"""Arguments that several commands share."""

from collections.abc import Sequence
from pathlib import Path

import click

from tablegame.cli import output
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.ruleset.build import Draft, read_draft
from tablegame.text import quote

FILE = click.Path(path_type=Path, readable=False)
"""Unchecked, because a file's reader words its faults, and they are bad input, not bad usage."""


def _pairs(context: click.Context, option: click.Parameter, texts: Sequence[str]) -> dict[str, str]:
    for text in texts:
        if "=" not in text:
            raise click.BadParameter(f"write NAME=VALUE, such as {quote(f'{text}=true')}.")
    return {name.strip(): value for name, _, value in (text.partition("=") for text in texts)}


def _as_json(context: click.Context, option: click.Parameter, wanted: bool) -> bool:
    if wanted:
        output.reserve_for_json(context)
    return wanted


set_option = click.option(
    "--set",
    "given",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_pairs,
    help="Set an option of the ruleset. `tablegame rules RULESET` lists them.",
)
json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_as_json, help="Write JSON, for programs."
)
plain_option = click.option("--plain", is_flag=True, help="Play line by line, not full screen.")
reveal_option = click.option("--reveal", is_flag=True, help="With --json, name face-down pieces.")


def check_reveal(as_json: bool, reveal: bool) -> None:
    if reveal and not as_json:
        raise click.UsageError("--reveal works only with --json.")


def locate(ruleset: str, registry: Registry) -> Path:
    if catalog.stand_in(ruleset):
        output.warn(f"There is no {ruleset} here, so the bundled ruleset is used.")
    return catalog.locate(ruleset, registry)


def open_ruleset(ruleset: str) -> Draft:
    registry = Registry()
    return read_draft(locate(ruleset, registry), registry)
