"""The editor's requests: read, deal, check and save a ruleset's text."""

import hashlib
import os
import re
from collections.abc import Iterable
from pathlib import Path

from starlette.exceptions import HTTPException

from tablegame.authoring.validation import faults_of, validate
from tablegame.errors import Fault, Place, PluginError, RulesetError
from tablegame.ruleset.build import Draft, read_draft
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import one_line, printable
from tablegame.web.bodies import Body
from tablegame.web.game_routes import deal
from tablegame.web.library import GIVEN, Library
from tablegame.web.open_games import OpenGames
from tablegame.web.views import Json, view

_SCHEMA_LINE = re.compile(r"\A# yaml-language-server: \$schema=(?!https?:).*\n")
"""Its path leads nowhere from a copy."""


class Workshop:
    def __init__(self, library: Library, open_games: OpenGames) -> None:
        self._library, self._open_games = library, open_games

    def source(self, body: Body) -> Json:
        """The text to start from. The page asks again and again, to follow the given file."""
        game = body.get("game", str)
        path = self._path(game)
        given = self._library.given if game == GIVEN else None
        # Stamped first: if the file changes in between, the next answer has a new stamp.
        stamps = {"stamp": given.stamp(), "parents": given.parents_stamp()} if given else {}
        try:
            text, problem = self._library.text(game), ""
        except RulesetError as error:
            text, problem = None, str(error)
        if text and not given:
            text = _SCHEMA_LINE.sub("", text)
        return stamps | {
            "id": hashlib.sha256(os.fsencode(given.real)).hexdigest()[:16] if given else game,
            "file": one_line(path.name),
            "text": text,
            "problem": problem,
            "gone": bool(given and text is None and given.gone),
            "last": given.last_text if given and text is None else None,
        }

    def deal(self, body: Body) -> Json:
        """The quick check: only the options in use, and one deal."""
        path, seed = self._path(body.get("game", str)), body.seed()
        try:
            opened = deal(self.book(self.draft(body), body), seed, None, trial=True)
            table = view(opened)
        except (RulesetError, PluginError) as error:
            return {"faults": _faults(faults_of(error, path), path)}
        self._open_games.add(opened)
        return {"faults": [], "table": table}

    def check(self, body: Body) -> Json:
        """The thorough check: what `tablegame validate` does."""
        path, library = self._path(body.get("game", str)), self._library
        report = validate(path, library.registry, library.confined(body.text()))
        return {"faults": _faults(report.faults, path), "warnings": report.warnings}

    def save(self, body: Body) -> Json:
        if self._library.given is None:
            raise HTTPException(403, "Only a file given to `tablegame serve` can be saved.")
        return {"stamp": self._library.given.write(body.text(), body.get("stamp", str))}

    def draft(self, body: Body) -> Draft:
        path, library = self._path(body.get("game", str)), self._library
        return read_draft(path, library.registry, library.confined(body.text()))

    @staticmethod
    def book(draft: Draft, body: Body) -> Rulebook:
        """With the page's option values, but for those that the text has since overtaken."""
        defaults = body.get("defaults", dict) if "defaults" in body else {}
        values = {
            name: value
            for name, given in body.options().items()
            if (option := draft.options.get(name))
            and defaults.get(name, option.default) == option.default
            and (value := option.read(given)) is not None
        }
        return draft.build(values)

    def _path(self, game: str) -> Path:
        """An installed game's copy has its own name, so that it may extend the original."""
        path = self._library.path(game)
        return path if game == GIVEN else path.with_name(f"my-{path.stem}.yaml")


def _faults(faults: Iterable[Fault], path: Path) -> list[Json]:
    """Only faults in the text itself have a line; the others say where they are."""
    return [
        {"line": place.line, "column": place.column, "width": place.width}
        | {"message": printable(message)}
        if place.file == str(path)
        else {"line": 0, "message": printable(f"{_short(place)}: {message}")}
        for place, message in faults
    ]


def _short(place: Place) -> Place:
    return place._replace(file=Path(place.file).name)
