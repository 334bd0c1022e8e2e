"""Finds the goals that can never be met."""

from collections.abc import Iterator

from tablegame.authoring.lint.reach import Reach
from tablegame.form.conditions import Conditions, Goal, Rule
from tablegame.hooks import generic
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import listed


def never_met(book: Rulebook, reach: Reach) -> Iterator[str]:
    for goal in (*book.finish, *book.win):
        if isinstance(goal, Goal) and (problem := _problem(goal, book, reach)):
            yield problem
    for goals in (book.finish, book.win):
        if both := contradiction(goals, book):
            yield f"a goal {both}"


def contradiction(conditions: Conditions, book: Rulebook) -> str:
    rules = [each.rule if isinstance(each, Goal) else each for each in conditions]
    empty, filled = (
        {
            zone
            for rule in rules
            if isinstance(rule, Rule) and rule.part.function is function and not rule.relative
            for zone in rule.watches["zones"].zones
        }
        for function in (generic.empty, generic.filled)
    )
    both = book.table.names(sorted(empty & filled))
    return f"needs {listed(both)} both empty and filled." if both else ""


def _problem(goal: Goal, book: Rulebook, reach: Reach) -> str:
    table, rule = book.table, goal.rule
    everywhere, box = range(len(table.zones)), list(table.full_set)
    if rule.part.function is generic.filled:
        bare = [zone for zone in rule.watches["zones"].zones if not reach.pieces[zone]]
        return f"a goal needs {listed(table.names(bare))} filled, but no piece gets there." * bool(
            bare
        )
    if rule.part.function is generic.empty:
        words = f"off {rule.words['zones']}"
        homes = [zone for zone in everywhere if zone not in rule.watches["zones"].zones]
    elif rule.part.function is generic.all_in and not goal.scope:
        zones, pieces = rule.arguments["zones"], rule.arguments["pieces"]
        words, homes = f"in {zones}", [zone for zone in everywhere if table.zones[zone] in zones]
        box = [code for code in box if pieces is None or table.pieces[code] in pieces]
        filled = {z for each in book.footprints.values() for f in each.flows for z in f.targets}
        if filled.isdisjoint(homes):
            return f"a goal needs pieces {words}, but no move goes there."
    else:
        return ""
    arriving = {table.family(code) for zone in homes for code in reach.pieces[zone]}
    stranded = dict.fromkeys(table.pieces[c].id for c in box if table.family(c) not in arriving)
    if stranded:
        return (
            f"a goal needs {listed(stranded, most=4)} {words}, but no move can bring that about. "
            "Add one, or leave those pieces out of the goal."
        )
    sizes = [table.zones[zone].holds for zone in homes]
    if None not in sizes and (room := sum(filter(None, sizes))) < len(box):
        return (
            f"a goal needs {len(box)} pieces {words}, and there is room for {room}. Raise `holds`."
        )
    return ""
