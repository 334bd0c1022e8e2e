"""Finds the goals that can never be met."""

from collections.abc import Iterator

from tablegame.analysis.answers import allowed_counts, sole_number
from tablegame.analysis.normal_goals import Placement
from tablegame.analysis.reach import Reach
from tablegame.form.conditions import Conditions, Goal, Rule
from tablegame.hooks.inputs import Role
from tablegame.ruleset.rulebook import Rulebook
from tablegame.text import listed


def never_met(book: Rulebook, reach: Reach) -> Iterator[str]:
    for goals in (book.finish, book.win):
        for goal in goals:
            if isinstance(goal, Placement) and (problem := _out_of_reach(goal, book, reach)):
                yield f"a goal needs {problem}"
        if bare := [zone for zone in _wanted(goals, book)[1] if not reach.pieces[zone]]:
            yield f"a goal needs {listed(book.table.names(bare))} filled, but no piece gets there."
        if both := contradiction(goals, book):
            yield f"a goal {both}"


def contradiction(conditions: Conditions, book: Rulebook) -> str:
    empty, filled = _wanted(conditions, book)
    both = book.table.names(empty & filled)
    return f"needs {listed(both)} both empty and filled." if both else ""


def _wanted(conditions: Conditions, book: Rulebook) -> tuple[set[int], set[int]]:
    """The zones that some conditions need empty, and those that they need filled."""
    empty, filled, every = set[int](), set[int](), len(book.table.piece_codes)
    for each in conditions:
        if isinstance(each, Placement):
            empty.update(zone for zone, pieces in each.astray.items() if len(pieces) == every)
        rule = each.rule if isinstance(each, Goal) else each
        if isinstance(rule, Rule) and rule.watches and allowed_counts(rule, book.table) == [0]:
            name, role = sole_number(rule)
            (empty if role is Role.COUNT else filled).update(rule.watches[name].zones)
    return empty, filled


def _out_of_reach(goal: Placement, book: Rulebook, reach: Reach) -> str:
    table, everywhere = book.table, range(len(book.table.zones))
    box = [code for code in table.full_set if any(code in each for each in goal.astray.values())]
    homes = [zone for zone in everywhere if not goal.astray.get(zone, frozenset()) >= set(box)]
    into, off = table.names(homes), table.names(set(everywhere) - set(homes))
    words = f"in {listed(into)}" if 0 < len(into) <= len(off) else f"off {listed(off)}"
    flows = book.footprint.flows
    if words.startswith("in") and all(set(flow.targets).isdisjoint(homes) for flow in flows):
        return f"pieces {words}, but no move goes there."
    arriving = {table.family(code) for zone in homes for code in reach.pieces[zone]}
    stranded = dict.fromkeys(table.pieces[c].id for c in box if table.family(c) not in arriving)
    if stranded:
        return (
            f"{listed(stranded, most=4)} {words}, but no move can bring that about. "
            "Add one, or leave those pieces out of the goal."
        )
    sizes = [table.zones[zone].holds for zone in homes]
    if None not in sizes and (room := sum(filter(None, sizes))) < len(box):
        return f"{len(box)} pieces {words}, and there is room for {room}. Raise `holds`."
    return ""
