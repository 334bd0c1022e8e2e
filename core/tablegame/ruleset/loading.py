"""Loads a ruleset: the steps from a file to a Rulebook, in order."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from tablegame.errors import Fault, Place, RulesetError
from tablegame.hooks.registry import Registry
from tablegame.ruleset import bundled
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.conditions import GOALS, build_conditions
from tablegame.ruleset.build.display import build_display
from tablegame.ruleset.build.ending import build_losses, build_score, with_variants_moves
from tablegame.ruleset.build.moves import build_automatic, build_moves, build_start
from tablegame.ruleset.build.piece_changes import changes
from tablegame.ruleset.build.pieces import build_faces, build_pieces
from tablegame.ruleset.build.setup import build_setup
from tablegame.ruleset.build.verbs import fold_verbs
from tablegame.ruleset.build.zones import build_layout, build_shows, build_zones, check_hidden
from tablegame.ruleset.checks.schema import checked
from tablegame.ruleset.checks.termination import endless
from tablegame.ruleset.checks.workload import check_breadth, check_work
from tablegame.ruleset.guide import build_guide
from tablegame.ruleset.read import options
from tablegame.ruleset.read.documents import (
    REMOVED,
    Confined,
    Link,
    check_format,
    read_document,
)
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.read.options import Option, Value
from tablegame.ruleset.read.switches import Switches, options_read
from tablegame.ruleset.rulebook import Rulebook, restated
from tablegame.table.table import Table
from tablegame.text import listed, spell

_GOALS = ("finish", "win")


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
    fixed: Mapping[str, Option] = field(default_factory=dict)
    """Inherited options that a variant has removed. Each keeps its default."""
    edits: Mapping[str, Value] = field(default_factory=dict)
    """By path: what has been changed in the document since it was read."""

    def has_option(self, name: str) -> bool:
        """By its name as a user may type it."""
        return name in self.options or options.option_key(name) in self.options

    def settings(self, given: Mapping[str, object]) -> dict[str, Value]:
        """Read the option values that a user gives."""
        faults = Faults(RulesetError)
        values = options.settings(self.options, Node.of(dict(given), Place(self.id)), faults)
        faults.raise_any()
        return values

    def combinations(self, fixed: Mapping[str, Value]) -> Iterator[dict[str, Value]]:
        """The settings worth checking."""
        misfits = {*self.misfits} - fixed.items()
        every = options.combinations(self.options, fixed)
        return (settings for settings in every if misfits.isdisjoint(settings.items()))

    @cached_property
    def misfits(self) -> list[tuple[str, Value]]:
        """Values of a bundled parent's options that break this variant, which may be older."""
        files = {name: node.place.file for name, node in self.document["options"].fields.items()}
        found = [
            (name, value)
            for name, option in self.options.items()
            if files[name] != self.document.place.file and bundled.holds(files[name])
            for value in option.samples[1:]
            if not self._builds({name: value})
        ]
        return found if found and self._builds({}) else []

    def _builds(self, settings: Mapping[str, Value]) -> bool:
        with suppress(RulesetError):
            return bool(self._build(settings))
        return False

    def switched(self, settings: Mapping[str, Value], faults: Faults) -> Node:
        """The document as these options make it."""
        values = self._values(settings) | {name: each.default for name, each in self.fixed.items()}
        return Switches({**self.options, **self.fixed}, values, faults).document(self.document)

    def build(self, settings: Mapping[str, Value]) -> Rulebook:
        try:
            return self._build(settings)
        except RulesetError as error:
            raise RulesetError([*self._blame(error.faults), *error.faults]) from None

    def _values(self, settings: Mapping[str, Value]) -> dict[str, Value]:
        return {name: settings.get(name, each.default) for name, each in self.options.items()}

    def _build(self, settings: Mapping[str, Value]) -> Rulebook:
        faults = self.faults.copy()
        written, values = self.switched(settings, faults), self._values(settings)
        if self.is_outdated("goal", written, values):
            del written.fields["goal"]
        restate = self._summary_is_outdated(written, values)
        restate = restate or self.is_outdated("summary", written, {})
        idle = frozenset(self.options.keys() - options_read(self.document))
        book = _build(self, written, values, faults, restate=restate, idle=idle)
        check_breadth(book, written, faults)
        return book

    def _summary_is_outdated(self, written: Node, values: Mapping[str, Value]) -> bool:
        """Whether the options change the goals, or undo what makes this a variant."""
        changed = {name for name, value in values.items() if value != self.options[name].default}
        if not changed or changed & self.document["set"].fields.keys():
            return bool(changed)
        return _differ(self.switched({}, self.faults.copy()), written, _GOALS)

    def is_outdated(self, key: str, written: Node, settings: Mapping[str, Value]) -> bool:
        """Whether a text is inherited, and a variant has changed the goals or the pieces."""
        if key not in written or (file := written[key].place.file) == self.document.place.file:
            return False
        with suppress(RulesetError):
            author = read_draft(Path(file), self.registry)
            theirs = author.switched(settings, author.faults.copy())
            return _differ(theirs, written, (*_GOALS, "pieces"))
        return True

    def _blame(self, faults: Sequence[Fault]) -> list[Fault]:
        """Point at a variant whose changes make faults show only in a sound parent."""
        link = self.link
        if self.edits:
            edits = " ".join(f"{path}={spell(value)}" for path, value in self.edits.items())
            own = all(fault.place.line == 0 for fault in faults)
            return [] if own else [Fault(Place(f"{self.id} with {edits}"), "see below.")]
        if link is None or any(fault.place.file == link.place.file for fault in faults):
            return []
        with suppress(RulesetError):
            read_draft(link.parent, self.registry)._build({})
            what = f"what this changes in {listed(link.changes)}" if link.changes else "an option"
            return [Fault(link.place, f"{what} does not fit the parent. See below.")]
        return []


def _differ(one: Node, other: Node, keys: Sequence[str]) -> bool:
    return any(one[key].data() != other[key].data() for key in keys)


def read_draft(path: Path, registry: Registry, confined: Confined | None = None) -> Draft:
    faults = Faults(RulesetError)
    document, link = read_document(path, registry, faults, confined)
    removed = document.fields.pop(REMOVED, document.holding({})).fields
    offered = options.declared(document, faults)
    fixed = {name: offered.pop(name) for name in removed if name in offered}
    return Draft(path.stem, document, offered, registry, faults, link, fixed)


def rebuild(id: str, data: Any, values: Any, place: Place, registry: Registry) -> Rulebook:
    """Build a Rulebook again from its `document` and its `values`."""
    faults = Faults(RulesetError)
    document = Node.of(data, place)
    check_format(document, "ruleset", faults)
    draft = Draft(id, document, options.declared(document, faults), registry, faults)
    given = options.settings(draft.options, Node.of(values, place), faults)
    return _build(draft, document, draft._values(given), faults)


def _build(
    draft: Draft,
    written: Node,
    values: Mapping[str, Value],
    faults: Faults,
    *,
    restate: bool = False,
    idle: frozenset[str] = frozenset(),
) -> Rulebook:
    """With `restate`, the goal line is made from the goals, unless the ruleset gives one."""
    fold_verbs(written, draft.registry)
    document = checked(written, bundled.schema("resolved-ruleset"), faults)
    if not document["pieces"].fields or not document["zones"].fields:
        faults.raise_any()
    binder = Binder(draft.registry, document["plugins"], faults)
    pieces = build_pieces(document["pieces"], binder)
    binder.box = len(pieces)
    zones = build_zones(document["zones"], binder)
    binder.counters.declare(document["score"], document["counters"], document["phases"])
    faces = build_faces(document["pieces"], binder)
    shows = build_shows(document["zones"])
    layout = build_layout(document["layout"], binder.zones, shows, faults)
    display = build_display(document, draft.document, binder.zones, faults)
    standard = document.get("shuffle", "standard") == "standard"
    shuffle = None if standard else binder.bind("shuffle", document["shuffle"])
    setup = build_setup(document["setup"], pieces, binder)
    moves = build_moves(document["moves"], document["automatic"], binder)
    check_hidden(document["zones"], zones, moves, faults)
    binder.moves = moves
    automatic = build_automatic(document["automatic"], binder)
    start = build_start(document["start"], binder)
    unplayed = (*automatic, *filter(None, [start]))
    score, moves = build_score(document, moves, unplayed, binder)
    finish = build_conditions(document["finish"], GOALS, binder)
    win = build_conditions(document["win"], GOALS, binder)
    lose, dead_ends = build_losses(document["lose"], document["moves"], binder)
    document.fields.pop("examples", None)  # Only `validate` reads them, so a save needs none.
    guide = build_guide(document["guide"], faults)
    faults.raise_any()
    kinds, endings = (*moves, *unplayed), {"finish": finish, "win": win, "lose": lose}
    check_work(document, kinds, endings, len(pieces), faults)
    table = binder.table = Table(binder.pieces.all, pieces, zones, binder.counters.all)
    for change in changes(kinds, setup, table):
        table.relate(change)
    dead_ends = tuple(with_variants_moves(dead_ends, document["lose"], moves, table))
    if problem := endless(automatic, table):
        faults.stop(document["automatic"].head, problem)
    plugins = tuple(sorted(binder.used))
    resolved: dict[str, Any] = {"options": options.stored(draft.options), "plugins": list(plugins)}
    goal = document.get("goal", "")
    if restate and not goal:
        # Kept in the document, since a save no longer knows what the options changed.
        goal = restated((*finish, *win))
    resolved |= {"goal": goal} if goal else {}
    return Rulebook(
        id=draft.id,
        name=document.get("name", draft.id),
        summary=document.get("summary", ""),
        goal=goal or document.get("summary", ""),
        guide=guide,
        about=document.get("about", ""),
        options=draft.options,
        values=values,
        edits=draft.edits,
        idle_options=idle,
        table=table,
        faces=faces,
        shows=shows,
        layout=layout,
        display=display,
        shuffle=shuffle,
        setup=setup,
        start=start,
        scramble=document.get("scramble", 0),
        winnable=document.get("winnable", False),
        moves=moves,
        automatic=automatic,
        finish=finish,
        win=win,
        lose=lose,
        dead_ends=dead_ends,
        score=score,
        said=binder.said,
        narrated=binder.narrated,
        plugins=plugins,
        registry=draft.registry,
        document=document.data() | resolved,
    )
