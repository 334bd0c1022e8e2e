"""What is known where a condition or an effect stands, and the zones that it can name there."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tablegame.form.conditions import Rule
from tablegame.form.where import CHOSEN, Anchor, Where
from tablegame.ruleset import limits
from tablegame.ruleset.build.geometry import RELATIONS, Related, phrase_in
from tablegame.ruleset.build.selections import ZoneNames
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.text import listed, quote, spell, unknown

_ANCHORS: tuple[Anchor, ...] = ("source", "target", "each")
_NEEDS = {
    "source": "a move in which a zone or a piece is chosen",
    "target": "a move from one zone to another",
    "route": "a move from one zone to another",
    "each": "`each` or `every` around it",
}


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
            return Context(inputs, "`every`", anchors)
        return replace(
            self, inputs=inputs | {"piece", "zone"}, anchors=anchors, without_piece=False
        )

    def comparing(self) -> "Context":
        if self.of_goals:
            return Context(frozenset({"other", "score", "position"}), "a comparison in a goal")
        return replace(self, inputs=self.inputs | {"other"})

    @property
    def routes(self) -> list[tuple[int, int]]:
        targets = self.anchors["target"]
        return [
            (source, target)
            for source in self.anchors["source"]
            for target in (self.reach.table[source] if self.reach else targets)
        ]


def anchor_of(entry: Node, zones: ZoneNames) -> Anchor:
    """A zone that is really named `source`, `target`, `each` or `between` keeps its name."""
    text = spell(entry.value)
    phrase = phrase_in(text)
    subject = phrase.subject if phrase else text
    if subject in zones:
        return "fixed"
    return "route" if text == "between" else next((a for a in _ANCHORS if a == subject), "fixed")


def where(node: Node, context: Context, zones: ZoneNames, faults: Faults) -> Where:
    """The zones that some names and phrases mean, in the order written."""
    entries = [(entry, anchor_of(entry, zones)) for entry in node.entries]
    anchors = {anchor for _, anchor in entries} - {"fixed"}
    for entry, anchor in entries:
        if anchor != "fixed" and ("target" if anchor == "route" else anchor) not in context.anchors:
            faults.add(
                entry, f"{quote(entry.value)} means nothing here. It needs {_NEEDS[anchor]}."
            )
            return Where((), "")
    words = listed(_words(entry, anchor, context) for entry, anchor in entries)
    if not anchors:
        return Where(zones.select(node), words)
    if "each" in anchors and len(anchors) > 1:
        faults.add(node, "one list can't mix `each` with `source` or `target`. Write two.")
        return Where((), "")
    common: Anchor = "route" if len(anchors) > 1 else anchors.pop()
    keys: list[int | tuple[int, int]] = [
        *(context.routes if common == "route" else context.anchors[common])
    ]
    found: dict[int | tuple[int, int], list[int]] = {key: [] for key in keys}
    for entry, anchor in entries:
        fixed = zones.select(entry) if anchor == "fixed" else ()
        related = _related(entry, context, zones, faults) if anchor in _ANCHORS else None
        for key, members in found.items():
            ends = key if isinstance(key, tuple) else (key, key)
            more = related(ends[anchor == "target"]) if related else fixed
            more = zones.geometry.between(*ends) if anchor == "route" else more
            members += more
            zones.related += 1 + len(more)
            if zones.related > limits.RELATED:
                faults.stop(
                    entry, f"related zones pass the limit of {limits.RELATED:,} here. Use fewer."
                )
    table = {key: tuple(dict.fromkeys(members)) for key, members in found.items()}
    every = tuple(sorted({zone for members in table.values() for zone in members}))
    itself = len(entries) == 1 and entries[0][0].value in _ANCHORS
    return Where(every, words, common, table, itself)


def _related(entry: Node, context: Context, zones: ZoneNames, faults: Faults) -> Related | None:
    phrase = phrase_in(spell(entry.value))
    if phrase is None:
        return lambda zone: (zone,)
    if (own := context.relations.get(phrase.relation)) is not None:
        return lambda zone: own.get(zone, ())
    related = zones.geometry.related(phrase)
    if related is None:
        known = (*RELATIONS, *context.relations)
        faults.add(entry, unknown("relation", phrase.relation, known, guess=False))
    return related


def _words(entry: Node, anchor: Anchor, context: Context) -> str:
    text = spell(entry.value)
    if anchor == "route":
        return "the places in between"
    chosen = "the starting place" if "target" in context.anchors else CHOSEN
    subjects = {"source": chosen, "target": "the target", "each": "this place"}
    if phrase := phrase_in(text):
        subjects["each"] = "this one"
        return phrase.words(subjects.get(anchor, phrase.subject))
    return subjects.get(anchor, text)
