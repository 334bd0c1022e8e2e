"""Builds conditions: rules, goals, and the keys that combine them."""

from dataclasses import replace
from typing import Literal

from tablegame.form.conditions import (
    Against,
    Among,
    AnyOf,
    Chose,
    Condition,
    Conditions,
    Every,
    Goal,
    InRange,
    NoMove,
    Not,
    Provided,
    Rule,
)
from tablegame.form.joining import joined, leaves
from tablegame.form.where import Where
from tablegame.hooks.inputs import CASE_INPUTS, GOAL_INPUTS
from tablegame.ruleset.build.amounts import BOUNDS, build_amount, comparison
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.composing import of_a_set
from tablegame.ruleset.build.context import A_SET, Context, anchor_of
from tablegame.ruleset.build.values import (
    chose_just,
    chosen_value,
    mentions,
    shared_words,
    written_out,
)
from tablegame.ruleset.read.nodes import Node
from tablegame.table.zones import WAYS
from tablegame.text import listed, quote, spell, unknown

GOALS = Context(GOAL_INPUTS, "a goal", of_goals=True, lists_moves=True, sees_all=True)

_COMPARED: dict[str, Literal["top", "bottom", "any"]] = {
    "top_of": "top",
    "bottom_of": "bottom",
    "some_in": "any",
}
COMBINERS: tuple[str, ...] = (
    "any",
    "not",
    *_COMPARED,
    "every",
    "some",
    "compare",
    "while",
    "counter",
    "amount",
)
COMBINERS += ("phase", "chose", "no_move")
"""Each has a definition `condition_KEY` in the schema."""


def build_conditions(node: Node, context: Context, binder: Binder) -> Conditions:
    built = (build_condition(entry, context, binder) for entry in node.flattened)
    return tuple(each for each in built if each)


def build_condition(entry: Node, context: Context, binder: Binder) -> Condition | None:
    if name := chosen_value(entry, context):
        return _by_value(name, entry, context, binder)
    key = next((key for key in COMBINERS if key in entry and not binder.claimed(key)), None)
    built = _combined(key, entry, context, binder) if key else _leaf(entry, context, binder)
    if built is None or "if" not in entry:
        return built
    says = built.rule.says if isinstance(built, Goal) else built.says
    says = says and built.sentence
    if isinstance(built, Goal) and (built.scope or {"piece", "zone"} & {*built.rule.part.reads}):
        return _for_each_case(built, says, entry, context, binder)
    return Provided(build_conditions(entry["if"], context.premise(), binder), (built,), says)


def single_rules(node: Node, context: Context, binder: Binder, key: str) -> tuple[Rule, ...]:
    """For the places that ask each rule about piece after piece."""
    rules = []
    for entry in node.flattened:
        condition = build_condition(entry, context, binder)
        if condition and (rule := joined(condition)):
            rules.append(rule)
        elif condition:
            binder.faults.add(entry, f"under `{key}`, rules combine only by `any`, `not` and `if`.")
    return tuple(rules)


def _by_value(name: str, entry: Node, context: Context, binder: Binder) -> Condition | None:
    number, _, values, *_ = context.named[name]
    built = written_out(entry, name, values, lambda e: build_condition(e, context, binder), binder)
    ways = [(chose_just(number, values, n), each) for n, each in enumerate(built) if each]
    return AnyOf(tuple(ways), shared_words(entry, name)) if len(ways) == len(values) else None


def in_phase(node: Node, binder: Binder, says: str = "") -> Condition:
    counter, phases = binder.counters.phases(node)
    names = listed((spell(each.value).replace("_", " ") for each in node.entries), "or")
    says = says or f"It must be the {names} phase."
    ranges = [InRange(counter, "phase", each, each, says) for each in phases]
    return ranges[0] if len(ranges) == 1 else AnyOf(tuple((each,) for each in ranges), says)


def _chose(entry: Node, context: Context, binder: Binder) -> Chose | None:
    wanted = [spell(each.value) for each in entry["chose"].entries]
    labels = {named.number: [*dict(named.values)] for named in context.named.values()}
    known = [label for some in labels.values() for label in some]
    wanted = [word if word in known else WAYS.get(word, word) for word in wanted]
    owners = [number for number, some in labels.items() if {*some} >= {*wanted}]
    if len(owners) == 1:
        values = tuple(map(labels[owners[0]].index, wanted))
        return Chose(owners[0], values, listed(wanted, "or"), entry.get("says", ""))
    problem = "name values of just one choice. For numbers, use {amount: NAME, exactly: N}."
    if stray := [word for word in wanted if word not in known]:
        problem = f"{unknown('value', stray[0], known)} They stand under the move's `choose`."
    binder.faults.add(entry["chose"], problem)
    return None


def _no_move(entry: Node, context: Context, binder: Binder) -> NoMove | None:
    numbers = {kind.name: number for number, kind in enumerate(binder.moves)}
    if not context.lists_moves:
        binder.faults.add(
            entry["no_move"].head,
            "`no_move` stands in a goal, or in the `rules` of an automatic `do` with no `after`. "
            "To make one move wait for another, use `barred_by`.",
        )
        return None
    names = [spell(each.value) for each in entry["no_move"].entries]
    everything = names == ["all"] and "all" not in numbers
    for name in () if everything else set(names) - numbers.keys():
        binder.faults.add(entry["no_move"], unknown("move", name, numbers))
    kinds = {n: binder.moves[n] for name, n in numbers.items() if everything or name in names}
    words = "move" if everything else f"{listed(names, 'or')} move"
    return NoMove(kinds, words, entry.get("says", ""))


def _for_each_case(
    goal: Goal, says: str, entry: Node, context: Context, binder: Binder
) -> Condition | None:
    """A goal's `if` is asked of each piece that the goal is, unless it names zones of its own."""
    premises = build_conditions(entry["if"], replace(context.premise(), by_case=True), binder)
    own = tuple(each for each in premises if any(map(_is_of_a_case, leaves([each]))))
    if own:
        rule = joined(Provided(own, (goal.rule,)))
        if rule is None:
            binder.faults.add(
                entry["if"].head,
                "one rule of this `if` is about each piece, and another about some zones. "
                "Give each its own entry in a list.",
            )
            return None
        if not goal.scope:
            _check_unscoped(rule, "this", entry["if"], binder)
        goal = replace(goal, rule=replace(rule, says=says))
    others = tuple(each for each in premises if each not in own)
    return Provided(others, (goal,), says) if others else goal


def _is_of_a_case(condition: Condition) -> bool:
    return isinstance(condition, Rule) and not CASE_INPUTS.isdisjoint(condition.part.reads)


def _leaf(entry: Node, context: Context, binder: Binder) -> Condition | None:
    scope = entry["along" if "along" in entry else "in"]
    varies = any(anchor_of(each, binder.zones) != "fixed" for each in scope.flattened)
    if varies or binder.selects(scope, context):
        return _of_pieces(entry, scope, context, binder)
    if not context.of_goals:
        return binder.rule(entry, context, ("if",))
    rule = binder.rule(entry, context, ("if", "in", "along"))
    if rule is None:
        return None
    if context.by_case and _is_of_a_case(rule) and not ("in" in entry or "along" in entry):
        return rule
    # A goal of its own, even in an `if`: the foot of a pile has nothing to be compared with.
    goal = scoped(GOALS.placed(rule), entry, binder)
    return goal and replace(goal, face_up=context.face_up)


def _of_pieces(entry: Node, scope: Node, context: Context, binder: Binder) -> Condition | None:
    """A rule with a selection under its `in` or `along`."""
    selection, inner = binder.selection(scope, context), context.looping(())
    inputs = frozenset({"piece", "other", *A_SET.inputs, *(inner.inputs - {"zone"})})
    inner = replace(inner, inputs=inputs, anchors=context.anchors, use="a selection")
    rule = binder.rule(entry, inner, ("if", "along" if "along" in entry else "in"))
    if rule is None or selection is None:
        return None
    reads = {*rule.part.reads}
    if reads and reads <= A_SET.inputs:
        return of_a_set(rule, selection)
    if reads & A_SET.inputs or not reads & {"piece", "other"}:
        problem = f"{quote(rule.part.name)} is not about one piece, two, or a set of them."
        binder.faults.add(entry, f"{problem} Write it without `in` or `along`.")
    elif "other" in reads:
        return Among("along" if "along" in entry else "pairs", selection, (rule,))
    return Among("every", selection, (rule,))


def _among(key: str, entry: Node, context: Context, binder: Binder) -> Condition | None:
    selection, says = binder.selection(entry[key], context), entry.get("says", "")
    if selection is None:
        return None
    if key in _COMPARED:
        if key != "some_in" and not _single(entry[key], context):
            binder.faults.add(entry[key].head, "with a selection of pieces, write `some_in`.")
        inner = build_conditions(entry["rules"], context.comparing(), binder)
        return Among("other", selection, inner, says)
    looping = context.looping(selection.zones)
    inner = (
        _compared(entry, context, looping, binder)
        if key == "compare"
        else build_conditions(entry["rules"], looping, binder)
    )
    return Among("every" if key == "every" else "some", selection, inner, says)


def _single(node: Node, context: Context) -> bool:
    named = context.named.get(str(node.value))
    return bool(named and (named.choice is None or named.choice.single))


def _compared(entry: Node, outer: Context, looping: Context, binder: Binder) -> Conditions:
    inner = build_conditions(entry["rules"], looping.comparing(), binder)
    if (
        "each" not in outer.anchors
        and mentions(entry["with"], "each")
        and "each" not in binder.zones
    ):
        binder.faults.add(
            entry["with"],
            "`with` has no `each` here. Write {some: ZONES, rules: {top_of: e of each, ...}}.",
        )
    if not binder.selects(entry["with"], looping):
        return (Against("top", binder.where(entry["with"], looping), inner),)
    others = binder.selection(entry["with"], looping)
    return (Among("other", others, inner),) if others else ()


def _combined(key: str, entry: Node, context: Context, binder: Binder) -> Condition | None:
    if not binder.conform(entry, f"condition_{key}"):
        return None
    given, says = entry[key], entry.get("says", "")
    match key:
        case "any":
            choices = (build_conditions(each, context, binder) for each in given.entries)
            return AnyOf(tuple(choices), says)
        case "not":
            return Not(build_conditions(given, context.negated(), binder), says)
        case "counter" if (
            all(isinstance(entry.get(k, 0), int) for k in BOUNDS) and "modulo" not in entry
        ):
            return _in_range(entry, binder)
        case "counter" | "amount":
            return _comparison(key, entry, context, binder)
        case "while":
            showing = Context(GOAL_INPUTS, GOALS.use, named=context.named, of_goals=True)
            goals = build_conditions(given, replace(showing, face_up=True), binder)
            return AnyOf((goals,), says)
        case "phase":
            return in_phase(given, binder, says)
        case "no_move":
            return _no_move(entry, context, binder)
        case "chose":
            return _chose(entry, context, binder)
    if key == "compare" and "each" in context.anchors and mentions(entry["with"], "each"):
        # That is the `each` from outside, so the other piece is found first.
        others = entry["with"]
        first = entry.holding({"some": given, "rules": entry["rules"]})
        which = "some_in" if binder.selects(entry["with"], context) else "top_of"
        entry.value = {k: v for k, v in entry.fields.items() if k in ("if", "says")}
        entry.value |= {which: others, "rules": first}
        return _combined(which, entry, context, binder)
    if binder.selects(given, context):
        return _among(key, entry, context, binder)
    zones = binder.where(given, context)
    if key == "compare":
        return _some(zones, _compared(entry, context, context.looping(zones.zones), binder), says)
    if key in ("every", "some"):
        inner = build_conditions(entry["rules"], context.looping(zones.zones), binder)
        return Every(zones, inner, says) if key == "every" else _some(zones, inner, says)
    inner = build_conditions(entry["rules"], context.comparing(), binder)
    return Against(_COMPARED[key], zones, inner, says)


def _some(zones: Where, inner: Conditions, says: str) -> Not:
    return Not((Every(zones, (Not(inner),)),), says, some=Every(zones, inner))


def _comparison(key: str, entry: Node, context: Context, binder: Binder) -> Rule | Goal | None:
    if key == "counter" and binder.counters.number(entry[key]) is None:
        return None
    if context.of_goals and not context.by_case:
        context = replace(context, inputs=frozenset({"score"}), use="an amount in a goal")
    subject = entry[key].holding({"core:tally": entry[key]}) if key == "counter" else entry[key]
    first = build_amount(subject, context, binder)
    built = {name: build_amount(entry[name], context, binder) for name in BOUNDS if name in entry}
    bounds = {name: each for name, each in built.items() if each is not None}
    if first is None or len(bounds) < len(built):
        return None
    rule = comparison(first, bounds or {"at_least": 1}, entry.get("modulo"), entry.get("says", ""))
    alone = context.of_goals and not _is_of_a_case(rule)
    return Goal(rule, ((0,),)) if alone else context.placed(rule)


def _in_range(entry: Node, binder: Binder) -> InRange | None:
    counter = binder.counters.number(entry["counter"])
    if counter is None:
        return None
    least, most = (
        tightest([entry.get(key) for key in (bound, "exactly") if key in entry], default=None)
        for tightest, bound in ((max, "at_least"), (min, "at_most"))
    )
    least = 1 if least is None and most is None else least
    return InRange(counter, binder.counters.all[counter].label, least, most, entry.get("says", ""))


def scoped(rule: Rule, entry: Node, binder: Binder) -> Goal | None:
    """A rule with the groups of zones that its `in` or `along` names."""
    along = "along" in entry
    scope = entry["along" if along else "in"]
    if along and "in" in entry:
        binder.faults.add(entry["in"].head, "use only one of `in` and `along`.")
    if scope.value is None:
        _check_unscoped(rule, quote(rule.part.name), entry, binder)
        return Goal(rule, (tuple(range(len(binder.zones.all))),))
    if any(isinstance(each.value, dict) for each in scope.flattened):
        binder.faults.add(scope, "this takes a zone, a list of zones, `row` or `column`.")
        return None
    if along and "other" in rule.part.reads and any(_is_line(e, binder) for e in scope.entries):
        binder.faults.add(
            scope,
            "`along` goes up a pile. To compare neighbours on a grid, write "
            "{every: ZONES, rules: {top_of: w of each, rules: RULE}}.",
        )
    groups = [group for each in scope.entries for group in _groups(each, binder)]
    words = listed("/".join(str(e.value) for e in each.flattened) for each in scope.entries)
    return Goal(rule, tuple(dict.fromkeys(groups)), words, along)


def _check_unscoped(rule: Rule, name: str, entry: Node, binder: Binder) -> None:
    if {"other", "count"} & set(rule.part.reads):
        binder.faults.add(entry, f"say where {name} must hold: add `in: ZONE` beside it.")


def _is_line(name: Node, binder: Binder) -> bool:
    return name.value in ("row", "column", "diagonal") and name.value not in binder.zones


def _groups(name: Node, binder: Binder) -> list[tuple[int, ...]]:
    zones = binder.zones
    if isinstance(name.value, list):
        return [zones.select(name.holding(name.flattened))]
    if not _is_line(name, binder):
        return [(zone,) for zone in zones.select(name)]
    places = [number for number, zone in enumerate(zones.all) if zone.row is not None]
    if not places and zones.sure:
        binder.faults.add(name, f"a {name.value} needs a zone with a `grid`.")
    if name.value == "diagonal":
        return zones.geometry.diagonals(places)
    return zones.geometry.lines(places, "w" if name.value == "row" else "n")
