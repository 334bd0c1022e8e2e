"""The `tablegame` command. Each subcommand is a module, imported only when it is used."""

import errno
import gc
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any, TextIO

import click

from tablegame.cli import output
from tablegame.errors import TablegameError
from tablegame.text import cause_of, closest, quote

_COMMANDS = (
    "run",
    "resume",
    "list",
    "rules",
    "stats",
    "serve",
    "publish",
    "hint",
    "solve",
    "simulate",
    "tune",
    "export",
    "print",
    "validate",
    "schema",
    "new",
    "plugins",
)
_INTERRUPTED = 130
_UNWRITABLE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)

_LOADED_OBJECTS = 50_000


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{__package__}.commands.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in _COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            likely = closest(args[0], _COMMANDS)
            advice = f"Did you mean {likely}?" if likely else "To play: tablegame run RULESET"
            ctx.fail(f"No such command {quote(args[0])}. {advice}")
        return super().resolve_command(ctx, args)

    def main(self, *args: Any, **settings: Any) -> Any:
        """Around `--help` and `--version` too, which are printed before `invoke`."""
        _delay_collecting()
        output.prepare()
        try:
            return super().main(*args, **settings)
        except OSError as error:
            # Whatever writes a file words its own failure, which leaves the standard streams.
            if error.errno not in _UNWRITABLE or error.filename:
                raise
            _abandon(sys.stdout)
            with suppress(OSError):
                output.warn(f"The output can't be written: {cause_of(error)}. Send it elsewhere.")
            _abandon(sys.stderr)
            sys.exit(1)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()
        except TablegameError as error:
            output.warn(str(error))
            ctx.exit(1)
        except KeyboardInterrupt:
            ctx.exit(_INTERRUPTED)
        except BrokenPipeError:
            # The reader has left.
            _abandon(sys.stdout)
            ctx.exit(0)


def _abandon(stream: TextIO) -> None:
    """Otherwise Python would complain again when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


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
        from tablegame.cli import front_ends

        if front_ends.has_full_screen():
            front_ends.play_full_screen(None)
        else:
            click.echo(context.get_help())


def _delay_collecting() -> None:
    """Loading makes many objects and little garbage. A long run needs the usual pace again."""
    usual = gc.get_threshold()

    def resume(phase: str, info: object) -> None:
        gc.set_threshold(*usual)
        gc.callbacks.remove(resume)

    if usual[0] < _LOADED_OBJECTS:
        gc.set_threshold(_LOADED_OBJECTS)
        gc.callbacks.append(resume)
