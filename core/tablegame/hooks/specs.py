"""The pluggy hooks. A function's name in YAML is its Python name with hyphens."""

from collections.abc import Callable, Sequence
from os import PathLike

import pluggy

from tablegame.hooks.faces import Face
from tablegame.table.pieces import Piece

PROJECT = "tablegame"

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)


@hookspec
def tablegame_rules() -> Sequence[Callable[..., str | None]]:
    """Rules for moves, goals, losses and deals. Each returns None, or why it is not met."""
    raise NotImplementedError


@hookspec
def tablegame_faces() -> Sequence[Callable[..., Face]]:
    """Functions that say what a `piece` looks like."""
    raise NotImplementedError


@hookspec
def tablegame_decks() -> Sequence[Callable[..., Sequence[Piece]]]:
    """Functions that list a ready-made set of pieces."""
    raise NotImplementedError


@hookspec
def tablegame_shuffles() -> Sequence[Callable[..., Sequence[Piece]]]:
    """Functions that put `pieces` in the order in which a `seed` deals them.

    One that has no deal for a seed raises `RulesetError`, with a message for the player.
    """
    raise NotImplementedError


@hookspec
def tablegame_rulesets() -> Sequence[str | PathLike[str]]:
    """Paths of ruleset files. Each is installed under its file name, less the suffix."""
    raise NotImplementedError
