"""What must hold: a plugin's rule, and the ways in which rules combine."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tablegame.errors import Place
from tablegame.form.data import part_of_form
from tablegame.form.where import Where
from tablegame.hooks.generic import only
from tablegame.hooks.inputs import PAIR_INPUTS, Role
from tablegame.hooks.parts import FIELD, Part

if TYPE_CHECKING:
    from tablegame.form.moves import MoveKind
    from tablegame.form.selections import Selection, Survey


class Watch(NamedTuple):
    """Something that a rule reads in zones that the ruleset names, or a counter."""

    role: Role
    zones: tuple[int, ...]
    """With `where`, all that it can mean."""
    where: Where | None = None
    """Given only if the zones depend on what was chosen."""
    counter: int | None = None
    survey: "Survey | None" = None
    """What it reads of a selection. Its own role is then CONTENTS, which is all that it can be."""

    @property
    def counts(self) -> bool:
        """Whether it reads a number, and not pieces."""
        role = self.survey.role if self.survey else self.role
        return role not in (Role.TOP, Role.BOTTOM, Role.CONTENTS, Role.PLACES)


class Comparison(NamedTuple):
    """An amount, and the bounds that it must keep to, each by its words."""

    subject: "Amount"
    bounds: Mapping[str, "Amount"]
    modulo: int | None


class Arithmetic(NamedTuple):
    """Some amounts, and the words for the whole, with {} for each."""

    template: str
    parts: tuple["Amount", ...]


@part_of_form
class Rule:
    """A plugin's function together with what the ruleset gives it."""

    part: Part
    arguments: Mapping[str, Any]
    watches: Mapping[str, Watch]
    words: Mapping[str, str]
    """Each parameter as a player would read it."""
    says: str = ""
    """The ruleset's own wording, in place of the plugin's."""
    without_piece: bool = False
    """What stands for its answer where it needs `piece`, and none shows."""
    without_other: bool = True
    """The same for `other` and `base`. See `ruleset/build/context.py` for how both are chosen."""
    made_of: "Condition | Comparison | Arithmetic | None" = None
    """Only for the rule sheet: what a rule that the core put together stands for."""
    place: Place | None = None

    def seeing(self, seen: Mapping[str, object]) -> "Rule":
        """The same, given what it would find in all that it watches."""
        arguments = {**self.arguments, **seen}
        return Rule(self.part, arguments, {}, {}, "", self.without_piece, self.without_other)

    def needs(self, name: str) -> bool:
        """Whether it has no answer of its own without this input."""
        return name in self.part.reads and name not in self.part.optional

    @property
    def reads_only_pair(self) -> bool:
        return set(self.part.reads) == PAIR_INPUTS and not self.watches

    @property
    def reads_only_route(self) -> bool:
        return not self.watches and {"source", "target"}.issuperset(self.part.reads)

    @property
    def relative(self) -> bool:
        """Whether it watches a selection, or a zone that depends on what was chosen."""
        return any(watch.where or watch.survey for watch in self.watches.values())

    @property
    def sentence(self) -> str:
        text = self.says or self.part.summary or f"{self.part.name}."
        return FIELD.sub(self._field, text)

    def _field(self, found: re.Match[str]) -> str:
        name, _, mark, words = found.groups()
        if mark == "?":
            return words if self.arguments.get(name) or name in self.watches else ""
        return self.words.get(name, words if mark else found[0])


Amount = int | Rule
"""A rule here returns a number. It counts as 0 where a piece that it reads is missing."""


@part_of_form
class Goal:
    """A rule that must hold in each of some groups of zones."""

    rule: Rule
    groups: tuple[tuple[int, ...], ...]
    scope: str = ""
    """The groups in words; empty for the whole table."""
    along: bool = False
    """Compare each piece with the one under it, rather than with all the others."""
    face_up: bool = False
    """If it reads pieces, it fails where one is face down, so that a move gives none away."""

    @property
    def reads_pieces(self) -> bool:
        return not {"piece", "other", "pieces"}.isdisjoint(self.rule.part.reads)

    @property
    def sentence(self) -> str:
        place = f"{'each ' * (len(self.groups) > 1)}{self.scope}"
        if not self.scope and (self.face_up or self.rule.part.function is only):
            place = "the whole game" * self.reads_pieces
        if self.rule.says or not place:
            return self.rule.sentence
        if self.face_up and self.reads_pieces:
            place += ", with none face down"
        if "other" in self.rule.part.reads:
            place += ", from each piece to the one under it" if self.along else ", for any two"
        return f"In {place}: {self.rule.sentence}"


@part_of_form
class AnyOf:
    """All the conditions of at least one choice hold."""

    choices: tuple["Conditions", ...]
    says: str = ""

    @property
    def sentence(self) -> str:
        start = "Either" if len(self.choices) > 1 else "Only while"
        several = len(self.choices) > 1
        choices = (clause(choice, alone=not several) for choice in self.choices)
        return self.says or f"{start} {'; or '.join(choices)}."


@part_of_form
class Not:
    """These don't all hold."""

    conditions: "Conditions"
    says: str = ""
    some: "Every | None" = None
    """Only for its words: it was written to say that these hold for one or more of the zones."""

    @property
    def denied(self) -> str:
        return "both " * (len(self.conditions) > 1) + clause(self.conditions)

    @property
    def sentence(self) -> str:
        if self.some and not self.says:
            inner = self.some.conditions
            return f"For one of {self.some.where.words}{topped(inner)}: {clause(inner)}."
        return self.says or f"It must not be so that {self.denied}."


@part_of_form
class Provided:
    """The conditions hold, or else the premises don't."""

    premises: "Conditions"
    conditions: "Conditions"
    says: str = ""

    @property
    def sentence(self) -> str:
        return self.says or f"If {clause(self.premises, alone=False)}: {clause(self.conditions)}."


@part_of_form
class Against:
    """Some zone has a face-up piece such that, with it as `other`, the conditions hold."""

    which: Literal["top", "bottom", "any"]
    where: Where
    conditions: "Conditions"
    says: str = ""

    @property
    def piece(self) -> str:
        if self.which == "any":
            return f"a piece in {self.where.words}"
        return f"the {self.which} piece of {'one of ' * self.where.several}{self.where.words}"

    @property
    def sentence(self) -> str:
        return self.says or f"Compared with {self.piece}: {clause(self.conditions)}."


@part_of_form
class Every:
    """The conditions hold for each zone, with its top piece, if face up, as `piece`."""

    where: Where
    conditions: "Conditions"
    says: str = ""

    @property
    def sentence(self) -> str:
        places = self.where.words + topped(self.conditions)
        return self.says or f"For each of {places}: {clause(self.conditions)}."


@part_of_form
class Among:
    """The conditions hold of a selection's pieces.

    Of `every` one or of `some` one as `piece`; of some face-up one as `other`; or of all `pairs`,
    or each with the one before it `along` the selection, in which none may lie face down.
    """

    how: Literal["every", "some", "other", "pairs", "along"]
    selection: "Selection"
    conditions: "Conditions"
    says: str = ""

    @property
    def sentence(self) -> str:
        lead = {
            "every": "For each of {}",
            "some": "For one of {}",
            "other": "Compared with one of {}",
            "pairs": "For any two of {}",
            "along": "From each of {} to the one before it",
        }[self.how]
        return self.says or f"{lead.format(self.selection.words)}: {clause(self.conditions)}."


@part_of_form
class Chose:
    """One of a move's choices is one of some values, by their numbers."""

    choice: int
    values: tuple[int, ...]
    words: str
    says: str = ""
    likewise: bool = False
    """What it guards is written out for each value, with just that value's own name in it."""

    @property
    def sentence(self) -> str:
        return self.says or f"You chose {self.words}."


@part_of_form
class NoMove:
    """No move of some kinds is legal, whatever may bar them."""

    kinds: Mapping[int, "MoveKind"]
    """By their numbers."""
    words: str
    says: str = ""

    @property
    def sentence(self) -> str:
        return self.says or f"No {self.words} is left."


@part_of_form
class InRange:
    """A counter lies between two bounds, both included."""

    counter: int
    label: str
    least: int | None
    most: int | None
    says: str = ""

    @property
    def span(self) -> str:
        if self.least is None or self.most is None:
            return f"{self.most} or less" if self.least is None else f"{self.least} or more"
        return str(self.least) if self.least == self.most else f"from {self.least} to {self.most}"

    @property
    def sentence(self) -> str:
        return self.says or f"The count of {self.label} is {self.span}."

    def holds(self, value: int) -> bool:
        return (self.least is None or value >= self.least) and (
            self.most is None or value <= self.most
        )


Condition = (
    Rule | Goal | AnyOf | Not | Provided | Against | Every | Among | Chose | NoMove | InRange
)
Conditions = tuple[Condition, ...]
"""All must hold."""


def clause(conditions: Conditions, *, alone: bool = True) -> str:
    """Some conditions as part of a sentence. Brackets tell where each ends, if more may follow."""
    shut = len(conditions) > 1 or not alone
    words = [f"({_clause(c)})" if shut and _runs_on(c) else _clause(c) for c in conditions]
    return ", and ".join(words) or "anything goes"


def topped(conditions: Conditions) -> str:
    """Words for the piece that a loop over zones asks some conditions about, if they do."""
    return ", by the piece that shows on top" * needs_piece(conditions)


def _runs_on(condition: Condition) -> bool:
    return not isinstance(condition, Rule | Goal | Chose | NoMove | InRange)


def _clause(condition: Condition) -> str:
    if isinstance(condition, Not) and not (condition.says or condition.some):
        return f"it is not so that {condition.denied}"
    return uncapitalized(condition.sentence).rstrip(".")


def uncapitalized(text: str) -> str:
    """A name such as KS keeps its capitals."""
    return text[0].lower() + text[1:] if re.match(r"[A-Z][a-z ]", text) else text


def parts(condition: Condition) -> Conditions:
    """What it is made of."""
    match condition:
        case Goal():
            return (condition.rule,)
        case AnyOf():
            return tuple(each for choice in condition.choices for each in choice)
        case Provided():
            return (*condition.premises, *condition.conditions)
    return () if isinstance(condition, Rule | Chose | NoMove | InRange) else condition.conditions


def within(conditions: Iterable[Condition]) -> Iterator[Condition]:
    """Some conditions, and all that they are made of."""
    for each in conditions:
        yield each
        yield from within(parts(each))


def given_rules(conditions: Iterable[Condition], name: str) -> Iterator[Rule]:
    """Those that read `piece` or `other` as it is given, and not one that a condition finds."""
    finder = Every if name == "piece" else Against
    leaves_it = ("other",) if name == "piece" else ("every", "some")
    for each in conditions:
        if isinstance(each, Among) and each.how not in leaves_it:
            continue
        if isinstance(each, Rule) and name in each.part.reads:
            yield each
        elif not isinstance(each, Goal | finder):
            yield from given_rules(parts(each), name)


def needs_piece(conditions: Iterable[Condition]) -> bool:
    return any(rule.needs("piece") for rule in given_rules(conditions, "piece"))


def reads_other(conditions: Conditions) -> bool:
    return any(given_rules(conditions, "other"))
