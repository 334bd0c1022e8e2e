"""Reads a position, or a board in another program's format; and writes such a board.

The formats come from plugins.
"""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from tablegame.engine.notation.sight import sight_of
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import Fault, Place, PositionError, TablegameError
from tablegame.hooks.inputs import BoardError
from tablegame.hooks.parts import Part
from tablegame.hooks.registry import Registry
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.positions import build_position, position_settings
from tablegame.ruleset.read.documents import check_not_save
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.read.parsing import parse
from tablegame.text import listed, unknown

_EXAMPLE_SEED = 271_828_182
"""Nobody is likely to be playing it, for an example shows its face-down pieces."""
_MEANT_AS_POSITION = re.compile(r"\A\s*[{\[]|piles", re.IGNORECASE)


def arranged(node: Node, draft: Draft, settings: Mapping[str, Value], referee: Referee) -> Record:
    """A game from a position, whose `options` apply under the `settings` that `referee` has."""
    wanted = {**position_settings(node, draft), **settings}
    if not wanted.items() <= referee.book.values.items():
        referee = Referee(draft.build(wanted))
    deal, unknown = build_position(node, referee.book)
    record = Record(referee, deal, None, unknown)
    if record.unknowns:
        record.unknowns.check_start(sight_of(referee.book))
    return record


def read_board(text: str, file: str, referee: Referee, registry: Registry) -> Node:
    """The position that a text gives, in whichever format."""
    faults = Faults(PositionError)
    try:
        node = parse(text, file, faults)
        faults.raise_any()
    except PositionError:
        if board := _read_foreign(text, file, referee, registry):
            return board
        raise
    check_not_save(node, faults)
    return node if "piles" in node else _read_foreign(text, file, referee, registry) or node


def _read_foreign(text: str, file: str, referee: Referee, registry: Registry) -> Node | None:
    """None if no plugin knows the text, and it is more likely a faulty position."""
    table, start = referee.table, Place(file, 1, 1)
    dealt = {
        zone.name: tuple(table.pieces[code] for code in pile)
        for zone, pile in zip(table.zones, referee.deal(1).piles, strict=True)
    }
    fitting: list[tuple[Part, Mapping[str, Any]]] = []
    refusals: list[BoardError] = []
    for reader in registry.parts("reader"):
        try:
            found = _call(reader, BoardError, text=text, zones=table.zones, dealt=dealt)
        except BoardError as refusal:
            refusals.append(refusal)
            continue
        if found is not None and not (isinstance(found, dict) and "piles" in found):
            raise reader.failure('must return None or a position, as in {"piles": {...}}')
        if found is not None and all(found != other for _, other in fitting):
            fitting.append((reader, found))
    if len(fitting) == 1:
        return Node.of(fitting[0][1], start)
    if fitting:
        ways = "".join(f"\n  {reader.name}: {reader.summary}" for reader, _ in fitting)
        problem = f"this board fits {len(fitting)} formats, which give different games.{ways}"
    elif refusals:
        error = refusals[0]
        line = "".join(text.split("\n")[error.line - 1 : error.line])
        start, problem = Place(file, error.line, error.column, error.width, line), str(error)
    elif _MEANT_AS_POSITION.search(text):
        return None
    else:
        problem = (
            f'this is neither a position, which has "piles", nor a board of {referee.book.name}.'
            + registry.failures()
        )
    raise PositionError([Fault(start, problem)])


def write_board(record: Record, format: str, registry: Registry) -> str:
    """The position, face-down pieces included."""
    writers = registry.providers("writer", format.lower(), record.book.plugins)
    if not writers:
        names = (writer.name for writer in registry.parts("writer"))
        raise TablegameError(unknown("format", format, names) + registry.failures())
    if len(writers) > 1:
        choices = listed((f"{each.plugin}:{each.name}" for each in writers), "or")
        raise TablegameError(f"several plugins write that format. Choose {choices}.")
    zones, counters = record.book.table.zones, _changed_counters(record)
    text = _call(writers[0], PositionError, zones=zones, piles=record.revealed(), counters=counters)
    if counters and "counters" not in writers[0].reads:
        state = listed(f"{name} at {value}" for name, value in counters.items())
        raise PositionError(
            f"this game has {state}, for which the format {writers[0].name} has no place: the "
            "board would be another game. `run --json --reveal` prints all of a position."
        )
    if not isinstance(text, str):
        raise writers[0].failure("must return text")
    return text


def example_board(referee: Referee, registry: Registry) -> str:
    """A deal of this game, in the first format that can hold it; or else as a position."""
    record = Record.dealt(referee, _EXAMPLE_SEED)
    for writer in registry.parts("writer"):
        with suppress(TablegameError):
            text = write_board(record, f"{writer.plugin}:{writer.name}", registry)
            read, _ = build_position(read_board(text, "board", referee, registry), referee.book)
            if referee.settle(read).piles == record.deal.piles:
                return text
    piles = record.spell(reveal=True)["piles"]
    assert isinstance(piles, dict)
    lines = (
        f"  {json.dumps(zone)}: {json.dumps(pile, ensure_ascii=False)}"
        for zone, pile in piles.items()
        if pile
    )
    return '{"piles": {\n' + ",\n".join(lines) + "\n}}\n"


def board_of(record: Record) -> str:
    """A game's start as a position, with only what does not follow from its options."""
    start, fresh = record.spell_deal(), Record.dealt(record.referee, 1).spell_deal()
    return json.dumps(
        {key: value for key, value in start.items() if key == "piles" or value != fresh.get(key)}
    )


def _changed_counters(record: Record) -> dict[str, int]:
    """Those that a board of piles alone would put back to their start, though a rule reads them."""
    book, read = record.book, record.book.footprint.counters_read
    values = zip(book.table.counters, record.position.counters, strict=True)
    return {
        counter.name: value
        for number, (counter, value) in enumerate(values)
        if number in read and value != counter.start
    }


def _call(part: Part, refusal: type[Exception], **inputs: object) -> object:
    try:
        return part.function(**{name: inputs[name] for name in part.reads})
    except refusal:
        raise
    except (Exception, SystemExit) as error:
        raise part.failure(error) from error
