"""Brings a save of an older format up to date, by rewriting its data.

A save holds its ruleset. Where the language has since given some words another meaning, they are
replaced by words that say what they meant, so that the game goes on by its own rules.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from operator import eq
from typing import Any

from tablegame.engine.deal.shuffle import SplitMix64
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import Place, RulesetError
from tablegame.hooks.inputs import CASE_INPUTS, PAIR_INPUTS, WATCHING
from tablegame.hooks.parts import Part
from tablegame.hooks.registry import Registry
from tablegame.ruleset import bundled
from tablegame.ruleset.build.amounts import BOUNDS
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.context import Context
from tablegame.ruleset.build.pieces import build_pieces
from tablegame.ruleset.build.values import mentions
from tablegame.ruleset.checks.schema import checked
from tablegame.ruleset.loading import rebuild
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.rulebook import Rulebook
from tablegame.store.migrations.former_rules import former_games

FORMAT = 2
_GAMES, _MOVES = 30, 200

_SHOWS: dict[str, object] = {"core:face-up": {}}
_LACKING = {
    "other": {"core:onto-empty": {}},
    "base": {"not": {"bottom_of": "target", "rules": []}},
}
_AGAINST, _LOOPS = {"top_of", "bottom_of", "some_in", "compare"}, {"every", "some", "compare"}
_WORDS = ("name", "summary", "about", "goal", "guide", "family", "also_called", "options")


def migrated(data: dict[str, Any], place: Place, registry: Registry) -> dict[str, Any]:
    """The save's shape must have been checked. What is wrong within its ruleset is left so."""
    if data["format"] == FORMAT:
        return data
    document = Node.of(data["ruleset"], place)
    _FromFormat1(document, registry).rewrite()
    ruleset = document.data()
    if ruleset != data["ruleset"] and _was_bundled(data):
        ruleset = data["ruleset"]
    return data | {"format": FORMAT, "ruleset": ruleset}


def means_as_it_did(book: Rulebook) -> bool:
    """Whether the same ruleset was the same game under format 1.

    Words are rewritten wherever they might matter, so random games tell whether they do.
    """
    registry = book.registry
    data = {"format": 1, "id": book.id, "options": book.values, "ruleset": book.document}
    then = migrated(data, place := Place(book.id), registry)["ruleset"]
    if then == book.document:
        return True
    referees = Referee(book), Referee(rebuild(book.id, then, dict(book.values), place, registry))
    return all(eq(*(_random_game(each, seed) for each in referees)) for seed in range(_GAMES))


def _random_game(referee: Referee, seed: int) -> list[object]:
    record, dice, seen = Record.dealt(referee, seed), SplitMix64(seed), list[object]()
    while (legal := list(record.standing.legal)) and len(seen) < _MOVES:
        seen.append((legal, record.play(legal[dice.below(len(legal))]).position))
    return [*seen, record.standing.status]


def _was_bundled(data: dict[str, Any]) -> bool:
    """Bundled games need no rewriting, which would change their fingerprints."""
    saved = data["ruleset"]
    return any(
        all(then.get(key) == saved.get(key) for key in {*then, *saved} if key not in _WORDS)
        for name, _, then in former_games()
        if name == data["id"]
    )


class _FromFormat1:
    """A `Context` here holds the inputs that may be missing, and what would now stand for them."""

    def __init__(self, document: Node, registry: Registry) -> None:
        self._document, self._registry = document, registry

    def rewrite(self) -> None:
        document = self._document
        for move in (*document["moves"].fields.values(), *document["automatic"].entries):
            context = Context(_may_lack(move), "")
            self._runs(move)
            self._conditions(move["rules"], context)
            for key in ("first", "do", "also"):
                self._effects(move[key], context)
        self._effects(document["start"], Context(frozenset(), ""))
        for key in ("finish", "win", "lose"):
            self._conditions(document[key], Context(frozenset(), "", of_goals=True))

    def _runs(self, move: Node) -> None:
        """A run obeyed only those of the move's rules that stood alone."""
        rules = move["rules"].entries
        combined = [each for each in rules if {"any", "not", "if"} & each.fields.keys()]
        if "runs" not in move or "run_rules" in move or "verb" in move:
            return
        if any("other" in part.reads for each in combined for part in self._within(each)):
            links = [each.data() for each in rules if each not in combined and self._is_link(each)]
            move.fields["run_rules"] = Node.of(links, move.place)

    def _is_link(self, entry: Node) -> bool:
        for key, given in entry.fields.items():
            for part in self._parts("rule", key):
                roles = {each.role for name, each in part.parameters.items() if name in given}
                return set(part.reads) == PAIR_INPUTS and not roles & WATCHING
        return False

    def _effects(self, effects: Node, context: Context) -> None:
        for effect in effects.entries:
            inner = _looping(context) if "each" in effect else context
            self._conditions(effect["if"], inner.premise())
            self._effects(effect["do"], inner)
            self._effects(effect["otherwise"], inner)
            if "roll" in effect:
                self._roll(effect)

    def _roll(self, effect: Node) -> None:
        """Each face was as likely, however often it was named, and no other piece was rolled."""
        faults = Faults(RulesetError)
        binder = Binder(self._registry, self._document["plugins"], faults)
        with suppress(RulesetError):
            document = checked(self._document, bundled.schema("resolved-ruleset"), faults)
            faults.raise_any()
            build_pieces(document["pieces"], binder)
            bare = effect.holding({key: effect[key] for key in ("roll", "among")})
            if binder.conform(bare, "effect_roll") and binder.pieces.select(effect["among"]):
                shares = binder.pieces.mentions(effect["among"])
                if shares.total() > len(shares):
                    effect.fields["among"] = Node.of(list(shares), effect.place)
                if len(shares) < len(binder.pieces.all):
                    effect.fields["only"] = effect["among"]

    def _conditions(self, conditions: Node, context: Context) -> None:
        for entry in conditions.entries:
            if "compare" in entry and mentions(entry["with"], "each"):
                # Its `each` was the zone being compared.
                other = {"top_of": entry.fields.pop("with"), "rules": entry["rules"]}
                entry.fields.update(some=entry.fields.pop("compare"), rules=entry.holding(other))
            keys = entry.fields.keys()
            self._conditions(entry["if"], context.premise())
            self._conditions(entry["not"], context.negated())
            self._conditions(entry["while"], Context(frozenset(), "", of_goals=True))
            for choice in entry["any"].entries:
                self._conditions(choice, context)
            if "rules" in entry:
                inner = replace(_looping(context) if keys & _LOOPS else context, of_goals=False)
                found = {"other"} if keys & _AGAINST else set()
                self._conditions(entry["rules"], replace(inner, inputs=inner.inputs - found))
            elif keys.isdisjoint({"any", "not", "while"}):
                _bounds(entry)
                if context.of_goals:
                    self._goal(entry)
                else:
                    self._rule(entry, context)

    def _rule(self, entry: Node, context: Context) -> None:
        """A rule failed for want of `piece` and held for want of another, wherever it stood."""
        parts = self._own(entry)
        needed = {name for part in parts for name in part.reads if name not in part.optional}
        lacking = [_LACKING[name] for name in _LACKING if name in needed & context.inputs]
        for_piece = context.without_piece and "piece" in needed & context.inputs
        if not (for_piece or (lacking and not context.without_other)):
            return
        rule = entry.data()
        beside = {"if": rule.pop("if")} if "if" in rule else {}
        shows = [_SHOWS] * ("piece" in needed & context.inputs)
        choices = [[*shows, each] for each in (rule, *lacking)]
        entry.value = Node.of({"any": choices} | beside, entry.place).value

    def _goal(self, entry: Node) -> None:
        """Its `if` was asked once, of the whole table. `along` a row went up each pile in it."""
        reads = {name for part in self._own(entry) for name in part.reads}
        zones = self._document["zones"].fields
        lines = {"row", "column"} - zones.keys()
        names = [str(each.value) for each in entry["along"].entries]
        if "other" in reads and lines & {*names}:
            grids = [kind for kind, zone in zones.items() if "grid" in zone or "stacks" in zone]
            kept = [name for name in names if name not in lines]
            entry.fields["along"] = Node.of([*kept, *grids], entry.place)
        if not ("in" in entry or "along" in entry or reads & {"piece", "zone"}):
            return
        if any(CASE_INPUTS & {*part.reads} for part in self._within(entry["if"])):
            goal = entry.data()
            said = {"says": goal["says"]} if "says" in goal else {}
            either = {"any": [{"not": goal.pop("if")}, goal]} | said
            entry.value = Node.of(either, entry.place).value

    def _own(self, entry: Node) -> list[Part]:
        """An entry's rule, or else the amounts that it compares."""
        amounts = [key for name in ("amount", *BOUNDS) for key in entry[name].fields]
        rules = [part for key in entry.fields for part in self._parts("rule", key)]
        return rules or [part for key in amounts for part in self._parts("score", key)]

    def _within(self, node: Node) -> Iterator[Part]:
        return (part for each in node.walk() for part in self._own(each))

    def _parts(self, sort: str, key: str) -> list[Part]:
        """A save names the plugin of each function, and nothing else has a colon."""
        return self._registry.providers(sort, key, ()) if ":" in key else []


def _may_lack(move: Node) -> frozenset[str]:
    if "verb" in move:
        return frozenset({"piece", "other", "base"})
    if "from" in move or "onto" in move:
        return frozenset({"other", "base"})
    return frozenset({"piece" if "pick" in move and "meet" not in move else "base"})


def _looping(context: Context) -> Context:
    return replace(context, inputs=context.inputs | {"piece"}, without_piece=False)


def _bounds(entry: Node) -> None:
    """Beside `exactly`, a fixed bound on a counter took its place on that side."""
    given = {key: entry.get(key) for key in BOUNDS if key in entry}
    fixed = "modulo" not in entry and all(isinstance(each, int) for each in given.values())
    if "counter" in entry and fixed and "exactly" in given and len(given) > 1:
        exactly = entry.fields.pop("exactly")
        entry.value = {"at_least": exactly, "at_most": exactly} | entry.fields
