"""A checked ruleset with its options applied: everything that the engine needs."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tablegame.errors import Place
from tablegame.hooks.generic import score_at_most
from tablegame.hooks.inputs import PAIR_INPUTS, Role
from tablegame.hooks.parts import FIELD, Part
from tablegame.ruleset.options import Option, Value
from tablegame.table.pieces import Pieces
from tablegame.table.table import Table
from tablegame.table.zones import DIRECTIONS, Zone

Verb = Literal["from", "swap", "pair", "jump", "draw"]
Show = Literal["top", "fan", "ends", "spread"]


class Watch(NamedTuple):
    """Something that a rule reads in zones that the ruleset names."""

    role: Role
    zones: tuple[int, ...]

    @property
    def counts(self) -> bool:
        return self.role in (Role.COUNT, Role.EMPTY)


@dataclass(frozen=True, eq=False)
class Rule:
    """A plugin's function together with what the ruleset gives it."""

    part: Part
    arguments: Mapping[str, Any]
    watches: Mapping[str, Watch]
    words: Mapping[str, str]
    """Each parameter as a player would read it."""
    says: str = ""
    """The ruleset's own wording, in place of the plugin's."""

    @property
    def reads_only_pair(self) -> bool:
        return set(self.part.reads) == PAIR_INPUTS and not self.watches

    @property
    def sentence(self) -> str:
        text = self.says or self.part.summary or f"{self.part.name}."
        return FIELD.sub(self._field, text)

    def _field(self, found: re.Match[str]) -> str:
        name, mark, words = found.groups()
        if mark == "?":
            return words if self.arguments.get(name) else ""
        return self.words.get(name, words if mark else found[0])


@dataclass(frozen=True, eq=False)
class Goal:
    """A rule that must hold in each of some groups of zones."""

    rule: Rule
    groups: tuple[tuple[int, ...], ...]
    scope: str = ""
    """The groups in words; empty for the whole table."""
    along: bool = False
    """Compare each piece with the one under it, rather than with all the others."""


@dataclass(frozen=True, eq=False)
class MoveKind:
    name: str
    verb: Verb
    sources: tuple[int, ...]
    targets: tuple[int, ...]
    rules: tuple[Rule, ...] = ()
    help: str = ""
    may_turn: bool = False
    runs: frozenset[int] = frozenset()
    run_rules: tuple[Rule, ...] = ()
    count: int = 1
    recycle: bool | Literal["and-draw"] = False
    redeals: int | None = None
    directions: tuple[tuple[int, int], ...] = ()
    captures_to: int | None = None
    keeps_other: bool = False
    barred_by: tuple[int, ...] = ()
    scores: bool = True

    @property
    def compass(self) -> list[str]:
        """A jump's directions, by name."""
        return [name for name, way in DIRECTIONS.items() if way in self.directions]


@dataclass(frozen=True)
class Automatic:
    """A move that makes itself; or else piles to fill from `sources`, or to turn up."""

    action: Literal["from", "fill", "turn_up"]
    move: MoveKind


@dataclass(frozen=True)
class Deal:
    """One step of the setup."""

    pieces: Pieces | None
    slots: tuple[int, ...]
    """The zone that gets each piece, in the order of dealing."""
    face_down: bool | None
    redraw_if: tuple[Goal, ...]
    place: Place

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


@dataclass(frozen=True, eq=False, kw_only=True)
class Rulebook:
    id: str
    """The file's name, less the suffix."""
    name: str
    summary: str
    about: str
    options: Mapping[str, Option]
    values: Mapping[str, Value]
    table: Table
    faces: Mapping[str, Rule]
    """By kind of piece."""
    shows: Mapping[str, Show]
    """By kind of zone."""
    layout: tuple[tuple[int | None, ...], ...]
    """Rows of zones outside grids; None is a gap."""
    shuffle: Rule | None
    setup: tuple[Deal, ...]
    moves: tuple[MoveKind, ...]
    automatic: tuple[Automatic, ...]
    finish: tuple[Goal, ...]
    win: tuple[Goal, ...]
    lose: tuple[Goal, ...]
    dead_ends: tuple[DeadEnd, ...]
    score_name: str
    score_start: int
    plugins: tuple[str, ...]
    document: Mapping[str, Any]
    """The resolved ruleset as JSON data, from which this can be built again."""

    @property
    def all_kinds(self) -> tuple[MoveKind, ...]:
        """The kinds of move, and after them the automatic steps."""
        return (*self.moves, *(step.move for step in self.automatic))

    @property
    def changed(self) -> dict[str, Value]:
        """The options whose values are not their defaults."""
        return {n: value for n, value in self.values.items() if value != self.options[n].default}

    @property
    def score_limit(self) -> int | None:
        """The highest score that wins."""
        rules = [goal.rule for goal in self.win if goal.rule.part.function is score_at_most]
        return min((rule.arguments["limit"] for rule in rules), default=None)

    def open_targets(self, kind: MoveKind) -> list[int]:
        """Where a move that compares pieces can find an empty place, and has no rule for that."""
        optional = {
            "other" in rule.part.optional for rule in kind.rules if "other" in rule.part.reads
        }
        if kind.verb != "from" or optional != {False}:
            return []
        left = {zone for each in self.all_kinds for zone in each.sources}
        dealt = {zone for step in self.setup for zone in step.slots}
        return [zone for zone in kind.targets if zone in left or zone not in dealt]
