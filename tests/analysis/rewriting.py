"""Ways to say a resolved ruleset differently, each of which keeps the game.

This module is also a plugin, with a copy of every bundled rule.
"""

import functools
import json
import re
from importlib.metadata import EntryPoint

import tablegame
from tablegame.engine.referee import Referee
from tablegame.hooks.registry import Registry
from tablegame.ruleset.loading import read_draft


@tablegame.hookimpl
def tablegame_rules():
    def copy(function):
        return functools.wraps(function)(lambda **inputs: function(**inputs))

    return [copy(part.function) for part in _copied().values()]


@functools.cache
def _copied():
    plugins = list(map(Registry().plugin, ("core", "patience", "aquarius", "lonely-ice")))
    scores = {name for each in plugins for sort, name in each.parts if sort == "score"}
    return {
        name: part
        for each in plugins
        for (sort, name), part in each.parts.items()
        if sort == "rule" and name not in scores
    }


def rewritten(folder, book, rewritings):
    """The referee of the game as rewritten, or None if that changes nothing."""
    document = json.loads(json.dumps(book.document))
    for key in ("options", "guide", "examples"):
        document.pop(key, None)
    before = json.dumps(document)
    for rewrite in rewritings:
        document = rewrite(document, book) or document
    text = json.dumps(document, indent=1)
    if json.dumps(json.loads(text)) == before:
        return None
    path, registry = folder / "rewritten.yaml", Registry()
    path.write_text(text)
    registry._entry_points["invented"] = [EntryPoint("invented", "solver.inventing_forms", "")]
    if "copies" in text:
        registry._entry_points["copies"] = [EntryPoint("copies", __name__, "")]
    return Referee(read_draft(path, registry).build({}))


def as_list(value):
    return value if isinstance(value, list) else [value]


def general_form(document, book):
    for move in document["moves"].values():
        if "from" in move and {"captures_to", "under"}.isdisjoint(move):
            move["pick"], move["onto"] = move.pop("from"), move.pop("to")
            plain = {"runs", "whole", "may_turn", "first"}.isdisjoint(move)
            plain = plain and all(zone.ordered for zone in book.table.zones)
            move["do"] = [{"move": "source"} if plain else {"put": "piece"}]
            move["do"][0]["to"] = "target"
        elif "swap" in move:
            move["meet"] = move.pop("with", move["swap"])
            move["pick"] = move.pop("swap")
            move["do"] = [{"put": "piece", "to": "target"}, {"put": "other", "to": "source"}]
        elif "draw" in move:
            keys = [key for key in ("to", "count", "recycle", "redeals") if key in move]
            move["do"] = [{"deal": move.pop("draw")} | {key: move.pop(key) for key in keys}]
            if {"first", "also"} & move.keys() or move["do"][0].get("recycle") == "and-draw":
                move["do"][0]["needed"] = True


def any_for_a_rule(document, book):
    """One choice for an empty pile, and one for any other."""
    for move, kind in zip(document["moves"].values(), book.moves, strict=True):
        rules = as_list(move.get("rules", []))
        if kind.choice == "onto" and kind.reads_other and not (kind.compound or kind.over):
            paired = [r for r, rule in zip(rules, kind.rules, strict=False) if rule.reads_only_pair]
            rest = [rule for rule in rules if rule not in paired]
            if paired and len(rules) == len(kind.rules):
                ways = [["onto-empty", *paired], ["not-onto-empty", *paired[::-1]]]
                move["rules"] = [{"any": ways}, *rest]


def _goals(document, name):
    for key in ("finish", "win"):
        document |= {key: as_list(document[key])} if key in document else {}
        for at, goal in enumerate(document.get(key, [])):
            if name in goal and goal.keys() <= {name, "says"}:
                yield document[key], at, goal[name]


def _other_zones(book, given):
    named = as_list(given["zones"])
    kinds = {zone.kind for zone in book.table.zones}
    return sorted(kinds - {*named}) if kinds >= {*named} and "pieces" not in given else []


def goal_by_the_other_zones(document, book):
    swaps = [
        (goals, at, {new: {"zones": others}})
        for old, new in (("core:all-in", "empty"), ("core:empty", "all-in"))
        for goals, at, given in _goals(document, old)
        if (others := _other_zones(book, given))
    ]
    for goals, at, goal in swaps:
        goals[at] = goal


def goal_by_counting(document, book):
    for goals, at, given in _goals(document, "core:all-in"):
        if "pieces" not in given:
            goals[at] = {"total": given | {"exactly": len(book.table.full_set)}}
    for goals, at, given in _goals(document, "core:empty"):
        goals[at] = {"every": given["zones"], "rules": {"empty": "each"}}
    for goals, at, given in _goals(document, "core:score-at-most"):
        goals[at] = {"counter": "score", "at_most": given["limit"]}


def goal_by_denial(document, book):
    for goals, at, given in _goals(document, "core:empty"):
        goals[at] = {"not": {"some": given["zones"], "rules": {"filled": "each"}}}


def empty_target_for_onto_empty(document, book):
    for move, kind in zip(document["moves"].values(), book.moves, strict=True):
        rules = as_list(move.get("rules", []))
        for at, rule in enumerate(rules):
            given = rule.get("core:starts-with") if isinstance(rule, dict) else None
            if (
                given
                and len(rule) == 1
                and any(each.reads_only_pair and each.needs("other") for each in kind.rules)
            ):
                rules[at] = {"only": given, "if": {"empty": "target"}}


def needless_rules(document, book):
    """Each says what the move or the game asks anyway."""
    for move, kind in zip(document["moves"].values(), book.moves, strict=True):
        more = []
        if kind.draw and not kind.draw.recycle and "draw" in move:
            more = [{"filled": move["draw"]}]
        elif kind.lands_first and len(kind.puts) == 1:
            cells = all(book.table.zones[zone].holds == 1 for zone in kind.targets)
            more = [{"filled": "source"}, *[{"empty": "target"}] * cells]
        move |= {"rules": [*as_list(move.get("rules", [])), *more]} if more else {}
    if "lose" not in document:
        document["lose"] = [{"no_move": list(document["moves"]), "says": "Stuck."}]


def plugin_copies(document, book):
    def copy(found):
        return (
            f'"copies:{found[2]}"'
            if _copied().get(found[2]) and found[1] != "invented"
            else found[0]
        )

    for key in {"moves", "automatic", "finish", "win", "lose"} & document.keys():
        document[key] = json.loads(re.sub(r'"([\w-]+):([\w-]+)"', copy, json.dumps(document[key])))


def idle_counter(document, book):
    document.setdefault("counters", {})["fidgets"] = {"start": 0}
    written = [*document["moves"].values(), *document.get("automatic", ())]
    for move, kind in zip(written, book.all_kinds, strict=True):
        if kind.changes_surely:
            move["also"] = [*as_list(move.get("also", [])), {"gain": 1, "counter": "fidgets"}]


def other_names_and_order(document, book):
    """Zones keep their order, on which a deal depends."""
    spelled = [(kind.choice, {*kind.sources}, {*kind.targets}) for kind in book.moves]
    ways = [(a, b) for _, sources, targets in spelled for a in sources for b in targets]
    for move in document["moves"].values():
        move |= {"rules": as_list(move["rules"])[::-1]} if "rules" in move else {}
    if len(ways) == len(set(ways)):
        document["moves"] = dict(reversed(document["moves"].items()))
    document["win"] = as_list(document["win"])[::-1]
    names = "|".join(
        {"tableau", "foundation", "cell", "waste", "pile", "main"} & {*document["zones"]}
    )
    return json.loads(re.sub(rf"\b({names or '$^'})(?=\d*\b)", r"my_\1", json.dumps(document)))


REWRITINGS = (
    idle_counter,
    needless_rules,
    general_form,
    any_for_a_rule,
    empty_target_for_onto_empty,
    goal_by_the_other_zones,
    goal_by_denial,
    goal_by_counting,
    plugin_copies,
    other_names_and_order,
)
