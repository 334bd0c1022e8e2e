"""The command line. No code lives here, since the module `list` hides the built-in of that name."""

from tablegame.cli.group import main

__all__ = ["main"]
