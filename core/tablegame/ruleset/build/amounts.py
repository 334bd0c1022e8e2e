"""Builds amounts, and the rule that compares them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tablegame.form.conditions import Amount, Arithmetic, Comparison, Rule, Watch
from tablegame.form.selections import Survey
from tablegame.hooks.inputs import WATCHING, Role
from tablegame.hooks.parts import Part
from tablegame.hooks.registry import CORE
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.composing import amount_words, composed, of_a_set
from tablegame.ruleset.build.context import A_SET, Context
from tablegame.ruleset.checks.schema import as_number
from tablegame.ruleset.read import arithmetic
from tablegame.ruleset.read.nodes import Node
from tablegame.table.counters import LARGEST
from tablegame.table.pieces import Piece
from tablegame.table.position import code_of
from tablegame.text import quote, unknown

BOUNDS = {"at_least": "at least", "at_most": "at most", "exactly": "exactly"}
"""Each with its words."""
JOINERS = ("sum", "product", "min", "max")
"""Each takes a list of amounts."""

_OPERATIONS = arithmetic.OPERATIONS | {"min": min, "max": max}
_SIGNS = {"sum": "+", "product": "*"}
_LINKS = {"+": " plus ", "-": " minus ", "*": " times ", "/": " divided by "}
_EXTREMES = {"highest": 1, "lowest": -1}
_OF = re.compile(r"(?:(\S+) )??(\S+) of (.+)")


def build_amount(node: Node, context: Context, binder: Binder) -> Amount | None:
    """A number, an attribute, a counter, a score's function, or arithmetic on those."""
    if isinstance(node.value, int):
        return node.value
    if isinstance(node.value, str):
        if (number := as_number(node.value)) is not None:
            return number
        if arithmetic.is_arithmetic(node.value):
            return _formula(node, context, binder)
        if found := _OF.fullmatch(" ".join(node.value.split())):
            return _of(found[1], found[2], node.holding(found[3]), context, binder)
        if binder.pieces.values(node.value):
            node.value = {"core:value": node.holding(node.value)}
        elif any(counter.name == node.value for counter in binder.counters.all):
            node.value = {"core:tally": node.holding(node.value)}
        elif not binder.provides("score", node.value) and ":" not in node.value:
            binder.faults.add(node, _unknown(node.value, context, binder))
            return None
    for key in JOINERS:
        if key in node and not binder.claimed(key, "score"):
            if not binder.conform(node, f"amount_{key}"):
                return None
            parts = [build_amount(each, context, binder) for each in node[key].entries]
            return _combined(_SIGNS.get(key, key), parts)
    if "in" in node and len(node.fields) > 1:
        selection = binder.selection(node["in"], context)
        rule = binder.rule(node, A_SET, ("in",), "score")
        return of_a_set(rule, selection) if rule and selection else None
    return binder.rule(node, context, sort="score")


def _unknown(name: str, context: Context, binder: Binder) -> str:
    known = [*(counter.name for counter in binder.counters.all), *binder.pieces.attributes]
    if name in binder.zones or name in context.named:
        return f"{quote(name)} is no number. Write `number of {name}`, or `ATTRIBUTE of {name}`."
    if name.partition("-")[0] in known:
        return f"to subtract, put spaces round the sign: {name.replace('-', ' - ', 1)}"
    return f"{unknown('amount', name, known)} A new counter goes under `counters`."


def _formula(node: Node, context: Context, binder: Binder) -> Amount | None:
    def term(text: str) -> Amount | None:
        return build_amount(node.holding(text), context, binder)

    try:
        amount = arithmetic.worked_out(node.value, term, _combined)
    except SyntaxError:
        binder.faults.add(
            node,
            f"this arithmetic can't be read. Use + - * / and brackets, in up to "
            f"{arithmetic.LONGEST} characters. For the least of several, write {{min: [A, B]}}.",
        )
        return None
    if isinstance(amount, int) and abs(amount) > LARGEST:
        binder.faults.add(node, f"this comes to more than the limit of {LARGEST:,}.")
    return amount


def _combined(sign: str, given: Sequence[Amount | None]) -> Amount | None:
    parts, operation = [each for each in given if each is not None], _OPERATIONS[sign]
    if len(parts) < len(given):
        return None
    if not any(isinstance(each, Rule) for each in parts):
        return operation([each for each in parts if isinstance(each, int)])
    slots = ["({})" if _is_arithmetic(each) else "{}" for each in parts]
    template = _LINKS.get(sign, " and ").join(slots) + ", rounded down" * (sign == "/")
    template = {"min": "the least of ", "max": "the greatest of "}.get(sign, "") + template
    words = template.format(*map(amount_words, parts))
    named = {f"term{number}": each for number, each in enumerate(parts)}
    rule = composed("score", named, lambda values: operation([*values.values()]), words)
    return replace(rule, made_of=Arithmetic(template, tuple(parts)))


def _is_arithmetic(amount: Amount) -> bool:
    return isinstance(amount, Rule) and isinstance(amount.made_of, Arithmetic)


def _of(
    function: str | None, what: str, pieces: Node, context: Context, binder: Binder
) -> Amount | None:
    """`number of hand`, `rank of cards`, `variety of cards` or `highest power of cards`."""
    if function is None and what != "number" and not binder.pieces.values(what):
        if not binder.provides("score", what):
            known = ["number", *binder.pieces.attributes]
            binder.faults.add(pieces, unknown("attribute", what, known))
            return None
        function, what = what, ""
    if function:
        return _function(function, what, pieces, context, binder)
    if what == "number" and binder.pieces.values(what):
        advice = f"`total number of {pieces.value}` to add it up, or `per-piece of` to count them"
        binder.faults.add(pieces, f"your pieces have an attribute `number`. Write {advice}.")
    if what != "number" and not binder.pieces.attribute(pieces.holding(what), number=True):
        return None
    if pieces.value in ("piece", "other") and what != "number" and pieces.value not in binder.zones:
        return _of_one(what, pieces, context, binder)
    selection = binder.selection(pieces, context)
    if selection is None:
        return None
    every = enumerate(binder.pieces.all)
    weights = {code_of(n): int(piece[what]) for n, piece in every if what in piece.attributes}
    survey = Survey(selection, Role.COUNT, None if what == "number" else weights)

    def total(pieces: int) -> int:
        return pieces

    total.__doc__ = f"The {what.replace('_', ' ')} of {{pieces}}."
    watch = Watch(Role.CONTENTS, selection.zones, survey=survey)
    if what == "number" and selection.plain and selection.part == "all":
        where = selection.where
        watch = Watch(Role.COUNT, where.zones, None if where.anchor == "fixed" else where)
        total.__doc__ = "The number of pieces in {pieces}."
        selection = replace(selection, words=where.words)
    part = Part("score", "amount", CORE, total, (), frozenset(), {})
    return Rule(part, {}, {"pieces": watch}, {"pieces": selection.words})


def _of_one(attribute: str, which: Node, context: Context, binder: Binder) -> Amount | None:
    if which.value == "piece":
        return build_amount(which.holding(attribute), context, binder)

    def value(other: Piece) -> int:
        return int(other[attribute])

    value.__doc__ = f"The {attribute.replace('_', ' ')} of {{other|the other piece}}."
    if "other" not in context.inputs:
        binder.faults.add(which, f"there is no `other` piece in {context.use}.")
        return None
    return Rule(Part("score", "amount", CORE, value, ("other",), frozenset(), {}), {}, {}, {})


def _function(
    name: str, attribute: str, pieces: Node, context: Context, binder: Binder
) -> Amount | None:
    given: dict[str, Any] = {"attribute": pieces.holding(attribute)} if attribute else {}
    parameters = binder.parameters_of("score", name).items()
    zones = next((key for key, each in parameters if each.role in WATCHING), None)
    entry = {name: pieces.holding(given | {zones: pieces} if zones else given)}
    built = build_amount(
        pieces.holding(entry if zones else entry | {"in": pieces}), context, binder
    )
    if isinstance(built, Rule) and built.part.plugin == CORE and name in ("place", "row", "column"):
        places = [binder.zones.all[zone] for w in built.watches.values() for zone in w.zones]
        if all((zone.number if name == "place" else zone.row) is None for zone in places):
            advice = "`place` is for numbered zones, and `row` and `column` for a grid."
            binder.faults.add(pieces, f"that zone has no {name}: {advice}")
    if isinstance(built, Rule) and built.part.plugin == CORE and name in _EXTREMES:
        return _ranked(built, _EXTREMES[name], binder)
    return built


def _ranked(rule: Rule, sign: int, binder: Binder) -> Rule:
    """Told so, the kernels ask about one piece, and not about each set that a player can choose."""
    watch, attribute = rule.watches["zones"], rule.arguments.get("attribute", "")
    every = enumerate(binder.pieces.all)
    values = {code_of(n): each[attribute] for n, each in every if attribute in each.attributes}
    ranks = {code: sign * value for code, value in values.items() if isinstance(value, int)}
    if watch.survey is None or len(ranks) < len(values):
        return rule
    survey = replace(watch.survey, ranks=ranks)
    return replace(rule, watches={"zones": watch._replace(survey=survey)})


def comparison(
    subject: Amount, bounds: Mapping[str, Amount], modulo: int | None, says: str
) -> Rule:
    remainder = f", less any multiple of {modulo}," if modulo else ""
    wanted = " and ".join(f"{BOUNDS[key]} {amount_words(each)}" for key, each in bounds.items())
    words = amount_words(subject)
    what = words.removeprefix("the ") if words.startswith("the ") else f"amount of {words}"

    def compare(found: dict[str, int]) -> str | None:
        value = found["subject"] % modulo if modulo else found["subject"]
        least, most = found.get("at_least", value), found.get("at_most", value)
        if value == found.get("exactly", value) and least <= value <= most:
            return None
        needed = " and ".join(f"{BOUNDS[key]} {found[key]}" for key in bounds)
        return f"That needs {words}{remainder} to be {needed}, not {value}."

    sentence = f"The {what}{remainder} is {wanted}."
    rule = composed("rule", {"subject": subject, **bounds}, compare, sentence)
    made_of = Comparison(subject, {BOUNDS[key]: each for key, each in bounds.items()}, modulo)
    return replace(rule, says=says, made_of=made_of)
