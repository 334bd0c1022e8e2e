"""Loads a ruleset: the steps from a file to a Rulebook, in order."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tablegame.errors import Fault, Place, RulesetError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import bundled, options
from tablegame.ruleset.binding import Binder
from tablegame.ruleset.documents import Confined, Link, check_format, read_document
from tablegame.ruleset.ending import build_goals, build_losses
from tablegame.ruleset.moves import build_automatic, build_moves, check_routes
from tablegame.ruleset.nodes import Faults, Node
from tablegame.ruleset.options import Option, Value
from tablegame.ruleset.pieces import build_faces, build_pieces
from tablegame.ruleset.rulebook import Rulebook
from tablegame.ruleset.setup import build_setup
from tablegame.ruleset.shape import checked
from tablegame.ruleset.switches import Switches
from tablegame.ruleset.zones import build_layout, build_shows, build_zones
from tablegame.table.table import Table
from tablegame.text import listed


@dataclass(frozen=True)
class Draft:
    """A ruleset that has been read, but whose options have no values yet."""

    id: str
    document: Node
    options: Mapping[str, Option]
    registry: Registry
    faults: Faults
    """Found so far; they are raised together with those of the build."""
    link: Link | None = None

    def settings(self, given: Mapping[str, object]) -> dict[str, Value]:
        """Read the option values that a user gives."""
        faults = Faults(RulesetError)
        values = options.settings(self.options, Node.of(dict(given), Place(self.id)), faults)
        faults.raise_any()
        return values

    def switched(self, settings: Mapping[str, Value], faults: Faults) -> Node:
        """The document as these options make it."""
        return Switches(self.options, self._values(settings), faults).document(self.document)

    def build(self, settings: Mapping[str, Value]) -> Rulebook:
        try:
            return self._build(settings)
        except RulesetError as error:
            raise RulesetError([*self._blame(error.faults), *error.faults]) from None

    def _values(self, settings: Mapping[str, Value]) -> dict[str, Value]:
        return {name: settings.get(name, each.default) for name, each in self.options.items()}

    def _build(self, settings: Mapping[str, Value]) -> Rulebook:
        faults = self.faults.copy()
        return _build(self, self.switched(settings, faults), self._values(settings), faults)

    def _blame(self, faults: Sequence[Fault]) -> list[Fault]:
        """Point at a variant whose changes make faults show only in a sound parent."""
        link = self.link
        if link is None or any(fault.place.file == link.place.file for fault in faults):
            return []
        try:
            read_draft(link.parent, self.registry)._build({})
        except RulesetError:
            return []
        changes = f"what this changes in {listed(link.changes)}" if link.changes else "an option"
        return [Fault(link.place, f"{changes} does not fit the parent. See below.")]


def read_draft(path: Path, registry: Registry, confined: Confined | None = None) -> Draft:
    faults = Faults(RulesetError)
    document, link = read_document(path, registry, faults, confined)
    return Draft(path.stem, document, options.declared(document, faults), registry, faults, link)


def rebuild(id: str, data: Any, values: Any, place: Place, registry: Registry) -> Rulebook:
    """Build a Rulebook again from its `document` and its `values`."""
    faults = Faults(RulesetError)
    document = Node.of(data, place)
    check_format(document, "ruleset", faults)
    draft = Draft(id, document, options.declared(document, faults), registry, faults)
    given = options.settings(draft.options, Node.of(values, place), faults)
    defaults = {name: option.default for name, option in draft.options.items()}
    return _build(draft, document, defaults | given, faults)


def _build(draft: Draft, written: Node, values: Mapping[str, Value], faults: Faults) -> Rulebook:
    document = checked(written, bundled.schema("resolved-ruleset"), faults)
    if not document["pieces"].fields or not document["zones"].fields:
        faults.raise_any()
    binder = Binder(draft.registry, document["plugins"], faults)
    pieces = build_pieces(document["pieces"], binder)
    zones = build_zones(document["zones"], binder)
    faces = build_faces(document["pieces"], binder)
    shows = build_shows(document["zones"])
    layout = build_layout(document["layout"], binder.zones, shows, faults)
    standard = document.get("shuffle", "standard") == "standard"
    shuffle = None if standard else binder.bind("shuffle", document["shuffle"])
    setup = build_setup(document["setup"], pieces, binder)
    moves = build_moves(document["moves"], document["score"]["counts"], binder)
    automatic = build_automatic(document["automatic"], binder)
    check_routes(moves, automatic, document, binder)
    finish = build_goals(document["finish"].entries, binder)
    win = build_goals(document["win"].entries, binder)
    lose, dead_ends = build_losses(document["lose"], document["moves"], binder)
    faults.raise_any()
    plugins = tuple(sorted(binder.used))
    resolved = {"options": options.stored(draft.options), "plugins": list(plugins)}
    return Rulebook(
        id=draft.id,
        name=document.get("name", draft.id),
        summary=document.get("summary", ""),
        about=document.get("about", ""),
        options=draft.options,
        values=values,
        table=Table(pieces, zones),
        faces=faces,
        shows=shows,
        layout=layout,
        shuffle=shuffle,
        setup=setup,
        moves=moves,
        automatic=automatic,
        finish=finish,
        win=win,
        lose=lose,
        dead_ends=dead_ends,
        score_name=document["score"].get("name", "moves"),
        score_start=document["score"].get("start", 0),
        plugins=plugins,
        document=document.data() | resolved,
    )
