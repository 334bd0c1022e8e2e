"""Loads rulesets and saves, and starts games."""

import json
import os
import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import IO, Any

from tablegame.api.arguments import StrPath, as_path, notify, plain, wrong_type
from tablegame.api.game import Game
from tablegame.engine.deal.seeds import read_seed
from tablegame.engine.notation.boards import arranged, read_board
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import Place, PositionError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import catalog, limits
from tablegame.ruleset.edits import with_edits
from tablegame.ruleset.loading import Draft, read_draft
from tablegame.ruleset.read.decoding import decode, read_text
from tablegame.ruleset.read.documents import Confined
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.read.options import Value
from tablegame.store.slots import Slot


class Ruleset:
    """The rules of one game, with its options set."""

    def __init__(self, _draft: Draft, _settings: Mapping[str, Value]) -> None:
        """Private: get a ruleset from `load`."""
        self._draft, self._settings = _draft, _settings
        self._referee = Referee(_draft.build(_settings))

    @property
    def name(self) -> str:
        """The game's title."""
        return self._referee.book.name

    @property
    def options(self) -> dict[str, Value]:
        """The value of each option."""
        return dict(self._referee.book.values)

    def deal(self, seed: int | str | None = None) -> Game:
        """A new game. A seed deals the same game on every machine and in every release.

        A text such as "ms617" names the shuffle too.
        """
        rules, number = (self, None) if seed is None else self._seeded(seed)
        if seed is None and self._referee.book.winnable:
            from tablegame.play.deals.winnable import next_seed

            number = next_seed(self._referee, notify, by_person=False)
        return Game(Record.dealt(rules._referee, number))

    def arrange(self, position: Mapping[str, Any] | StrPath | IO[str] | IO[bytes]) -> Game:
        """A game from a position, or from a file that has one or another program's board.

        Options given to `load` override the position's.
        """
        return Game(arranged(self._read(position), self._draft, self._settings, self._referee))

    def _seeded(self, seed: int | str) -> tuple["Ruleset", int]:
        if not isinstance(seed, str):
            return self, plain(seed)
        number, settings = read_seed(seed, self._draft, self._settings)
        return self if settings == self._settings else Ruleset(self._draft, settings), number

    def _read(self, position: object) -> Node:
        if isinstance(position, Mapping):
            return Node.of(dict(position), Place("position"))
        faults = Faults(PositionError)
        if hasattr(position, "read"):
            name, read = str(getattr(position, "name", "board")), position.read
            raw = read(limits.FILE_BYTES + 1)
            raw = raw.encode(errors="replace") if isinstance(raw, str) else raw
            text = decode(raw, name, faults)
        else:
            path = as_path("position", position, "a mapping, a path or an open file")
            if "\n" in str(path):
                raise PositionError("`position` is no path. For a board's text, use io.StringIO.")
            name, text = str(path), read_text(path, faults)
        return read_board(text, name, self._referee, self._draft.registry)

    def __repr__(self) -> str:
        return f"<Ruleset {self.name}>"


def load(ruleset: StrPath | Mapping[str, Any], /, **options: Value) -> Ruleset:
    """Load a ruleset by its path or its installed name, or from a mapping, and set its options.

    A key's path will do for an option's name: `load("aquarius", **{"zones.main.count": 4})`.
    """
    registry = Registry()
    if isinstance(ruleset, Mapping):
        draft = _draft_of(ruleset, registry)
    else:
        as_path("ruleset", ruleset, "a name, a path or a mapping")
        draft = read_draft(catalog.locate(os.fspath(ruleset), registry), registry)
    draft, given = with_edits(draft, {name: plain(value) for name, value in options.items()})
    return Ruleset(draft, draft.settings(given))


def _draft_of(mapping: Mapping[str, Any], registry: Registry) -> Draft:
    """By way of text, so that it meets the same limits as a file, and faults quote their lines."""
    try:
        text = json.dumps(mapping, indent=2, ensure_ascii=False, default=_as_data)
    except (TypeError, ValueError, RecursionError) as error:
        raise TypeError(f"`ruleset` must hold only what a YAML file can: {error}") from None
    draft = read_draft(Path("ruleset"), registry, Confined(text, None))
    return replace(
        draft, id="-".join(re.findall(r"\w+", str(mapping.get("name", "")).lower())) or draft.id
    )


def _as_data(value: object) -> object:
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if type(plain(value)) is not int:
        raise wrong_type("value", "a mapping, a list, a text, a number or a flag", value)
    return plain(value)


def resume(path: StrPath) -> Game:
    """Open a save, with its history."""
    slot, record = Slot.open(as_path("path", path), Registry())
    return Game(record, slot)


def rulesets() -> list[str]:
    """The names of the installed rulesets."""
    return list(catalog.installed(Registry()))
