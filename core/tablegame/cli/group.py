"""The `tablegame` command. Each subcommand is a module, imported only when it is used."""

import os
import sys
from importlib import import_module
from typing import Any

import click

from tablegame.cli import output
from tablegame.errors import TablegameError
from tablegame.text import closest, quote

_COMMANDS = (
    "run",
    "resume",
    "list",
    "rules",
    "stats",
    "serve",
    "solve",
    "simulate",
    "validate",
    "schema",
    "new",
    "plugins",
)
_INTERRUPTED = 130


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__package__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            likely = closest(args[0], _COMMANDS)
            advice = f"Did you mean {likely}?" if likely else "To play: tablegame run RULESET"
            ctx.fail(f"No such command {quote(args[0])}. {advice}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        output.prepare()
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except TablegameError as error:
            output.warn(str(error))
            ctx.exit(1)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)
        except BrokenPipeError:
            # The reader has left. Python would complain again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            ctx.exit(0)
        return result


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="tablegame", message="tablegame %(version)s")
@click.pass_context
def main(context: click.Context) -> None:
    """Play solitaire table games that are written in YAML.

    With no command, choose a game on screen. Or `list` the games, and `run` one.
    """
    if context.invoked_subcommand is None:
        from tablegame.cli import playing

        if playing.has_full_screen():
            playing.play_full_screen(None)
        else:
            click.echo(context.get_help())
