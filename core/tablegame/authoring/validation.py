"""Checks a ruleset under each of its options' values, and tries it out."""

import json
import random
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from tablegame.authoring.examples import example_faults
from tablegame.authoring.lint import lint
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import Fault, Place, PluginError, RulesetError
from tablegame.hooks.registry import Registry
from tablegame.play.deals.guide import guide_faults
from tablegame.play.view.scene import scene_of
from tablegame.ruleset import limits
from tablegame.ruleset.loading import Draft, read_draft
from tablegame.ruleset.read.documents import Confined
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import listed, quote, spell

_DEALS = 20
"""Tried before saying that a game is always over at the deal."""
_MOVES_SEEN = 1_000
"""Trial play stops once it has listed this many moves, so that a huge game stays quick."""
_MOVES_PLAYED = 30
_MOVES_IN_ALL = 200_000
"""Once so many were listed, the other combinations of options are built but not played."""
_MISFIT = "Mend that, or remove the option with `options: {NAME: null}`."


class Report(NamedTuple):
    book: Rulebook | None
    """With the default options; None if that has faults."""
    faults: list[Fault]
    warnings: list[str]


def validate(path: Path, registry: Registry, confined: Confined | None = None) -> Report:
    try:
        draft = read_draft(path, registry, confined)
    except RulesetError as error:
        return Report(None, faults_of(error, path), [])
    default: Rulebook | None = None
    faults: dict[Place, list[Fault]] = {}
    warnings: list[str] = []
    seen = 0
    for changes in _variations(draft):
        found: list[Fault] = []
        try:
            book = draft.build(changes)
            referee = Referee(book)
            warning, moves = _try_out(referee) if seen < _MOVES_IN_ALL else ("", 0)
            seen += moves
            if not changes:
                default, warnings = book, list(lint(book, referee.deal(1)))
                found = guide_faults(referee) + example_faults(draft)
            if warning and not warnings:
                warnings.append(warning + _condition(changes))
        except (RulesetError, PluginError) as error:
            found = faults_of(error, path)
        # A place is reported once, under the fewest changed options that make it wrong.
        for place, message in [fault for fault in found if fault.place not in faults]:
            faults.setdefault(place, []).append(Fault(place, message + _condition(changes)))
        if len(faults) >= limits.FAULTS:
            break
    warnings += _idle_options(draft, default) if default else ()
    if misfits := " or ".join(f"{name}={spell(value)}" for name, value in draft.misfits):
        warnings.append(f"this can't be played with its parent's {misfits}. {_MISFIT}")
    return Report(default, [fault for each in faults.values() for fault in each], warnings)


def _variations(draft: Draft) -> Iterator[dict[str, Value]]:
    """Changes to the default options, fewest first, less those that alter nothing."""
    all_changes = [
        {name: value for name, value in values.items() if value != draft.options[name].default}
        for values in draft.combinations({})
    ]
    seen = set()
    for changes in sorted(all_changes, key=len):
        try:
            text = json.dumps(draft.switched(changes, draft.faults.copy()).data())
        except RulesetError:
            text = ""
        if text not in seen:
            seen.add(text)
            yield changes


def _idle_options(draft: Draft, book: Rulebook) -> Iterator[str]:
    """Only the file's own count, since a variant may well outgrow an option of its parent's."""
    for name, node in draft.document["options"].fields.items():
        if node.head.file == draft.document.place.file and name in book.idle_options:
            yield f"the option {quote(name)} changes nothing. Use it as ${name}, or in a `when`."


def _try_out(referee: Referee) -> tuple[str, int]:
    """Play a little, which finds impossible deals and failing plugins.

    Returns any warning, and how many moves were listed.
    """
    endings = set()
    for seed in range(1, _DEALS + 1):
        record = Record.dealt(referee, seed)
        scene_of(record)
        if record.standing.status == "playing":
            return "", _play(record)
        endings.add(f"{record.standing.status} {record.standing.cause}".strip())
    how = listed(sorted(each.replace(" ", ": ", 1).rstrip(".") for each in endings), "or")
    return f"each of {_DEALS} trial games was over at the deal ({how}).", 0


def _play(record: Record) -> int:
    chance, seen = random.Random(1), 0
    while record.standing.legal and len(record.turns) < _MOVES_PLAYED:
        move = chance.choice(list(record.standing.legal))
        seen += len(record.standing.legal)
        if seen > _MOVES_SEEN:
            record.referee.after(record.position, record.standing.legal[move])
            break
        record.play(move)
    scene_of(record)
    return seen


def faults_of(error: RulesetError | PluginError, path: Path) -> list[Fault]:
    located = error.faults if isinstance(error, RulesetError) else ()
    return list(located) or [Fault(Place(str(path)), str(error))]


def _condition(changes: Mapping[str, Value]) -> str:
    settings = listed(f"{name}={spell(value)}" for name, value in changes.items())
    return f" This is with {settings}." if changes else ""
