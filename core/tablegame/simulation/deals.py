"""Reads `--deals`: one position a line, where a bad line spoils no other."""

import io
import json
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any, NamedTuple

from tablegame.engine.notation.position_lint import impossible_piles
from tablegame.engine.notation.unknowns import needs_unknown
from tablegame.engine.referee import Referee
from tablegame.errors import Fault, FileError, Place, PositionError, TablegameError
from tablegame.ruleset import limits
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.positions import build_position, position_settings
from tablegame.ruleset.read.decoding import encoding_of, unreadable
from tablegame.ruleset.read.documents import check_not_save
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.read.parsing import parse
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import Position

_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,99})(\.[0-9]+)?")
_ONE_A_LINE = (
    "--deals takes one position a line. `jq -c '.[]'` writes a JSON list so. "
    "For a single position, use --deal."
)


class ReadDeal(NamedTuple):
    """A deal to solve."""

    id: object
    book: Rulebook
    start: int | Position


class DealReader:
    """Makes deals of positions, each under its own `options`, which `settings` override."""

    def __init__(
        self, draft: Draft, settings: Mapping[str, Value], warn: Callable[[str], None]
    ) -> None:
        self._draft, self._settings, self._warn = draft, settings, warn
        self._referees: dict[frozenset[tuple[str, Value]], Referee] = {}

    def read(self, node: Node, line: int) -> ReadDeal:
        settings = {**position_settings(node, self._draft), **self._settings}
        key = frozenset(settings.items())
        if key not in self._referees:
            self._referees[key] = Referee(self._draft.build(settings))
        referee = self._referees[key]
        start, unknown = build_position(node, referee.book)
        if unknown:
            raise PositionError([Fault(node["piles"].head, needs_unknown(len(unknown)))])
        position = referee.settle(start)
        for problem in impossible_piles(referee, position):
            self._warn(f"{node.place.file}:{line}:1: warning: {problem}")
        return ReadDeal(_id(node["id"], line), referee.book, position)


def _id(node: Node, line: int) -> object:
    if node.plain and isinstance(node.value, str) and _NUMBER.fullmatch(node.value):
        return json.loads(node.value)
    return line if node.value is None else node.data()


def count_deals(path: Path) -> int | None:
    """None for a pipe, which can be read only once."""
    with suppress(OSError, ValueError):
        if not path.is_file():
            return None
    return sum(1 for _ in _lines(path))


def read_deals(path: Path, reader: DealReader, refuse: Callable[[str], None]) -> Iterator[ReadDeal]:
    """The good lines' deals. `refuse` is told what is wrong with each of the others."""
    number = 0
    for number, text in _lines(path):
        try:
            yield _read_line(Place(str(path), number, 1), text, reader)
        except TablegameError as error:
            refuse(_placed(error, Place(str(path), number, 1)))
    if not number:
        raise PositionError(f"{path}: there is no deal in this file.")


def _read_line(place: Place, text: str, reader: DealReader) -> ReadDeal:
    faults = Faults(PositionError)
    if len(text) > limits.FILE_BYTES:
        faults.stop(place, f"the line is over the limit of {limits.FILE_BYTES // 1024:,} KB.")
    # Plain JSON is read many times faster, but only the full parser knows a fault's column.
    with suppress(TablegameError, ValueError, RecursionError):
        data = json.loads(text, object_pairs_hook=_unique, parse_constant=str, parse_float=Decimal)
        if isinstance(data, dict) and isinstance(data.get("id", 0), str | int):
            return reader.read(Node.of(data, place), place.line)
    node = parse(text, place.file, faults)
    faults.raise_any()
    check_not_save(node, faults)
    if not isinstance(node.value, dict):
        faults.stop(node, 'this is not a position. Write one a line, as in {"piles": {...}}.')
    return reader.read(node, place.line)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError
    return fields


def _placed(error: TablegameError, place: Place) -> str:
    faults = error.faults if isinstance(error, FileError) else ()
    if not faults or any(fault.place.file != place.file for fault in faults):
        return f"{place}: {error}"
    # The parser was given the line alone, so it takes it for the first.
    placed = (
        Fault(
            at._replace(line=place.line, column=at.column or 1),
            re.sub(r"\bline 1\b", f"line {place.line}", message),
        )
        for at, message in faults
    )
    return str(PositionError(placed))


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    """With their numbers, less blank lines, comments, and the punctuation of a JSON list."""
    first = True
    for number, line in enumerate(_decoded(path), 1):
        text = line.lstrip("\ufeff").rstrip("\x1a").rstrip().removesuffix(",")
        if text.strip() in ("", "[", "]") or text.lstrip().startswith(("#", "//")):
            continue
        if first and text.strip() in ("{", "[{", "---", "piles:"):
            raise PositionError(f"{path}:{number}:1: {_ONE_A_LINE}")
        first = False
        yield number, text


def _decoded(path: Path) -> Iterator[str]:
    try:
        with path.open("rb") as raw:
            file = io.TextIOWrapper(raw, encoding_of(raw.peek(4)), "replace")
            while line := file.readline(limits.FILE_BYTES + 2):
                rest = line
                while rest and not rest.endswith("\n"):
                    rest = file.readline(limits.FILE_BYTES)
                yield line
    except (OSError, ValueError) as error:
        raise PositionError(f"{path}: {unreadable(error)}") from None
