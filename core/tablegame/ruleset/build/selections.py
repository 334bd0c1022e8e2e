"""Builds selections: `top 4 of stack`, `door in deck`, a choice's name, or keys around `in`."""

import re
from dataclasses import replace

from tablegame.form.conditions import Amount, AnyOf, Rule
from tablegame.form.joining import joined
from tablegame.form.selections import Part, Selection
from tablegame.form.where import Where
from tablegame.ruleset.build.amounts import build_amount
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.composing import amount_words
from tablegame.ruleset.build.conditions import build_conditions
from tablegame.ruleset.build.context import Context
from tablegame.ruleset.read.nodes import Node
from tablegame.table.pieces import Pieces

_PART = re.compile(r"(top|bottom|all)(?: (?!of )(.+?))? of (.+)")
_FILTER = re.compile(r"(\S+) in (.+)")


def build_selection(
    node: Node, context: Context, binder: Binder, *, searches: bool = False, usual: Part = "all"
) -> Selection | None:
    """Plain zones give the `usual` part of each. With `searches`, it stands in an effect."""
    before = len(binder.faults)
    found = _selection(node, context, binder)
    if found and not binder.selects(node, context):
        found = replace(found, part=usual)
    if found and found.random and not searches:
        binder.faults.add(node, "only an effect can pick at `random`. Move the piece, then ask.")
    return (
        replace(found, searches=searches or context.sees_all)
        if found and len(binder.faults) == before
        else None
    )


def _selection(node: Node, context: Context, binder: Binder) -> Selection | None:
    if not binder.selects(node, context):
        zones = binder.where(node, context)
        return Selection(zones, f"the pieces in {zones.words}")
    if isinstance(node.value, dict):
        sound = binder.conform(node, "piece_selection")
        return _by_keys(node, context, binder) if sound else None
    text = " ".join(node.value.split())
    if named := context.named.get(text):
        words = "the piece" if text == "piece" else f"the chosen {text.replace('_', ' ')}"
        return Selection(
            Where(tuple(dict.fromkeys(named.zones or ())), words), words, named.number, text
        )
    if found := _PART.fullmatch(text):
        part: Part = "top" if found[1] == "top" else "bottom" if found[1] == "bottom" else "all"
        return _part(part, node.holding(found[2] or 1), node.holding(found[3]), context, binder)
    found = _FILTER.fullmatch(text)
    if found is None:
        binder.faults.add(node, "write `top N of ZONE`, `all of ZONE` or `PIECES in ZONE`.")
        return None
    inner = _open(node.holding(found[2]), context, binder)
    return inner and only(inner, binder.pieces.by_word(node.holding(found[1])))


def _part(
    part: Part, depth: Node, zones: Node, context: Context, binder: Binder
) -> Selection | None:
    where, count = binder.where(zones, context), _count(depth, context, binder)
    if count is None:
        return None
    several = count != 1 or where.several
    what = f"{part} {amount_words(count)} pieces" if count != 1 else f"{part} piece{'s' * several}"
    words = f"the pieces in {where.words}" if part == "all" else f"the {what} of {where.words}"
    return Selection(where, words, part=part, depth=count)


def _count(node: Node, context: Context, binder: Binder) -> Amount | None:
    count = build_amount(node, replace(context, inputs=context.inputs - {"pieces"}), binder)
    if isinstance(count, int) and count < 0:
        binder.faults.add(node, f"this must be 0 or more, not {count}.")
    return count


def _open(node: Node, context: Context, binder: Binder) -> Selection | None:
    """One that may still be filtered."""
    found = _selection(node, context, binder)
    if found and (found.rule or found.joined_to or found.limit is not None):
        binder.faults.add(node, "write these keys beside one `in`, not within another.")
    return found


def only(selection: Selection, pieces: Pieces | None) -> Selection | None:
    if pieces is None:
        return None
    words = f"{selection.words} that are {pieces}"
    if selection.only:
        pieces = Pieces(pieces.ids & selection.only.ids, f"{selection.only} and {pieces}")
    return replace(selection, only=pieces, words=words)


def _by_keys(node: Node, context: Context, binder: Binder) -> Selection | None:
    for one, other in (("top", "bottom"), ("first", "random")):
        if one in node and other in node:
            binder.faults.add(node[other].head, f"use only one of `{one}` and `{other}`.")
    part: Part = "top" if "top" in node else "bottom"
    if part in node:
        found = _part(part, node[part], node["in"], context, binder)
    else:
        found = _open(node["in"], context, binder)
    if found and "only" in node:
        found = only(found, binder.pieces.select(node["only"]))
    if found and "rules" in node:
        found = _by_rules(found, node, context, binder)
    elif "with" in node:
        binder.faults.add(node["with"].head, "`with` needs `rules` beside it.")
    if found and "joined_to" in node:
        found = _joined(found, node, context, binder)
    elif "by" in node:
        binder.faults.add(node["by"].head, "`by` needs `joined_to` beside it.")
    key = "random" if "random" in node else "first"
    if found is None or key not in node:
        return found
    limit = _count(node[key], context, binder)
    words = amount_words(limit or 0) + f" of {found.words}"
    words = f"{words}, at random" if key == "random" else f"the topmost {words}"
    return replace(found, limit=limit, random=key == "random", words=words)


def _joined(found: Selection, node: Node, context: Context, binder: Binder) -> Selection:
    start, ways = binder.where(node["joined_to"], context), node["by"].entries
    ways = [way.holding(f"{way.value} of each") for way in ways or [node.holding("neighbours")]]
    zones = tuple(dict.fromkeys((*found.zones, *start.zones)))
    touching = binder.where(node.holding(ways), context.looping(zones))
    if not touching.zones:
        binder.faults.add(node["joined_to"].head, "none of these zones lie next to each other.")
    words = f"{found.words} that are joined to {start.words}"
    return replace(found, joined_to=start, touching=touching, words=words)


def _by_rules(found: Selection, node: Node, context: Context, binder: Binder) -> Selection | None:
    other = build_selection(node["with"], context, binder) if "with" in node else None
    inner = replace(context.looping(found.zones), use="a selection with no `with`").premise()
    compares = "with" in node or "piece" in context.inputs
    inner = replace(inner, inputs=inner.inputs - {"other"} | ({"other"} if compares else set()))
    rule = all_in_one(node["rules"], inner, binder, "the `rules` of a selection")
    if rule is None:
        return None
    words = f"{found.words} for which this holds ({rule.sentence.rstrip('.')})"
    return replace(found, rule=rule, other=other, words=words)


def all_in_one(node: Node, context: Context, binder: Binder, what: str) -> Rule | None:
    conditions = build_conditions(node, context, binder)
    rule = joined(conditions[0] if len(conditions) == 1 else AnyOf((conditions,)))
    if rule is None:
        advice = "To compare with a piece elsewhere, name it under `with`."
        binder.faults.add(node, f"{what} combine only by `any`, `not` and `if`. {advice}")
    return rule
