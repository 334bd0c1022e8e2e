"""The editor's requests: read, complete, deal, check and save a ruleset's text."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from tablegame.authoring.completion import Completer
from tablegame.authoring.explanation import Remark, explanation
from tablegame.authoring.recording import recorded, with_example
from tablegame.authoring.scaffold import starting_text
from tablegame.authoring.validation import faults_of, validate
from tablegame.errors import Fault, Place, PluginError, RulesetError
from tablegame.printing.booklet import booklet
from tablegame.ruleset import catalog
from tablegame.ruleset.fingerprint import fingerprint
from tablegame.ruleset.loading import Draft, read_draft
from tablegame.ruleset.read.decoding import decode, read_text
from tablegame.ruleset.read.documents import Confined, ancestors
from tablegame.ruleset.read.nodes import Faults
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import one_line, printable
from tablegame.web.bodies import Body
from tablegame.web.editing.given_file import stamp_of
from tablegame.web.editing.reach import NO_FOLDER
from tablegame.web.games.game_routes import deal
from tablegame.web.games.open_games import OpenGames
from tablegame.web.games.views import Json, view
from tablegame.web.library import BLANK, GIVEN, Library
from tablegame.web.refusal import RefusalError

_SCHEMA_LINE = re.compile(r"\A# yaml-language-server: \$schema=(?!https?:).*")
"""Its path leads nowhere from a copy."""
_EXTENDS = re.compile(r"^extends:[ \t]*([^#\n]*[^#\s])", re.MULTILINE)
_NEW_NAME = "my-game"


class Workshop:
    def __init__(self, library: Library, open_games: OpenGames) -> None:
        self._library, self._open_games = library, open_games

    def source(self, body: Body) -> Json:
        """The text to start from. The page asks again and again, to follow the files."""
        game = body.get("game", str)
        path = self.path(game)
        given = self._library.given if game == GIVEN else None
        # Stamped first: if the file changes in between, the next answer has a new stamp.
        stamps = {"stamp": given.stamp()} if given else {}
        try:
            text, problem = self._library.text(game) if given else self._copy(game), ""
        except RulesetError as error:
            text, problem = None, str(error)
        return stamps | {
            "id": given.id if given else game,
            "file": one_line(path.name),
            "text": text,
            "parents": self.parents_stamp(path, body.text() if "text" in body else text or ""),
            "problem": problem,
            "gone": bool(given and text is None and given.gone),
            "new": bool(given and given.new),
            "last": given.last_text if given and text is None else None,
        }

    def parents_stamp(self, path: Path, text: str) -> str:
        """Changes whenever a file does that the text extends."""
        return stamp_of(self._ancestors(path, text))

    def _ancestors(self, path: Path, text: str) -> list[Path]:
        """While a line is being typed the text may be no YAML, and its parents are still wanted."""
        library, written = self._library, _EXTENDS.search(text)
        found = ancestors(path, library.registry, library.confined(text))
        if written and not found:
            return ancestors(path, library.registry, library.confined(written[0]))
        return found

    def parents(self, body: Body) -> Json:
        """The files that the text extends, nearest first."""
        path, found = self.path(body.get("game", str)), []
        with suppress(RulesetError):
            # In a circle, each comes again and again.
            for each in dict.fromkeys(self._ancestors(path, body.text())):
                found.append(
                    {"file": one_line(each.name), "text": read_text(each, Faults(RulesetError))}
                )
        return {"parents": found}

    def _copy(self, game: str) -> str:
        """It works in any folder, and has the original's line numbers, which faults refer to."""
        library = self._library
        if game == BLANK:
            return _SCHEMA_LINE.sub("# A small game to start from.", starting_text(_NEW_NAME))
        text = _SCHEMA_LINE.sub(lambda _: f"# A copy of {game}.", library.text(game))
        written = _EXTENDS.search(text)
        if written and catalog.looks_like_path(written[1].strip("'\"")):
            for parent in ancestors(library.path(game), library.registry)[:1]:
                parent = Path(os.path.normpath(parent))
                name = json.dumps(library.installed_name(parent) or str(parent), ensure_ascii=False)
                text = text[: written.start(1)] + name + text[written.end(1) :]
        return text

    def complete(self, body: Body) -> Json:
        """What may be typed after `before`. The `text` lacks the line that is being typed."""
        draft = None
        with suppress(RulesetError, PluginError):
            draft = self.draft(body)
        offers = self._completer.offers(body.get("before", str), draft)
        return {"offers": [each._asdict() for each in offers]}

    def explain(self, body: Body) -> Json:
        found = self._completer.explain(body.get("before", str), body.get("after", str))
        return found._asdict() if found else {}

    @cached_property
    def _completer(self) -> Completer:
        return Completer(self._library.registry)

    def deal(self, body: Body) -> Json:
        """The quick check: only the options in use, and one deal."""
        path, seed = self.path(body.get("game", str)), body.seed()
        parents = self.parents_stamp(path, body.text())
        try:
            opened = deal(self.book(self.draft(body), body), seed, None, trial=True)
            table = view(opened)
        except (RulesetError, PluginError) as error:
            return {"faults": _faults(faults_of(error, path), path)}
        self._open_games.add(opened, body.tab())
        return {"faults": [], "table": table, "parents": parents}

    def check(self, body: Body) -> Json:
        """The thorough check: what `tablegame validate` does."""
        path, library = self.path(body.get("game", str)), self._library
        try:
            report = validate(path, library.registry, self.confined(body, path))
        except RulesetError as error:
            return {"faults": _faults(error.faults, path), "warnings": []}
        return {"faults": _faults(report.faults, path), "warnings": report.warnings}

    def explanation(self, body: Body) -> Json:
        """What `tablegame validate --explain` tells, under the options in use."""
        draft, book = self._sound(body)
        path = self.path(body.get("game", str))
        return {
            "sections": [
                {"heading": heading, "remarks": [_remark(each, path) for each in remarks]}
                for heading, remarks in explanation(draft, book).items()
            ]
        }

    def booklet(self, body: Body) -> Json:
        """What `tablegame print` writes, of the text as it stands."""
        _, book = self._sound(body)
        return {"file": one_line(f"{book.id}.html"), "page": booklet(book)}

    def example(self, body: Body) -> Json:
        """The text, with the last move on the table as one more of its `examples`."""
        _, book = self._sound(body)
        with self._open_games.locked(body.get("key", str)) as opened:
            record = opened.session.record.copy()
        # The example names face-down pieces, which only a trial game may give away.
        if not opened.trial or fingerprint(record.book) != fingerprint(book):
            raise RefusalError(409, "The game on the table is not of this text. Deal it again.")
        text, line = with_example(body.text(), recorded(record))
        return {"text": text, "line": line}

    def _sound(self, body: Body) -> tuple[Draft, Rulebook]:
        path = self.path(body.get("game", str))
        try:
            return (draft := self.draft(body)), self.book(draft, body)
        except (RulesetError, PluginError) as error:
            problem = _faults(faults_of(error, path), path)[0]["message"]
            raise RefusalError(422, f"Mend the ruleset first: {problem}") from None

    def save(self, body: Body) -> Json:
        if self._library.given is None:
            raise RefusalError(403, "Only a file given to `tablegame serve` can be saved.")
        if "id" in body and body.get("id", str) != self._library.given.id:
            raise RefusalError(409, "The server now has another file, so this was not saved.")
        return {"stamp": self._library.given.write(body.text(), body.get("stamp", str))}

    def draft(self, body: Body) -> Draft:
        path, library = self.path(body.get("game", str)), self._library
        return read_draft(path, library.registry, self.confined(body, path))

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

    def path(self, game: str) -> Path:
        """A copy has its own name, so that it may extend the original, and no folder."""
        if game == BLANK:
            return NO_FOLDER / f"{_NEW_NAME}.yaml"
        path = self._library.path(game)
        return path if game == GIVEN else NO_FOLDER / f"my-{path.stem}.yaml"

    def confined(self, body: Body, path: Path) -> Confined:
        """The text as it would be read back from a file."""
        return self._library.confined(decode(body.text().encode(), str(path), Faults(RulesetError)))


def _faults(faults: Iterable[Fault], path: Path) -> list[Json]:
    """Only faults in the text itself have a line; the others say where they are."""
    return [
        {"line": place.line, "column": place.column, "width": place.width}
        | {"message": printable(message)}
        if place.file == str(path)
        else {"line": 0, "message": printable(f"{_short(place)}: {message}")}
        for place, message in faults
    ]


def _remark(remark: Remark, path: Path) -> Json:
    label, text, place = remark
    told = _faults([Fault(place, text)], path)[0] if place else {"message": printable(text)}
    return told | {"label": label}


def _short(place: Place) -> Place:
    return place._replace(file=Path(place.file).name)
