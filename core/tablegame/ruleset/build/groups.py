"""Builds the `groups` of a score: what each row, column or zone is worth."""

from tablegame.form.asking import NOWHERE, ask, value_of
from tablegame.form.conditions import AnyOf, Goal, Rule, clause
from tablegame.form.joining import joined
from tablegame.form.where import Handle, Scope
from tablegame.hooks.inputs import GROUP_INPUTS, Role
from tablegame.hooks.parts import Part
from tablegame.hooks.registry import CORE
from tablegame.ruleset.build.amounts import build_amount
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.composing import amount_words
from tablegame.ruleset.build.conditions import build_conditions, scoped
from tablegame.ruleset.build.context import Context, Named
from tablegame.ruleset.read.nodes import Node
from tablegame.table.pieces import Piece
from tablegame.table.position import NOTHING

_GROUPS = Context(GROUP_INPUTS, "a group")
_ADVICE = "Write {gain: AMOUNT, in: ZONES}, with any `if`, and call its pieces `group`."


def build_groups(section: Node, binder: Binder) -> tuple[Goal, ...]:
    groups = []
    for entry in section.entries:
        if "in" not in entry:
            binder.faults.add(entry, f"a group's score needs `in: ZONES` beside it. {_ADVICE}")
            continue
        written_out = "gain" in entry and not binder.claimed("gain", "score")
        rule = (
            _gain(entry, binder) if written_out else binder.rule(entry, _GROUPS, ("in",), "score")
        )
        if rule and rule.watches:
            binder.faults.add(entry, f"a group's score reads only its own pieces. {_ADVICE}")
        elif rule and (group := scoped(rule, entry, binder)):
            groups.append(group)
    return tuple(groups)


def _gain(entry: Node, binder: Binder) -> Rule | None:
    """One function of `pieces`, which works the amount out as if a move had chosen them."""
    if not binder.conform(entry, "group"):
        return None
    context = Context(frozenset(), "a group", named={"group": Named(0, zones=[])})
    amount = build_amount(entry["gain"], context, binder)
    conditions = build_conditions(entry["if"], context.premise(), binder)
    test = joined(AnyOf((conditions,)))
    if amount is None:
        return None
    if test is None or not all(map(_reads_only_group, (amount, test))):
        binder.faults.add(
            entry,
            "a group's score knows which pieces it has, but not where they lie or what else does. "
            "Compare amounts of `group`, such as `number of group` or `variety suit of group`.",
        )
        return None

    def worth(pieces: tuple[Piece, ...]) -> int:
        table = binder.table
        handles = tuple(Handle(NOTHING, 0, table.piece_codes[each.id.lower()]) for each in pieces)
        scope = Scope(chosen=(handles,))
        return (
            0 if ask(test, table, NOWHERE, {}, scope) else value_of(amount, table, NOWHERE, scope)
        )

    words = amount_words(amount) + f", if {clause(conditions)}" * bool(conditions)
    worth.__doc__ = f"Points: {words}.".replace("the chosen group", "the group")
    part = Part("score", "gain", CORE, worth, ("pieces",), frozenset(), {})
    return Rule(part, {}, {}, {}, entry.get("says", ""), place=entry.place)


def _reads_only_group(amount: int | Rule) -> bool:
    if isinstance(amount, int):
        return True
    surveys = [watch.survey for watch in amount.watches.values()]
    # That a group is `filled` would mean only that it has a piece.
    placed = (
        each.role is Role.PLACES or (each.role is Role.EMPTY and not each.selection.only)
        for each in filter(None, surveys)
    )
    selections = [each and each.selection for each in surveys]
    if any(placed):
        return False
    return all(
        each and each.chosen == 0 and not (each.other or each.joined_to or any(each.functions()))
        for each in selections
    )
