"""The pluggy hooks. A function's name in YAML is its Python name with hyphens."""

# mypy: disable-error-code="empty-body"

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from typing import Any

import pluggy

from tablegame.hooks.faces import Face
from tablegame.table.pieces import Piece

PROJECT = "tablegame"

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)


@hookspec
def tablegame_rules() -> Sequence[Callable[..., str | None]]:
    """Rules for moves, goals, losses and deals. Each returns None, or why it is not met."""


@hookspec
def tablegame_moves() -> Sequence[Callable[..., Mapping[str, Any]]]:
    """Verbs. Each takes its parameters from the YAML, and returns a move as YAML would give it."""


@hookspec
def tablegame_effects() -> Sequence[Callable[..., Sequence[Mapping[str, Any]]]]:
    """Effects. Each takes its parameters from the YAML, and returns a list of other effects."""


@hookspec
def tablegame_scores() -> Sequence[Callable[..., int]]:
    """Amounts to gain or lose, and the worth of a group of `pieces`. They read what rules read."""


@hookspec
def tablegame_faces() -> Sequence[Callable[..., Face]]:
    """Functions that say what a `piece` looks like."""


@hookspec
def tablegame_decks() -> Sequence[Callable[..., Sequence[Piece]]]:
    """Functions that list a ready-made set of pieces."""


@hookspec
def tablegame_shuffles() -> Sequence[Callable[..., Sequence[Piece]]]:
    """Functions that put `pieces` in the order in which a `seed` deals them.

    One that has no deal for a seed raises `RulesetError`, with a message for the player.
    """


@hookspec
def tablegame_readers() -> Sequence[Callable[..., dict[str, Any] | None]]:
    """Functions that turn another program's `text` into a position, given the game's `zones` and
    the piles of some fresh deal, `dealt`.

    Each returns None for a text that is not in its format, and raises `BoardError` for a fault.
    """


@hookspec
def tablegame_writers() -> Sequence[Callable[..., str]]:
    """Functions that write `piles` on `zones` for another program, or raise `PositionError`."""


@hookspec
def tablegame_rulesets() -> Sequence[str | PathLike[str]]:
    """Paths of ruleset files. Each is installed under its file name, less the suffix."""
