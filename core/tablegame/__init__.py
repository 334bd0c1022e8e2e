"""Solitaire table games as data.

The names listed here and `tablegame.testing` are the public API. All else is private.
"""

from tablegame.api import (
    Game,
    Move,
    Position,
    Report,
    Row,
    Ruleset,
    Solution,
    View,
    load,
    resume,
    rulesets,
    simulate,
    study,
)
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
    BoardError,
    Bottom,
    Contents,
    EmptyCount,
    NumberAttribute,
    ParameterError,
    PieceCount,
    Places,
    Tally,
    Top,
)
from tablegame.hooks.specs import hookimpl
from tablegame.table.pieces import Piece, Pieces
from tablegame.table.zones import Zone, Zones

__all__ = [
    "AmbiguousMoveError",
    "Attribute",
    "BoardError",
    "Bottom",
    "Color",
    "Contents",
    "EmptyCount",
    "Face",
    "Game",
    "IllegalMoveError",
    "Move",
    "MoveError",
    "NumberAttribute",
    "Panel",
    "ParameterError",
    "Piece",
    "PieceCount",
    "Pieces",
    "Places",
    "PluginError",
    "Position",
    "PositionError",
    "Report",
    "Row",
    "Ruleset",
    "RulesetError",
    "SaveError",
    "Solution",
    "TablegameError",
    "Tally",
    "Top",
    "UnreadableMoveError",
    "View",
    "Zone",
    "Zones",
    "hookimpl",
    "load",
    "resume",
    "rulesets",
    "simulate",
    "study",
]
