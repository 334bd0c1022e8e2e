"""Turns a move that is written with a verb into the general form's keys."""

from dataclasses import dataclass

from tablegame.hooks.parts import Part
from tablegame.hooks.registry import CORE, Registry
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.expansion import expand, summary
from tablegame.ruleset.read.nodes import Node
from tablegame.text import listed, quote

VERBS = ("from", "swap", "pair", "jump", "draw")
"""The core's, whose keys the schema has."""
COMMON = frozenset(
    {"rules", "help", "barred_by", "first", "also", "times", "even_if_idle", "relations", "phase"}
)
_CARRYING = frozenset({"runs", "run_rules", "whole", "may_turn"})
_GENERAL = _CARRYING | {"pick", "onto", "meet", "over", "with_cover", "do"}
_HEADS = frozenset({*VERBS, "pick", "choose", "do", "verb"})


@dataclass(frozen=True)
class Written:
    """A move in the general form: what its verb made, and what the ruleset says beside it."""

    made: Node
    own: Node
    verb: Part | None = None
    does: str = ""

    def __contains__(self, key: object) -> bool:
        return key in self.made.fields or key in self.own.fields

    def key(self, key: str) -> Node:
        return self.own[key] if key in self.own or key not in self.made else self.made[key]


def fold_verbs(document: Node, registry: Registry) -> None:
    """Gather a plugin's verb and its parameters under `verb`, which is how the schema has them."""
    listed_plugins = [str(entry.value) for entry in document["plugins"].entries]
    for move in document["moves"].fields.values():
        # A plugin's verb that is itself called `choose` keeps its name.
        claimed = "choose" in move and any(
            registry.providers("move", f"{plugin}:choose", ()) for plugin in listed_plugins
        )
        headed = _HEADS & move.fields.keys() and not claimed
        keys = [] if headed else [key for key in move.fields if key not in COMMON]
        for key in keys:
            if parts := registry.providers("move", key, listed_plugins):
                head, first = move.fields.pop(key), next(iter(parts[0].parameters), None)
                given = {each: move.fields.pop(each) for each in keys if each != key}
                given |= {first: head} if first and head.value not in (None, {}) else {}
                move.fields["verb"] = head.holding({key: head.holding(given)})
                break


def general_form(node: Node, binder: Binder) -> Written | None:
    """None if the move is too faulty to read."""
    faults = binder.faults
    heads = [key for key in (*VERBS, "verb", "pick", "choose") if key in node] or ["do"] * (
        "do" in node
    )
    if len(heads) != 1:
        if heads or not node.damaged:
            choices = listed((*VERBS, "pick", "choose", "do", "a plugin's verb"), "or")
            faults.add(node.head, f"a move needs exactly one of {choices}.")
        return None
    (head,) = heads
    if head in ("pick", "choose", "do"):
        own = {"do", *["after"] * (head == "do" and "after" in node)}
        _check_keys(node, head, _GENERAL if head == "pick" else frozenset(own), binder)
        return Written(node.holding({}), node)
    if head == "verb":
        _check_keys(node, head, frozenset({head}), binder)
        if (found := binder.named("move", node[head])) is None:
            return None
        part, given, place = found[0], found[1].fields, found[2]
    else:
        part, place = binder.core("move", head), node[head].head
        first, *others = part.parameters
        _check_keys(node, head, (_CARRYING if head == "from" else frozenset()) | {*others}, binder)
        given = {first: node[head]} | {key: node[key] for key in others if key in node}
        if lacking := [
            k for k, each in part.parameters.items() if each.required and k not in given
        ]:
            if not node.damaged:
                faults.add(node.head, f"a `{head}` move needs `{lacking[0]}: ZONE`.")
            return None
    made = expand(part, given, place, binder)
    if made is None or (part.plugin != CORE and not binder.conform(made, "move")):
        return None
    if strays := made.fields.keys() - _GENERAL - COMMON - {"choose"}:
        faults.add(place, f"a verb returns `pick` or `do` and their keys, not {listed(strays)}.")
    return Written(made, node, part, made.get("help") or summary(part, given))


def _check_keys(node: Node, head: str, own: frozenset[str], binder: Binder) -> None:
    for key in node.fields.keys() - COMMON - own - {head}:
        takes = listed(sorted((own | COMMON) - {head}), most=20)
        more = " For more effects, use `first` or `also`." * (key == "do")
        problem = f"a `{head}` move has no {quote(key)}. It takes {takes}.{more}"
        binder.faults.add(node[key].head, problem)
