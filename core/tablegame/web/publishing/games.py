"""Checks a ruleset for publishing, and copies it with its parents."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import yaml

from tablegame.authoring.validation import validate
from tablegame.errors import RulesetError, TablegameError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import bundled, catalog
from tablegame.ruleset.loading import read_draft
from tablegame.ruleset.read.decoding import read_text
from tablegame.ruleset.read.documents import Confined, ancestors
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.read.options import Value
from tablegame.ruleset.read.parsing import parse
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import quote, spell
from tablegame.web.publishing.folder import Files

_NOT_INHERITED = ("name", "also_called")


class Game(NamedTuple):
    book: Rulebook
    """With the options that it is published with."""
    texts: list[tuple[Path, str]]
    """Its own file, and then those that it extends."""
    plugins: set[str]
    """Those that it needs under any options."""


def checked_game(
    path: Path, registry: Registry, settings: Mapping[str, Value], confined: Confined | None = None
) -> Game:
    """A browser has no schema check, so a game gets all of `validate` here."""
    draft, faults = read_draft(path, registry, confined), Faults(RulesetError)
    own = confined.text if confined else read_text(path, faults)
    texts = [(path, own)]
    texts += [(each, read_text(each, faults)) for each in ancestors(path, registry, confined)]
    # The tests have checked the bundled ones.
    if not _is_bundled(path, own) and (found := validate(path, registry, confined).faults):
        raise RulesetError(found)
    book = draft.build(settings)
    plugins = {*book.plugins, *(str(each.value) for each in draft.document["plugins"].entries)}
    for values in draft.combinations({}):
        with suppress(RulesetError):
            plugins.update(draft.build(values).plugins)
    return Game(book, texts, plugins)


def ruleset_files(games: Sequence[Game]) -> tuple[Files, list[str]]:
    """Within the package: the files, and the path of each game."""
    files: Files = {}
    paths = []
    for number, game in enumerate(games):
        if any(game.book.id == other.book.id for other in games[:number]):
            raise TablegameError(
                f"{game.texts[0][0]}: another of these games is called {quote(game.book.id)}, and "
                "an address could not tell them apart. Rename a file, or leave it out."
            )
        paths.append(_copy(game, f"games/{number}", files))
    return files, paths


def _copy(game: Game, folder: str, files: Files) -> str:
    """A copy has no comments and no paths, which are the designer's own business."""
    place, link, as_shipped = "", None, True
    for depth, (path, text) in enumerate(reversed(game.texts)):
        as_shipped &= _is_bundled(path, text)
        if as_shipped:
            place, link = f"rulesets/{path.name}", f"{catalog.OWNER}:{path.stem}"
            files[place] = text.encode()
            continue
        document = parse(text, str(path), Faults(RulesetError))
        document.fields.pop("$schema", None)
        if link:
            document.fields["extends"] = Node(link, document.place)
        stem = path.stem if depth == len(game.texts) - 1 else "parent"
        place, link = f"{folder}/{depth}/{stem}.yaml", f"../{depth}/{stem}.yaml"
        files[place] = _written(document)
    if game.book.changed:
        names = {key: each for key, each in game.book.document.items() if key in _NOT_INHERITED}
        variant = {"extends": link, "set": game.book.changed, **names}
        place = f"{folder}/set/{game.book.id}.yaml"
        files[place] = yaml.safe_dump(variant).encode()
    return place


def _is_bundled(path: Path, text: str) -> bool:
    """The workshop may give an edited text for a bundled file."""
    return bundled.holds(str(path.resolve())) and text == read_text(path, Faults(RulesetError))


def _written(document: Node) -> bytes:
    opening = [yaml.StreamStartEvent(), yaml.DocumentStartEvent()]
    closing = [yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    text: str = yaml.emit([*opening, *_events(document), *closing], allow_unicode=True, indent=2)
    return text.encode()


def _events(node: Node) -> Iterator[yaml.Event]:
    if isinstance(node.value, dict):
        yield yaml.MappingStartEvent(None, None, True)
        for key, child in node.value.items():
            yield _scalar(key, plain=key != "<<")
            yield from _events(child)
        yield yaml.MappingEndEvent()
    elif isinstance(node.value, list):
        yield yaml.SequenceStartEvent(None, None, True)
        for child in node.value:
            yield from _events(child)
        yield yaml.SequenceEndEvent()
    elif node.value is None:
        yield _scalar("" if node.plain else "null", plain=True)
    else:
        yield _scalar(spell(node.value), plain=node.plain or not isinstance(node.value, str))


def _scalar(text: str, *, plain: bool) -> yaml.Event:
    """Quotes stay as they were, since they tell text from a number."""
    return yaml.ScalarEvent(None, None, (plain, True), text, style=None if plain else '"')
