"""Solitaire table games as data.

The names listed here and `tablegame.testing` are the public API. All else is private.
"""

from tablegame.api import Game, Ruleset, load, resume, rulesets
from tablegame.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    MoveError,
    PluginError,
    PositionError,
    RulesetError,
    SaveError,
    TablegameError,
    UnreadableMoveError,
)
from tablegame.hooks.faces import Color, Face, Panel
from tablegame.hooks.inputs import (
    Attribute,
    Bottom,
    EmptyCount,
    NumberAttribute,
    ParameterError,
    PieceCount,
    Tally,
    Top,
)
from tablegame.hooks.specs import hookimpl
from tablegame.table.pieces import Piece, Pieces
from tablegame.table.zones import Zone, Zones

__all__ = [
    "AmbiguousMoveError",
    "Attribute",
    "Bottom",
    "Color",
    "EmptyCount",
    "Face",
    "Game",
    "IllegalMoveError",
    "MoveError",
    "NumberAttribute",
    "Panel",
    "ParameterError",
    "Piece",
    "PieceCount",
    "Pieces",
    "PluginError",
    "PositionError",
    "Ruleset",
    "RulesetError",
    "SaveError",
    "TablegameError",
    "Tally",
    "Top",
    "UnreadableMoveError",
    "Zone",
    "Zones",
    "hookimpl",
    "load",
    "resume",
    "rulesets",
]
