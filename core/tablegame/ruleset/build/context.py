"""What is known where a condition or an effect stands, and the zones that it can name there."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tablegame.form.choices import NamedChoice
from tablegame.form.conditions import Rule
from tablegame.form.where import CHOSEN, Anchor, Where
from tablegame.ruleset import limits
from tablegame.ruleset.build.geometry import Related, phrase_in, unknown_relation
from tablegame.ruleset.build.names import ZoneNames
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.text import listed, quote, spell

_ANCHORS: tuple[Anchor, ...] = ("source", "target", "each")
_NEEDS = {
    "source": "a move in which a zone or a piece is chosen",
    "target": "a move from one zone to another",
    "route": "a move from one zone to another",
    "each": "`each` or `every` around it",
}


class Named(NamedTuple):
    """What a name under `choose` stands for. Or `piece`, in a loop over pieces."""

    number: int
    choice: NamedChoice | None = None
    values: tuple[tuple[str, Node], ...] = ()
    """Each with its label."""
    zones: list[int] | None = None
    """Of pieces: where they may lie. It grows as effects that move them are built."""
    depth: int = 0
    """Within more loops than this, the pieces can't be moved."""


@dataclass(frozen=True)
class Context:
    inputs: frozenset[str]
    """What a rule may read."""
    use: str
    """Such as "a move", for messages."""
    anchors: Mapping[Anchor, tuple[int, ...]] = field(default_factory=dict)
    """The zones that `source`, `target` and `each` can be."""
    reach: Where | None = None
    relations: Mapping[str, Mapping[int, tuple[int, ...]]] = field(default_factory=dict)
    named: Mapping[str, Named] = field(default_factory=dict)
    depth: int = 0
    """How many loops of effects are around it."""
    lists_moves: bool = False
    """`no_move` can stand here, since no move is being tried."""
    sees_all: bool = False
    """It is part of an ending, whose selections find face-down pieces too."""
    of_goals: bool = False
    """Rules here are about how the pieces lie, and may have `in` and `along`."""
    face_up: bool = False
    """Those goals stand in a move, and so must not see face-down pieces."""
    trusted: bool = False
    """One of the core's verbs wrote it, so its shape needs no check."""
    by_case: bool = False
    """In a goal's `if`: a rule with no zones of its own is about the goal's pieces."""
    without_piece: bool = False
    without_other: bool = True
    """These two are given to each rule here. See `negated`."""

    def negated(self) -> "Context":
        """A rule can't tell of a piece that is missing, and neither can its `not`.

        A move then fails for want of its `piece`, and goes ahead for want of an `other`. So under
        a `not`, each rule must stand for the opposite.
        """
        return replace(
            self, without_piece=not self.without_piece, without_other=not self.without_other
        )

    def premise(self) -> "Context":
        """An `if` about a piece that is missing does not hold."""
        return replace(self, without_piece=False, without_other=False)

    def placed(self, rule: Rule) -> Rule:
        return replace(rule, without_piece=self.without_piece, without_other=self.without_other)

    def looping(self, zones: tuple[int, ...]) -> "Context":
        inputs = self.inputs - {"count", "pieces"} - ({"other"} if self.of_goals else set())
        anchors: dict[Anchor, tuple[int, ...]] = {**self.anchors, "each": zones}
        if self.of_goals:
            return Context(inputs, "`every`", anchors, named=self.named, sees_all=self.sees_all)
        named = {name: each for name, each in self.named.items() if name != "piece"}
        inputs |= {"piece", "zone"}
        inner = replace(self, inputs=inputs, anchors=anchors, named=named, without_piece=False)
        return replace(inner, lists_moves=False)

    def comparing(self) -> "Context":
        if self.of_goals:
            inputs = frozenset({"other", "score", "position"})
            return Context(inputs, "a comparison in a goal", named=self.named)
        return replace(self, inputs=self.inputs | {"other"}, lists_moves=False)

    @property
    def routes(self) -> list[tuple[int, int]]:
        targets = self.anchors["target"]
        return [
            (source, target)
            for source in self.anchors["source"]
            for target in (self.reach.table[source] if self.reach else targets)
        ]


A_CHOICE = "a move with `choose`"
A_SET = Context(frozenset({"pieces", "count"}), "a selection")


def anchor_of(entry: Node, zones: ZoneNames) -> Anchor:
    """A zone that is really named `source`, `target`, `each` or `between` keeps its name."""
    text, subject = spell(entry.value), _subject(entry)
    if subject in zones:
        return "fixed"
    if subject in zones.choices:
        return "choice"
    return "route" if text == "between" else next((a for a in _ANCHORS if a == subject), "fixed")


def where(node: Node, context: Context, zones: ZoneNames, faults: Faults) -> Where:
    """The zones that some names and phrases mean, in the order written."""
    entries = [(entry, anchor_of(entry, zones)) for entry in node.entries]
    anchors = {anchor for _, anchor in entries} - {"fixed"}
    for entry, anchor in entries:
        ends = {"route": {"source", "target"}, "fixed": set(), "choice": set()}.get(
            anchor, {anchor}
        )
        if not ends <= context.anchors.keys():
            advice = f"It needs {_NEEDS[anchor]}."
            if context.face_up and anchor != "each":
                advice = "Goals under `while` know nothing of the move: leave `while` out."
            faults.add(entry, f"{quote(entry.value)} means nothing here. {advice}")
            return Where((), "")
    words = listed(_words(entry, anchor, context) for entry, anchor in entries)
    if not anchors:
        return Where(zones.select(node), words)
    names = {_subject(entry) for entry, anchor in entries if anchor == "choice"}
    if names and len(anchors) + len(names) > 2:
        faults.add(node, "one list can depend on only one choice. Write two.")
        return Where((), "")
    if "each" in anchors and len(anchors) > 1:
        faults.add(node, "one list can't mix `each` with `source` or `target`. Write two.")
        return Where((), "")
    common: Anchor = "route" if len(anchors) > 1 else anchors.pop()
    chosen = context.named.get(min(names, default=""), Named(0))
    if names and not (chosen.choice and chosen.choice.single):
        advice = "It is several pieces: loop with `each`." if chosen.choice else "It comes later."
        faults.add(node, f"{quote(min(names))} is not one place here. {advice}")
        return Where((), "")
    starts = chosen.choice.zones if chosen.choice else context.anchors.get(common, ())
    keys: list[int | tuple[int, int]] = [*(context.routes if common == "route" else starts)]
    found: dict[int | tuple[int, int], list[int]] = {key: [] for key in keys}
    for entry, anchor in entries:
        fixed = zones.select(entry) if anchor == "fixed" else ()
        related = (
            _related(entry, context, zones, faults) if anchor in (*_ANCHORS, "choice") else None
        )
        for key, members in found.items():
            pair = key if isinstance(key, tuple) else (key, key)
            more = related(pair[anchor == "target"]) if related else fixed
            more = zones.geometry.between(*pair) if anchor == "route" else more
            members += more
            zones.related += 1 + len(more)
            if zones.related > limits.RELATED:
                faults.stop(
                    entry, f"related zones pass the limit of {limits.RELATED:,} here. Use fewer."
                )
    table = {key: tuple(dict.fromkeys(members)) for key, members in found.items()}
    every = tuple(sorted({zone for members in table.values() for zone in members}))
    itself = len(entries) == 1 and entries[0][0].value in _ANCHORS
    return Where(every, words, common, table, itself, chosen.number)


def _subject(entry: Node) -> str:
    phrase = phrase_in(spell(entry.value))
    return _subject(entry.holding(phrase.subject)) if phrase else spell(entry.value)


def _related(entry: Node, context: Context, zones: ZoneNames, faults: Faults) -> Related | None:
    phrase = phrase_in(spell(entry.value))
    if phrase is None:
        return lambda zone: (zone,)
    own, first = (
        context.relations.get(phrase.relation),
        _related(entry.holding(phrase.subject), context, zones, faults),
    )
    related = zones.geometry.related(phrase) if own is None else lambda zone: own.get(zone, ())
    if related is None:
        faults.add(entry, unknown_relation(phrase, context.relations))
    if first is None or related is None:
        return None
    return lambda zone: tuple(end for start in first(zone) for end in related(start))


def _words(entry: Node, anchor: Anchor, context: Context) -> str:
    text = spell(entry.value)
    if anchor == "route":
        return "the places in between"
    chosen = "the starting place" if "target" in context.anchors else CHOSEN
    subjects = {"source": chosen, "target": "the target", "each": "this place"}
    named = context.named.get(_subject(entry))
    subjects["choice"] = f"the chosen {_subject(entry).replace('_', ' ')}"
    if named and named.zones is not None:
        subjects["choice"] = f"the place of {subjects['choice']}"
    if phrase := phrase_in(text):
        subjects["each"] = "this one"
        if phrase_in(phrase.subject):
            return phrase.words(_words(entry.holding(phrase.subject), anchor, context))
        return phrase.words(subjects.get(anchor, phrase.subject))
    return subjects.get(anchor, text)
