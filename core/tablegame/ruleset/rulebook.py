"""A checked ruleset with its options applied: everything that the engine needs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

from tablegame.errors import Place
from tablegame.form.conditions import (
    Condition,
    Conditions,
    Goal,
    Provided,
    Rule,
    clause,
    given_rules,
    reads_other,
)
from tablegame.form.effects import Effect
from tablegame.form.footprint import Footprint, combined, footprint, footprint_of_conditions
from tablegame.form.moves import MoveKind
from tablegame.hooks.registry import Registry
from tablegame.ruleset.display import Display
from tablegame.ruleset.guide import Guide
from tablegame.ruleset.read.options import Option, Value
from tablegame.table.pieces import Pieces
from tablegame.table.table import Table
from tablegame.table.zones import Zone
from tablegame.text import listed, shorten

Show = Literal["top", "fan", "ends", "spread", "none"]
LONGEST_GOAL = 400


@dataclass(frozen=True)
class Score:
    name: str
    start: int
    higher: bool
    """Higher is better."""
    in_points: bool
    """Otherwise it only counts moves: it never falls, and lower is better."""
    groups: tuple[Goal, ...] = ()
    """Each group adds what its rule gives for its face-up pieces, in the order of their codes."""


@dataclass(frozen=True)
class Deal:
    """One step of the setup."""

    pieces: Pieces | None
    slots: tuple[int, ...]
    """The zone that gets each piece, in the order of dealing."""
    face_down: bool | None
    redraw_if: tuple[Goal, ...]
    place: Place
    redraw_unless: tuple[Goal, ...] = ()
    sorted_to: tuple[int, ...] = ()
    """In place of `slots`: each of `total` pieces goes to the first of these that takes it."""
    total: int = 0
    like: tuple[tuple[str, int], ...] = ()
    """Attributes that each piece must share with the bottom piece of some zone."""
    sink: Pieces | None = None
    """These go to the bottom of the step's piles."""
    scattered: tuple[int, ...] = ()
    """Zones that stand in for one another in `slots`, at random."""
    possible: frozenset[str] = frozenset()
    """The ids that it may deal, with one shuffle or another."""

    @property
    def zones(self) -> set[int]:
        return {*self.slots, *self.sorted_to, *self.scattered}

    @property
    def plain(self) -> bool:
        """Whether `pieces`, `slots`, `face_down` and `redraw_if` say it all."""
        return not (
            self.redraw_unless or self.sorted_to or self.like or self.sink or self.scattered
        )

    def filters(self, zone: Zone) -> list[Pieces]:
        """A piece must be among each of these to be dealt to the zone."""
        return [pieces for pieces in (self.pieces, zone.takes) if pieces]

    def lays_down(self, zone: Zone) -> bool:
        return zone.face_down if self.face_down is None else self.face_down


@dataclass(frozen=True)
class DeadEnd:
    """Lost when no move of some kinds is legal, whichever of some pieces tops a zone."""

    kinds: tuple[int, ...]
    zone: int | None = None
    pieces: Pieces | None = None
    says: str = ""

    def sentence(self, book: "Rulebook") -> str:
        names = listed((book.moves[kind].name for kind in self.kinds), "or")
        if self.says or self.zone is None:
            return self.says or f"No {names} move is left."
        return (
            f"No {names} move is left, whichever {self.pieces} tops {book.table.zones[self.zone]}."
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class Rulebook:
    id: str
    """The file's name, less the suffix."""
    name: str
    summary: str
    goal: str
    """What to do, in a line that follows the options."""
    about: str
    guide: Guide | None
    options: Mapping[str, Option]
    values: Mapping[str, Value]
    edits: Mapping[str, Value]
    """By path: the keys that differ from the file's, for a comparison."""
    idle_options: frozenset[str]
    """The options that nothing reads. Empty for a game rebuilt from a save."""
    table: Table
    faces: Mapping[str, Rule]
    """By kind of piece."""
    shows: Mapping[str, Show]
    """By kind of zone."""
    layout: tuple[tuple[int | None, ...], ...]
    """Rows of zones outside grids; None is a gap."""
    display: Display
    shuffle: Rule | None
    setup: tuple[Deal, ...]
    start: MoveKind | None
    """What is made once, after the setup."""
    scramble: int
    """How many random moves end the deal."""
    winnable: bool
    """A deal for which no seed is given must be one that can be won."""
    moves: tuple[MoveKind, ...]
    automatic: tuple[MoveKind, ...]
    finish: Conditions
    win: Conditions
    lose: Conditions
    dead_ends: tuple[DeadEnd, ...]
    score: Score
    said: Mapping[Effect, str]
    """Words that replace an effect's own. Empty ones leave it unsaid."""
    narrated: Mapping[object, str]
    """The words beside an effect's `if`, which players are told whenever it holds."""
    plugins: tuple[str, ...]
    registry: Registry
    document: Mapping[str, Any]
    """The resolved ruleset as JSON data, from which this can be built again."""

    @property
    def all_kinds(self) -> tuple[MoveKind, ...]:
        """The kinds of move, and after them the automatic steps."""
        return (*self.moves, *self.automatic)

    @cached_property
    def unshown(self) -> frozenset[int]:
        """The zones with `show: none`."""
        zones = enumerate(self.table.zones)
        return frozenset(number for number, zone in zones if self.shows[zone.kind] == "none")

    @cached_property
    def footprints(self) -> dict[MoveKind, Footprint]:
        """Of the moves, the automatic steps and the start."""
        return {
            kind: footprint(kind, self.table)
            for kind in (*self.all_kinds, *filter(None, [self.start]))
        }

    @cached_property
    def footprint(self) -> Footprint:
        """Of all those and the endings together."""
        endings = footprint_of_conditions((*self.finish, *self.win, *self.lose), self.table)
        return combined([*self.footprints.values(), endings])

    @property
    def shuffles(self) -> bool:
        """Whether anything is shuffled or rolled after the setup."""
        return self.footprint.chance

    @property
    def changed(self) -> dict[str, Value]:
        """The options whose values are not their defaults."""
        return {n: value for n, value in self.values.items() if value != self.options[n].default}

    def open_targets(self, kind: MoveKind) -> list[int]:
        """Where a move that compares pieces can find an empty place, and has no rule for that."""
        rules = list(given_rules(kind.conditions, "other"))
        if kind.choice != "onto" or kind.over or not all(rule.needs("other") for rule in rules):
            return []
        if not reads_other(tuple(_demands(kind.conditions))):
            return []
        left = {zone for flow in self.footprint.flows for zone in flow.sources}
        dealt = {zone for step in self.setup for zone in step.slots}
        return [zone for zone in kind.targets if zone in left or zone not in dealt]


def restated(goals: Conditions) -> str:
    """A goal line made from the goals. Players see it in the rule sheet's words."""
    return shorten(f"To win: {listed(clause((each,)) for each in goals)}.", LONGEST_GOAL)


def _demands(conditions: Conditions) -> Iterator[Condition]:
    """The conditions without their `if` guards."""
    for each in conditions:
        yield from each.conditions if isinstance(each, Provided) else (each,)
