"""The command line."""

from tablegame.cli.group import main

__all__ = ["main"]
