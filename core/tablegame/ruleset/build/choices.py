"""Builds the named choices of a move, and the context that they give its rules and effects."""

from dataclasses import replace

from tablegame.form.choices import NamedChoice, way_count
from tablegame.form.conditions import Amount, Conditions, Rule
from tablegame.form.selections import Selection
from tablegame.form.where import Anchor
from tablegame.hooks.inputs import DRAW_INPUTS
from tablegame.ruleset import limits
from tablegame.ruleset.build.amounts import build_amount, comparison
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.context import A_CHOICE, Context, Named
from tablegame.ruleset.build.selections import build_selection, only
from tablegame.ruleset.build.values import is_free, values_of
from tablegame.ruleset.read.nodes import Node
from tablegame.text import quote

_ENDS: tuple[tuple[Anchor, set[str]], ...] = (
    ("source", {"source", "piece"}),
    ("target", {"target", "other", "base", "height"}),
)
_COUNTS = {"count": "exactly", "at_least": "at_least", "at_most": "at_most"}
_OF_PIECES = (*_COUNTS, "only", "in_order")


def build_choices(
    section: Node, outer: Context, binder: Binder
) -> tuple[tuple[NamedChoice, ...], Conditions, Context] | None:
    """Also the conditions on the sizes of sets, where those are worked out in play."""
    context, before = replace(outer, inputs=DRAW_INPUTS, use=A_CHOICE), len(binder.faults)
    choices: list[NamedChoice] = []
    sizes: list[Rule] = []
    binder.zones.choices = [n for n, node in section.fields.items() if not _of_values(node)]
    for name, node in section.fields.items():
        if not is_free(name, node, binder, of_values=_of_values(node)):
            return None
        named, bounds = _choice(name, node, len(choices), context, binder)
        if named.choice is None or len(binder.faults) > before:
            return None
        context = _with(context, name, named, sum(each.sort != "value" for each in choices))
        choices.append(named.choice)
        if bounds and (size := build_amount(node.holding(f"per-piece of {name}"), context, binder)):
            sizes.append(comparison(size, bounds, None, ""))
    if (ways := way_count(choices)) > limits.WAYS:
        widest = max(choices, key=lambda choice: choice.way_count)
        binder.faults.stop(
            section[widest.name].head,
            f"there can be {f'{ways:,}' if ways < 10**12 else 'billions of'} ways to make these "
            f"choices, which is over the limit of {limits.WAYS:,}: {quote(widest.name)} has up to "
            f"{widest.size} to choose among. Give its zones a `holds`, or choose fewer at once.",
        )
    return tuple(choices), tuple(sizes), context


def _of_values(node: Node) -> bool:
    return not node.fields or "among" in node


def _with(context: Context, name: str, named: Named, end: int) -> Context:
    """The first two zones or pieces that are chosen also play the parts that `from` gives."""
    assert named.choice
    inputs, anchors = set(context.inputs), dict(context.anchors)
    if named.choice.sort != "value" and end < len(_ENDS) and named.choice.single:
        inputs |= _ENDS[end][1]
        anchors[_ENDS[end][0]] = named.choice.zones
    if named.choice.sort == "pieces" and end == 0:
        inputs |= {"pieces", "count"}
    everything = {**context.named, name: named}
    return replace(context, inputs=frozenset(inputs), anchors=anchors, named=everything)


def _choice(
    name: str, node: Node, number: int, context: Context, binder: Binder
) -> tuple[Named, dict[str, Amount]]:
    heads = [key for key in ("among", "zone", "from") if key in node]
    strays = [key for key in _OF_PIECES if key in node and "from" not in node]
    if node.fields and (len(heads) != 1 or strays):
        forms = "a list of values, {zone: ZONES}, or {from: ZONES} with any `count` and `only`"
        binder.faults.add(node[strays[0]].head if strays else node.head, f"a choice is {forms}.")
        return Named(number), {}
    if _of_values(node):
        values = values_of(node["among"] if node.fields else node, binder)
        labels = tuple(label for label, _ in values)
        return Named(number, NamedChoice(name, "value", len(values), labels), values), {}
    if "zone" in node:
        where = binder.where(node["zone"], context)
        return Named(number, NamedChoice(name, "zone", where.most, where=where)), {}
    selection = build_selection(node["from"], context, binder, usual="reach")
    if selection and "only" in node:
        selection = only(selection, binder.pieces.select(node["only"]))
    if selection and selection.chosen is not None:
        binder.faults.add(node["from"], "no piece can be chosen twice. Choose from zones.")
    if selection is None:
        return Named(number), {}
    choice, bounds = _pieces(name, node, selection, context, binder)
    return Named(number, choice, zones=list(selection.zones)), bounds


def _pieces(
    name: str, node: Node, selection: Selection, context: Context, binder: Binder
) -> tuple[NamedChoice, dict[str, Amount]]:
    size, word = _most(selection, binder), node.get("count")
    if "count" in node and ("at_least" in node or "at_most" in node):
        binder.faults.add(node["count"].head, "use `count`, or else `at_least` and `at_most`.")
    keys = [key for key in _COUNTS if key in node and word not in ("all", "any")]
    built = {_COUNTS[key]: build_amount(node[key], context, binder) for key in keys}
    bounds = {key: each for key, each in built.items() if each is not None}
    low = bounds.get("exactly", bounds.get("at_least", 0 if word == "all" else 1))
    high = bounds.get("exactly", bounds.get("at_most", size if keys or word else 1))
    least, most = low if isinstance(low, int) else 0, high if isinstance(high, int) else size
    if not 0 <= least <= min(most, size):
        room = f"there are never more than {size}" if least > size else "that is no range from 0"
        binder.faults.add(node.head, f"{least} or more can't be chosen here: {room}.")
    choice = NamedChoice(name, "pieces", size, selection=selection, least=least, most=most)
    choice = replace(choice, whole=word == "all", in_order=node.get("in_order", False))
    return choice, {key: each for key, each in bounds.items() if isinstance(each, Rule)}


def _most(selection: Selection, binder: Binder) -> int:
    """How many pieces it can have."""

    def share(number: int) -> int:
        zone = binder.zones.all[number]
        limited = selection.part != "all" and (zone.ordered or selection.part != "reach")
        depth = selection.depth if limited and isinstance(selection.depth, int) else binder.box
        return min(depth, zone.holds or binder.box)

    where = selection.where
    groups = [where.zones] if where.anchor == "fixed" else where.table.values()
    most = min(binder.box, max((sum(map(share, zones)) for zones in groups), default=0))
    return min(most, selection.limit) if isinstance(selection.limit, int) else most
