"""Calls a plugin's function with what it declared that it reads."""

from collections.abc import Hashable, Iterable, Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, Any

from tablegame.errors import PluginError
from tablegame.form.conditions import Amount, Rule, Watch
from tablegame.form.where import Scope
from tablegame.hooks.inputs import Role
from tablegame.table.pieces import MissingAttributeError, Piece
from tablegame.table.position import DOWN, NOTHING, Pile, Position
from tablegame.table.table import Table
from tablegame.table.zones import Zone
from tablegame.text import shorten

if TYPE_CHECKING:
    from tablegame.form.moves import MoveKind

NO_SCOPE = Scope()
NOWHERE = Position(())
"""For a rule that reads nothing of the position."""


class Piles(dict[str, tuple[Piece, ...]]):
    def __missing__(self, zone: object) -> tuple[Piece, ...]:
        if isinstance(zone, Zone):
            return self[zone.name]
        raise KeyError(zone)


def watched(watch: Watch, table: Table, position: Position, scope: Scope = NO_SCOPE) -> int | Pile:
    """A number; the code of a face-up piece, or NOTHING; or the codes of all that are face up."""
    role, zones, where, counter, survey = watch
    if survey:
        return survey.read(table, position, scope)
    piles = position.piles
    if where:
        zones = where.of(scope)
    if role is Role.COUNT:
        return sum([len(piles[zone]) for zone in zones])
    if role is Role.EMPTY:
        return sum([not piles[zone] for zone in zones])
    if role is Role.CONTENTS:
        return tuple([code for zone in zones for code in piles[zone] if not code & DOWN])
    if counter is not None:
        return position.counters[counter]
    for zone in zones:
        if pile := piles[zone]:
            return face_up(pile[-1 if role is Role.TOP else 0])
    return NOTHING


def face_up(code: int) -> int:
    return NOTHING if code & DOWN else code


def piece_or_none(table: Table, code: int) -> Piece | None:
    return None if code == NOTHING else table.pieces[code]


def arguments(
    rule: Rule,
    table: Table,
    position: Position,
    given: Mapping[str, object],
    scope: Scope = NO_SCOPE,
) -> dict[str, Any] | None:
    """What to call a function with, or None if an input that it can't do without is missing."""
    found = dict(rule.arguments)
    for name in rule.part.reads:
        if name == "position":
            found[name] = MappingProxyType(Piles(table.visible(position)))
        elif name == "score":
            found[name] = position.score
        elif given[name] is None and name not in rule.part.optional:
            return None
        else:
            found[name] = given[name]
    for name, watch in rule.watches.items():
        value = watched(watch, table, position, scope)
        if isinstance(value, tuple):
            places = watch.survey and watch.survey.role is Role.PLACES
            found[name] = tuple([(table.zones if places else table.pieces)[n] for n in value])
        else:
            found[name] = value if watch.counts else piece_or_none(table, value)
    return found


def ask(
    rule: Rule,
    table: Table,
    position: Position,
    given: Mapping[str, object],
    scope: Scope = NO_SCOPE,
) -> str | None:
    """Why a rule is not met, or None if it is."""
    inputs = arguments(rule, table, position, given, scope)
    return unasked(rule, given) if inputs is None else called(rule, inputs)


def unasked(rule: Rule, given: Mapping[str, object]) -> str | None:
    """What stands for the answer of a rule that lacks a piece."""
    if rule.needs("piece") and given["piece"] is None:
        return None if rule.without_piece else "No piece shows there."
    return None if rule.without_other else "No piece shows to compare it with."


def called(rule: Rule, inputs: Mapping[str, Any]) -> str | None:
    """The answer of a rule's function."""
    try:
        answer: object = rule.part.function(**inputs)
    except MissingAttributeError as error:
        answer = f"{error.args[0]}."
    except PluginError:
        raise  # From a rule that this one is made of.
    except (Exception, SystemExit) as error:
        raise rule.part.failure(error) from error
    if answer is None:
        return None
    if not isinstance(answer, str) or not answer:
        raise rule.part.failure(f"returned {shorten(repr(answer))}, not None or a reason")
    if rule.says:
        return rule.sentence
    # A function is given what lies in the zones that it watches, but not what they are called.
    for name, watch in rule.watches.items():
        if watch.survey and (words := rule.words.get(name)):
            answer = answer.replace(f"The pieces in {{{name}}}", words[:1].upper() + words[1:])
        answer = answer.replace(f"{{{name}}}", rule.words.get(name, name))
    return answer


def amount(
    rule: Rule,
    table: Table,
    position: Position,
    given: Mapping[str, object],
    scope: Scope = NO_SCOPE,
) -> int:
    """What a score's function returns; 0 if a piece or an attribute that it reads is missing."""
    inputs = arguments(rule, table, position, given, scope)
    try:
        answer: object = 0 if inputs is None else rule.part.function(**inputs)
    except MissingAttributeError:
        return 0
    except (Exception, SystemExit) as error:
        raise rule.part.failure(error) from error
    if not isinstance(answer, int):
        raise rule.part.failure(f"returned {shorten(repr(answer))}, not a whole number")
    # One that has a name keeps it, for the table to show.
    return answer if hasattr(answer, "name") else int(answer)


def value_of(each: Amount, table: Table, position: Position, scope: Scope) -> int:
    if isinstance(each, int):
        return each
    return amount(each, table, position, given_to(each, table, position, scope), scope)


def given_to(rule: Rule, table: Table, position: Position, scope: Scope) -> dict[str, object]:
    given = dict[str, object]()
    for name in rule.part.reads:
        value = input_of(name, position, scope)
        if name == "pieces":
            given[name] = tuple(table.pieces[code] for code in scope.run)
        elif name in ("piece", "other", "base") and isinstance(value, int):
            given[name] = piece_or_none(table, value)
        elif name in ("source", "target", "zone") and isinstance(value, int):
            given[name] = table.zones[value]
        else:
            given[name] = value
    return given


def input_of(name: str, position: Position, scope: Scope) -> Hashable:
    """One of a rule's inputs, in the engine's numbers."""
    match name:
        case "piece":
            return scope.run[0] if scope.run else NOTHING
        case "other":
            return scope.other
        case "source":
            return scope.source
        case "target":
            return scope.target
        case "zone":
            return scope.each
        case "base":
            pile = position.piles[scope.target]
            return face_up(pile[0]) if pile else NOTHING
        case "height":
            return len(position.piles[scope.target])
        case "count":
            return len(scope.run)
        case "pieces":
            return scope.run
        case "score":
            return position.score
    return position


def route_refusal(rules: Iterable[Rule], table: Table, source: int, target: int) -> str | None:
    """Why no piece can ever go this way, by rules that read only the route."""
    given = {"source": table.zones[source], "target": table.zones[target]}
    for rule in rules:
        if reason := ask(rule, table, NOWHERE, given):
            return reason
    return None


def routes_of(kind: "MoveKind", table: Table) -> dict[int, tuple[int, ...]]:
    """For each source, in order, the targets that no rule bars for good."""
    if kind.choice in ("name", "zone", "choose"):
        return {}
    rules = [rule for rule in kind.rules if rule.reads_only_route]
    return {
        source: tuple(
            target
            for target in (kind.reach.table.get(source, ()) if kind.reach else kind.targets)
            if target != source
            and not (kind.over and len(kind.over.table.get((source, target), ())) != 1)
            and not (rules and route_refusal(rules, table, source, target))
        )
        for source in kind.sources
    }
