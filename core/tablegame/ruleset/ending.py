"""Builds what ends a game: `win`, `finish` and `lose`."""

from tablegame.hooks.inputs import GOAL_INPUTS
from tablegame.ruleset import bundled
from tablegame.ruleset.binding import Binder
from tablegame.ruleset.moves import move_numbers
from tablegame.ruleset.nodes import Node
from tablegame.ruleset.rulebook import DeadEnd, Goal
from tablegame.ruleset.shape import checked
from tablegame.text import listed, quote


def build_goals(entries: list[Node], binder: Binder) -> tuple[Goal, ...]:
    return tuple(goal for entry in entries if (goal := _goal(entry, binder)))


def build_losses(
    section: Node, moves: Node, binder: Binder
) -> tuple[tuple[Goal, ...], tuple[DeadEnd, ...]]:
    goals = build_goals([entry for entry in section.entries if "no_move" not in entry], binder)
    ends = (_dead_end(entry, moves, binder) for entry in section.entries if "no_move" in entry)
    return goals, tuple(ends)


def _goal(entry: Node, binder: Binder) -> Goal | None:
    rule = binder.rule(entry, GOAL_INPUTS, "a goal", ("in", "along"))
    if rule is None:
        return None
    along = "along" in entry
    scope = entry["along" if along else "in"]
    if along and "in" in entry:
        binder.faults.add(entry["in"].head, "use only one of `in` and `along`.")
    if scope.value is None:
        if {"other", "count"} & set(rule.part.reads):
            problem = f"say where {quote(rule.part.name)} must hold: add `in: ZONE` beside it."
            binder.faults.add(entry, problem)
        return Goal(rule, (tuple(range(len(binder.zones.all))),))
    if any(isinstance(each.value, dict | list) for each in scope.entries):
        binder.faults.add(scope, "this takes a zone, a list of zones, `row` or `column`.")
        return None
    words = listed(each.value for each in scope.entries)
    if scope.value in ("row", "column") and scope.value not in binder.zones:
        return Goal(rule, _lines(scope, binder), words, along)
    return Goal(rule, tuple((zone,) for zone in binder.zones.select(scope)), words, along)


def _lines(scope: Node, binder: Binder) -> tuple[tuple[int, ...], ...]:
    lines: dict[tuple[str, int | None], list[int]] = {}
    for number, zone in enumerate(binder.zones.all):
        if zone.row is not None:
            line = zone.row if scope.value == "row" else zone.column
            lines.setdefault((zone.kind, line), []).append(number)
    if not lines and binder.zones.sure:
        binder.faults.add(scope, f"a {scope.value} needs a zone with a `grid`.")
    return tuple(map(tuple, lines.values()))


def _dead_end(entry: Node, moves: Node, binder: Binder) -> DeadEnd:
    defs = bundled.schema("resolved-ruleset")["$defs"]
    node = checked(entry, {**defs["dead_end"], "$defs": defs}, binder.faults)
    entry.value = node.value
    kinds = move_numbers(node["no_move"], moves, binder.faults)
    if "whichever" not in node or "tops" not in node:
        if ("whichever" in node or "tops" in node) and not node.damaged:
            binder.faults.add(node, "`whichever: PIECES` and `tops: ZONE` go together.")
        return DeadEnd(kinds, says=node.get("says", ""))
    zone, pieces = binder.zones.one(node["tops"]), binder.pieces.select(node["whichever"])
    return DeadEnd(kinds, zone, pieces, node.get("says", ""))
