"""Calls a plugin's function with what it declared that it reads."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from tablegame.hooks.inputs import Role
from tablegame.ruleset.rulebook import Rule, Watch
from tablegame.table.pieces import MissingAttributeError, Piece
from tablegame.table.position import DOWN, NOTHING, Position
from tablegame.table.table import Table
from tablegame.text import shorten


def watched(watch: Watch, position: Position) -> int:
    """A count, or the code of a face-up piece, or NOTHING."""
    role, zones = watch
    piles = position.piles
    if role is Role.COUNT:
        return sum([len(piles[zone]) for zone in zones])
    if role is Role.EMPTY:
        return sum([not piles[zone] for zone in zones])
    pile = piles[zones[0]]
    return face_up(pile[-1 if role is Role.TOP else 0]) if pile else NOTHING


def face_up(code: int) -> int:
    return NOTHING if code & DOWN else code


def piece_or_none(table: Table, code: int) -> Piece | None:
    return None if code == NOTHING else table.pieces[code]


def arguments(
    rule: Rule, table: Table, position: Position, given: Mapping[str, object]
) -> dict[str, Any] | None:
    """What to call a function with, or None if an input that it can't do without is missing."""
    found = dict(rule.arguments)
    for name in rule.part.reads:
        if name == "position":
            found[name] = MappingProxyType(table.visible(position))
        elif name == "score":
            found[name] = position.score
        elif given[name] is None and name not in rule.part.optional:
            return None
        else:
            found[name] = given[name]
    for name, watch in rule.watches.items():
        value = watched(watch, position)
        found[name] = value if watch.counts else piece_or_none(table, value)
    return found


def ask(rule: Rule, table: Table, position: Position, given: Mapping[str, object]) -> str | None:
    """Why a rule is not met, or None if it is."""
    inputs = arguments(rule, table, position, given)
    if inputs is None:
        return None
    try:
        answer: object = rule.part.function(**inputs)
    except MissingAttributeError as error:
        answer = f"{error.args[0]}."
    except (Exception, SystemExit) as error:
        raise rule.part.failure(error) from error
    if answer is None:
        return None
    if not isinstance(answer, str) or not answer:
        raise rule.part.failure(f"returned {shorten(repr(answer))}, not None or a reason")
    return rule.sentence if rule.says else answer
