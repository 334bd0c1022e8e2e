"""What must hold: a plugin's rule, and the ways in which rules combine."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from tablegame.form.data import part_of_form
from tablegame.form.where import Where
from tablegame.hooks.generic import only
from tablegame.hooks.inputs import PAIR_INPUTS, Role
from tablegame.hooks.parts import FIELD, Part


class Watch(NamedTuple):
    """Something that a rule reads in zones that the ruleset names, or a counter."""

    role: Role
    zones: tuple[int, ...]
    """With `where`, all that it can mean."""
    where: Where | None = None
    """Given only if the zones depend on what was chosen."""
    counter: int | None = None

    @property
    def counts(self) -> bool:
        """Whether it reads a number, and not pieces."""
        return self.role not in (Role.TOP, Role.BOTTOM, Role.CONTENTS)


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

    @property
    def reads_only_pair(self) -> bool:
        return set(self.part.reads) == PAIR_INPUTS and not self.watches

    @property
    def reads_only_route(self) -> bool:
        return not self.watches and {"source", "target"}.issuperset(self.part.reads)

    @property
    def relative(self) -> bool:
        """Whether it watches a zone that depends on what was chosen."""
        return any(watch.where for watch in self.watches.values())

    @property
    def sentence(self) -> str:
        text = self.says or self.part.summary or f"{self.part.name}."
        return FIELD.sub(self._field, text)

    def _field(self, found: re.Match[str]) -> str:
        name, mark, words = found.groups()
        if mark == "?":
            return words if self.arguments.get(name) or name in self.watches else ""
        return self.words.get(name, words if mark else found[0])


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
    def sentence(self) -> str:
        if self.scope and not self.rule.says:
            return f"In {'each ' * (len(self.groups) > 1)}{self.scope}: {self.rule.sentence}"
        return self.rule.sentence


@part_of_form
class AnyOf:
    """All the conditions of at least one choice hold."""

    choices: tuple["Conditions", ...]
    says: str = ""

    @property
    def sentence(self) -> str:
        start = "Either" if len(self.choices) > 1 else "Only while"
        return self.says or f"{start} {'; or '.join(map(clause, self.choices))}."


@part_of_form
class Not:
    """These don't all hold."""

    conditions: "Conditions"
    says: str = ""

    @property
    def sentence(self) -> str:
        return self.says or f"It must not be so that {clause(self.conditions)}."


@part_of_form
class Provided:
    """The conditions hold, or else the premises don't."""

    premises: "Conditions"
    conditions: "Conditions"
    says: str = ""

    @property
    def sentence(self) -> str:
        return self.says or f"If {clause(self.premises)}: {clause(self.conditions)}."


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
        return f"the {self.which} piece of {self.where.words}"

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
        return self.says or f"For each of {self.where.words}: {clause(self.conditions)}."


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


Condition = Rule | Goal | AnyOf | Not | Provided | Against | Every | InRange
Conditions = tuple[Condition, ...]
"""All must hold."""


def clause(conditions: Conditions) -> str:
    """Some conditions as part of a sentence."""
    return ", and ".join(map(_clause, conditions))


def _clause(condition: Condition) -> str:
    if isinstance(condition, Not) and not condition.says:
        return f"it is not so that {clause(condition.conditions)}"
    if isinstance(condition, Rule) and not condition.says and condition.part.function is only:
        return f"the piece is {condition.words['pieces']}"
    return uncapitalized(condition.sentence).rstrip(".")


def uncapitalized(text: str) -> str:
    """A name such as KS keeps its capitals."""
    return text[0].lower() + text[1:] if re.match(r"[A-Z][a-z ]", text) else text


def within(conditions: Iterable[Condition]) -> Iterator[Condition]:
    """Some conditions, and all that they are made of."""
    for each in conditions:
        yield each
        match each:
            case Goal():
                yield each.rule
            case AnyOf():
                yield from within(inner for choice in each.choices for inner in choice)
            case Provided():
                yield from within((*each.premises, *each.conditions))
            case Not() | Against() | Every():
                yield from within(each.conditions)


def reads_other(conditions: Conditions) -> bool:
    """Apart from those that find an `other` of their own."""
    own = {
        inner
        for each in within(conditions)
        if isinstance(each, Against | Goal)
        for inner in within((each,))
    }
    rules = (each for each in within(conditions) if isinstance(each, Rule) and each not in own)
    return any("other" in rule.part.reads for rule in rules)
