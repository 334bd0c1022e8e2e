"""Builds the effects that act on a selection, and keeps track of where chosen pieces may go."""

import re
from dataclasses import replace

from tablegame.form import effects as fx
from tablegame.form.selections import LOOPED, Selection
from tablegame.ruleset.build.amounts import build_amount
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.context import Context, Named
from tablegame.ruleset.build.selections import build_selection
from tablegame.ruleset.read.nodes import Node

_TARGET = re.compile(r"(random )?(empty )?(.+)")


def selected(node: Node, context: Context, binder: Binder) -> Selection | None:
    return build_selection(node, context, binder, searches=True)


def looped(pieces: Selection, context: Context) -> Context:
    """Within an `each` over pieces, `piece` names the one that it has come to."""
    depth, base = context.depth + 1, _tracked(pieces, context)
    piece = Named(LOOPED, zones=list(pieces.zones), depth=depth)
    if base:
        movable = base.depth == context.depth
        piece = piece._replace(zones=base.zones, depth=depth if movable else base.depth)
    inner = context.looping(pieces.zones)
    return replace(inner, named={**inner.named, "piece": piece}, depth=depth)


def takes(key: str, entry: Node, context: Context, binder: Binder) -> bool:
    """Whether a `move` or a `gather` needs more than `Transfer` can do."""
    under = entry.get("under", False)
    return (
        (key == "move" and binder.selects(entry[key], context))
        or isinstance(entry[key].value, dict)
        or not isinstance(entry.get("count", 1), int)
        or not (isinstance(under, bool) or under == "face-down")
        or "face" in entry
        or any(_target(entry["to"])[1:])
    )


def build_take(key: str, entry: Node, context: Context, binder: Binder) -> fx.Effects:
    node, under = entry[key], entry.get("under", False)
    if key == "gather" and isinstance(node.value, str) and node.value in context.named:
        node = node.holding(f"all of {node.value}")
    if binder.selects(node, context):
        for extra in entry.fields.keys() & {"count", "bottom"}:
            advice = "Write `top N of ZONE`, or put `first: N` beside `in`."
            binder.faults.add(entry[extra].head, f"a selection takes no `{extra}`. {advice}")
    elif key == "move":
        count = entry["count"] if "count" in entry else node.holding(1)
        node = node.holding({"in": node, "bottom" if entry.get("bottom") else "top": count})
    zones, random, onto_empty = _target(entry["to"])
    pieces, to = selected(node, context, binder), binder.where(zones, context)
    if pieces is None:
        return ()
    take = fx.Take(pieces, to, onto_empty=onto_empty, random=random, face=entry.get("face"))
    if under is True or under == "face-down":
        take = replace(take, at="bottom" if under is True else "under-face-down")
    elif under is not False:
        take = replace(take, depth=build_amount(entry["under"], context, binder) or 0)
    if (named := _tracked(pieces, context)) and named.zones is not None:
        named.zones.extend(to.zones)
        if context.depth > named.depth:
            problem = f"this loop would move {pieces.words} again and again. Move it outside."
            binder.faults.add(entry[key], problem)
    if pieces.plain and not (take.depth or onto_empty or random or take.face):
        assert isinstance(pieces.depth, int)
        share = None if pieces.part == "all" else pieces.depth
        return (fx.Transfer(pieces.where, to, share, take.at, pieces.part == "bottom"),)
    return (take,)


def _tracked(pieces: Selection, context: Context) -> Named | None:
    return next((each for each in context.named.values() if each.number == pieces.chosen), None)


def _target(node: Node) -> tuple[Node, bool, bool]:
    """The zones of `random board` or `empty cell`, and whether each of those words stands there."""
    found = _TARGET.fullmatch(node.value) if isinstance(node.value, str) else None
    if found is None or found[3].startswith(("of ", "to ")):
        return node, False, False
    return node.holding(found[3]), bool(found[1]), bool(found[2])
