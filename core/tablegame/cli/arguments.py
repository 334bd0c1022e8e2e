"""Arguments that several commands share."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from tablegame.api import Game, Ruleset
from tablegame.cli import output
from tablegame.engine.deal.seeds import NAMED_SEED
from tablegame.engine.notation.position_lint import impossible_piles
from tablegame.errors import PositionError, TablegameError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog
from tablegame.ruleset.loading import Draft, read_draft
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


def _seed(context: click.Context, option: click.Parameter, text: str | None) -> int | str | None:
    if text is None or NAMED_SEED.fullmatch(text.strip()):
        return text
    try:
        return int(text)
    except ValueError:
        raise click.BadParameter(f"give a whole number, such as 617, not {quote(text)}.") from None


def seed_option(help: str, default: str | None = None) -> Callable[[Any], Any]:
    return click.option("--seed", default=default, metavar="N", callback=_seed, help=help)


def deal_option(help: str) -> Callable[[Any], Any]:
    return click.option("--deal", metavar="FILE", help=f"{help} - is standard input.")


def check_one_start(seed: int | str | None, deal: str | None) -> None:
    if (seed is None) == (deal is None):
        raise click.UsageError("Give one of --seed N and --deal FILE.")


yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")


def confirm(question: str, *, yes: bool) -> None:
    """Before a player's data goes. With nobody to answer, the answer is no."""
    if not yes:
        try:
            agreed = click.confirm(question, err=True)
        except click.Abort:
            agreed = False
        if not agreed:
            raise TablegameError("Nothing was changed. To go ahead without being asked, add --yes.")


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


def open_rules(ruleset: str, given: dict[str, str]) -> Ruleset:
    draft = open_ruleset(ruleset)
    return Ruleset(draft, draft.settings(given))


def deal_source(deal: str) -> Any:
    """What `Ruleset.arrange` takes for --deal."""
    if deal.isdecimal() and not Path(deal).exists():
        raise PositionError(
            f"{deal}: no such file. For a numbered deal, use --seed {deal}, or --seed ms{deal} "
            "for Microsoft's."
        )
    if deal != "-":
        return deal
    if sys.stdin is None:
        raise PositionError("--deal - reads standard input, which is closed. Name a file.")
    if sys.stdin.isatty():
        output.warn("Paste the board, and then press Ctrl-D on a line of its own.")
    return sys.stdin.buffer


def open_game(
    ruleset: str, given: dict[str, str], seed: int | str | None, deal: str | None
) -> Game:
    rules = open_rules(ruleset, given)
    if deal is None:
        return rules.deal(seed)
    game = rules.arrange(deal_source(deal))
    for problem in impossible_piles(game._record.referee, game._record.deal):
        output.warn(f"{deal}: warning: {problem}")
    return game


def return_to_keyboard() -> None:
    """After a board was piped in, a person at a terminal still has to type moves."""
    if sys.stdout.isatty() and not sys.stdin.isatty():
        with suppress(OSError):
            os.dup2(os.open(os.ttyname(sys.stdout.fileno()), os.O_RDWR), sys.stdin.fileno())
