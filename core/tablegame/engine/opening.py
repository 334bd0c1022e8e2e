"""Starts a game from what a user names: a ruleset, option values, and a seed or a position."""

from collections.abc import Mapping

from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.ruleset.build import Draft
from tablegame.ruleset.nodes import Node
from tablegame.ruleset.options import Value
from tablegame.ruleset.positions import build_position, position_settings


def arranged(draft: Draft, settings: Mapping[str, Value], position: Node) -> Record:
    """A game from a position. Its `options` apply, and `settings` override them."""
    book = draft.build({**position_settings(position, draft), **settings})
    return Record(Referee(book), build_position(position, book))
