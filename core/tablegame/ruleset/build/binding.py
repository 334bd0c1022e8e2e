"""Joins the names of rules, verbs, faces and the like in a ruleset to the plugins' functions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from tablegame.errors import Place
from tablegame.form.conditions import Amount, Rule, Watch
from tablegame.form.effects import Effect
from tablegame.form.moves import MoveKind
from tablegame.form.selections import Selection, Survey
from tablegame.form.where import Where
from tablegame.form.wild import Lenient
from tablegame.hooks.inputs import GOAL_INPUTS, MOVE_INPUTS, WATCHING, Role
from tablegame.hooks.parts import Parameter, Part
from tablegame.hooks.registry import CORE, Registry
from tablegame.ruleset import bundled
from tablegame.ruleset.build.composing import of_a_group, with_amounts
from tablegame.ruleset.build.context import A_CHOICE, Context, where
from tablegame.ruleset.build.counters import CounterNames
from tablegame.ruleset.build.names import PieceNames, ZoneNames
from tablegame.ruleset.checks.schema import as_number, checked
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.table.table import Table
from tablegame.text import closest, listed, quote, unknown

INLINE = "<function>"
"""The key under which a verb's own function stands in place of a name."""

_NO_CHOICES = Context(frozenset(), "")
_LOGIC = {
    **dict.fromkeys(("or", "either"), "For a choice, write {any: [RULE, RULE]}."),
    **dict.fromkeys(("all", "and"), "All the rules of a list must hold."),
    **dict.fromkeys(("any", "not"), "Here a rule must stand alone."),
}


class Binder:
    table: Table
    """Set last, for the functions that are called only in play."""

    def __init__(self, registry: Registry, plugins: Node, faults: Faults) -> None:
        self.faults = faults
        self.pieces = PieceNames([], faults, sure=False)
        self.zones = ZoneNames([], [], faults, sure=False)
        self.counters = CounterNames(faults)
        self.said: dict[Effect, str] = {}
        """The effects that a ruleset or a plugin has words of its own for."""
        self.narrated: dict[object, str] = {}
        self.moves: Sequence[MoveKind] = ()
        """Once they are built, for `no_move`."""
        self.box = 0
        """How many pieces are in play."""
        self.written_out = 0
        """How many values have been copied, for `choose` and `for`."""
        self._registry = registry
        self.listed = list(dict.fromkeys(str(node.value) for node in plugins.entries))
        self.used = set(self.listed)
        problems = [(node, self._unusable(str(node.value))) for node in plugins.entries]
        self._sure = not any(problem for _, problem in problems)
        for node, problem in problems:
            if problem:
                faults.add(node, problem)

    def provides(self, sort: str, name: str) -> bool:
        return bool(self._registry.providers(sort, name, self.listed))

    def core(self, sort: str, name: str) -> Part:
        return self._registry.plugin(CORE).parts[sort, name]

    def parameters_of(self, sort: str, name: str) -> Mapping[str, Parameter]:
        parts = self._registry.providers(sort, name, self.listed)
        return parts[0].parameters if parts else {}

    def claimed(self, key: str, sort: str = "rule") -> bool:
        """Whether a listed plugin has a part named like a key of the language, which it keeps."""
        return any(self._registry.providers(sort, f"{name}:{key}", ()) for name in self.listed)

    # Rules, amounts and selections can each stand within the others, so these import late.

    def amount(self, node: Node, context: Context) -> Amount | None:
        from tablegame.ruleset.build.amounts import build_amount

        return build_amount(node, context, self)

    def selection(self, node: Node, context: Context) -> Selection | None:
        from tablegame.ruleset.build.selections import build_selection

        return build_selection(node, context, self)

    def selects(self, node: Node, context: Context) -> bool:
        """Whether it names pieces, and not zones."""
        if not isinstance(node.value, str) or node.value in self.zones:
            return isinstance(node.value, dict)
        if named := context.named.get(node.value):
            return named.zones is not None
        first, *rest = node.value.split() or [""]
        part = first in ("top", "bottom", "all") and first not in context.relations
        return (part and "of" in rest) or rest[:1] == ["in"]

    def where(self, node: Node, context: Context) -> Where:
        return where(node, context, self.zones, self.faults)

    def conform(self, node: Node, definition: str) -> bool:
        """Check a node against one of the schema's definitions, and give it the types wanted."""
        defs = bundled.schema("resolved-ruleset")["$defs"]
        sound = checked(node, {**defs[definition], "$defs": defs}, self.faults)
        node.value, node.damaged = sound.value, sound.damaged
        return not sound.damaged

    def rule(
        self, entry: Node, context: Context, beside: tuple[str, ...] = (), sort: str = "rule"
    ) -> Rule | None:
        rule = self.bind(sort, entry, ("says", *beside), context)
        if rule and (lacking := [name for name in rule.part.reads if name not in context.inputs]):
            reads, use = set(rule.part.reads), context.use
            if context.use == A_CHOICE:
                self.faults.add(
                    entry,
                    f"{quote(rule.part.name)} reads {listed(lacking)}, and this move chooses no "
                    "such single piece or place: the first is `piece` and `source`, the second "
                    "`other` and `target`. For a set, put `in: NAME` beside the rule.",
                )
                return None
            fits = "a move" if reads <= MOVE_INPUTS else "a goal" if reads <= GOAL_INPUTS else ""
            self.faults.add(
                entry,
                f"the {sort} {quote(rule.part.name)} reads {listed(lacking)}, which {use} does not "
                f"have.{f' It suits {fits}.' if fits and fits != use and sort == 'rule' else ''}",
            )
            return None
        return rule and context.placed(rule)

    def named(
        self, sort: str, entry: Node, beside: tuple[str, ...] = ()
    ) -> tuple[Part, Node, Place] | None:
        """The part that `name` or `{name: parameters}` means, its parameters, and its place.

        The keys in `beside` are the caller's.
        """
        if isinstance(inline := entry[INLINE].value, Part):
            return inline, entry.holding({}), entry.head
        name, given = self._split(sort, entry, beside)
        part = name and self._find(sort, name, given)
        if not name or not part:
            return None
        if part.plugin != CORE:
            self.used.add(part.plugin)
        if sort == "score" and "in" in beside:
            part = of_a_group(part, given)
        parameters = self._parameters(part, given)
        if parameters is None:
            return None
        # A save keeps the document. With the plugin named and the parameters typed, it means the
        # same whatever is installed later.
        extras = {key: node for key, node in entry.fields.items() if key in beside}
        entry.value = {f"{part.plugin}:{part.name}": parameters} | extras
        return part, parameters, given.head

    def bind(
        self, sort: str, entry: Node, beside: tuple[str, ...] = (), context: Context = _NO_CHOICES
    ) -> Rule | None:
        if (found := self.named(sort, entry, beside)) is None:
            return None
        part, parameters, place = found
        arguments: dict[str, Any] = {}
        watches, words, amounts = {}, {}, dict[str, Rule]()
        for key, parameter in part.parameters.items():
            if key not in parameters:
                arguments[key] = parameter.default
                if parameter.default is not None:
                    words[key] = str(parameter.default)
                    self._check_default(part, key, place)
                continue
            node = parameters[key]
            if parameter.role in WATCHING:
                if (watch := self._watch(parameter.role, node, context)) is None:
                    return None
                watches[key], words[key] = watch
                continue
            value = (
                self.amount(node, context)
                if _is_amount(part, key, node)
                else self.resolve(parameter.role, node, wild=sort == "rule")
            )
            arguments[key] = value
            if isinstance(value, Rule):
                amounts[key] = value
            if value is None:
                return None
            as_written = isinstance(value, list | bool)
            words[key] = listed(each.data() for each in node.entries) if as_written else str(value)
        says = entry["says"]
        if not isinstance(says.value, str | None):
            self.faults.add(says, '"says" must be text. Put quotes around it.')
        if sort == "rule" and self.pieces.wild and _reads_attributes(part):
            part = replace(part, function=Lenient(part.function))
        rule = Rule(part, arguments, watches, words, str(says.value or ""), place=place)
        return with_amounts(rule, amounts) if amounts else rule

    def _check_default(self, part: Part, key: str, place: Place) -> None:
        parameter = part.parameters[key]
        if parameter.role not in (Role.ATTRIBUTE, Role.NUMBER_ATTRIBUTE) or not self.pieces.sure:
            return
        if self.pieces.values(parameter.default):
            self.resolve(parameter.role, Node(parameter.default, place))
            return
        self.faults.add(
            place,
            f"{quote(part.name)} reads {quote(parameter.default)}, which no piece has. "
            f"Name another attribute: {{{part.name}: {{{key}: NAME}}}}.",
        )

    def _unusable(self, name: str) -> str | None:
        if name not in self._registry.names:
            short = name.removeprefix("tablegame-")
            if likely := closest(short, self._registry.names):
                return f"no plugin {quote(name)} is installed. Did you mean {quote(likely)}?"
            return (
                f"the plugin {quote(name)} is not installed. Get its package, which by convention "
                f"is named {quote(f'tablegame-{short}')}, and `pip install` it."
            )
        error = self._registry.plugin(name).error
        return error and f"the plugin {quote(name)} failed to load: {error}."

    def _split(self, sort: str, entry: Node, beside: tuple[str, ...]) -> tuple[str | None, Node]:
        if not isinstance(entry.value, dict):
            return str(entry.value), Node(None, entry.place, entry.place)
        names = [key for key in entry.fields if key not in beside]
        if len(names) == 1:
            return names[0], entry[names[0]]
        if not names:
            self.faults.add(entry, f"name a {sort} here.")
        real = [name for name in names if self.provides(sort, name)] or names
        for stray in (name for name in names if name != real[0]):
            if stray in real:
                advice = f"one entry holds one {sort}. Give {quote(stray)} an entry of its own."
            elif stray in ("in", "along"):
                advice = (
                    f"{quote(stray)} is only for goals, and for a selection such as `all of ZONE` "
                    "or {in: [A, B]}. A move's zones are its `from` and `to`; to wait on "
                    "another zone, use `topped-by`, `empty`, `filled` or `while`."
                )
            elif likely := closest(stray, beside):
                advice = f"unknown key {quote(stray)}. Did you mean {quote(likely)}?"
            else:
                advice = (
                    f"{quote(stray)} does not belong beside {quote(real[0])}. Parameters go "
                    f"inside it: {{{real[0]}: {{name: value}}}}. Text with a comma needs quotes."
                )
            self.faults.add(entry[stray].head, advice)
        return None, entry

    def _find(self, sort: str, name: str, given: Node) -> Part | None:
        registry, plugins = self._registry, self.listed
        if bundled.holds(given.place.file):
            # A variant's plugins do not change what its bundled parent means by a name.
            plugins = list(filter(registry.is_bundled, plugins))
        parts = registry.providers(sort, name, plugins)
        if len(parts) == 1:
            return parts[0]
        if parts:
            choices = listed((f"{part.plugin}:{name}" for part in parts), "or")
            message = f"more than one plugin has a {sort} {quote(name)}. Write {choices}."
            self.faults.add(given.head, message)
        elif self._sure:
            self.faults.add(given.head, self._unknown(sort, name))
        return None

    def _unknown(self, sort: str, name: str) -> str:
        known = dict.fromkeys(part.name for part in self._registry.parts(sort))
        first, _, rest = name.replace(":", " ", 1).partition(" ")
        if first in known and rest.strip().partition(" ")[0].rstrip(":") in known:
            return "these are several rules. Start each with a dash, or write [a, b]."
        if first in known:
            return f"write this as {{{first}: {rest.strip()}}}."
        if sort == "rule" and name in _LOGIC:
            return f"there is no {quote(name)} here. {_LOGIC[name]}"
        if sort == "rule" and name.removeprefix("not-") in known:
            # The nearest spelling would be the very rule that is not wanted.
            return f"there is no {quote(name)}. Put the rule under `not`."
        bare = "".join(
            f' The plugin "{plugin}" supplies no {sort}s: does its tablegame_{sort}s() return them?'
            for plugin in self.listed
            if not self._registry.plugin(plugin).parts
        )
        return unknown(sort, name, known, most=60) + bare + self._registry.failures()

    def _parameters(self, part: Part, given: Node) -> Node | None:
        """The parameters by name. A bare value stands for the first."""
        first = next(iter(part.parameters), None)
        if given.value is None:
            given = given.holding({})
        elif first is None and given.value != {}:
            self.faults.add(given, f"{quote(part.name)} takes no parameters. Write its name alone.")
            return None
        elif isinstance(given.value, str) and _is_flag(part, given.value):
            self.faults.add(given, f"write this as {{{part.name}: {{{given.value}: true}}}}.")
            return None
        elif first and (
            not isinstance(given.value, dict)
            or (
                part.parameters[first].role is Role.PIECES
                and not given.fields.keys() & part.parameters.keys()
            )
            or (part.parameters[first].role in WATCHING and "in" in given)
        ):
            given = given.holding({first: given})
        if not part.parameters:
            return given
        schema = {**part.schema, "$defs": bundled.schema("resolved-ruleset")["$defs"]}
        for key, node in given.fields.items():
            # These are checked as they are built.
            if _is_amount(part, key, node) or _is_selection(part, key, node):
                schema["properties"][key] = {}
        parameters = checked(given, schema, self.faults)
        return None if parameters.damaged else parameters

    def _watch(self, role: Role, node: Node, context: Context) -> tuple[Watch, str] | None:
        """The zones or counter that a rule reads through a parameter, and their name in words."""
        if role is Role.COUNTER:
            number = self.counters.number(node)
            if number is None:
                return None
            return Watch(role, (), counter=number), self.counters.all[number].label
        if self.selects(node, context):
            if (some := self.selection(node, context)) is None:
                return None
            return Watch(Role.CONTENTS, some.zones, survey=Survey(some, role)), some.words
        zones = self.where(node, context)
        if role is Role.PLACES:
            survey = Survey(Selection(zones, zones.words, part="places"), role)
            return Watch(Role.CONTENTS, zones.zones, survey=survey), zones.words
        return Watch(role, zones.zones, None if zones.anchor == "fixed" else zones), zones.words

    def resolve(self, role: Role, node: Node, *, wild: bool = False) -> Any:
        """What a function gets for a parameter; None if that is faulty."""
        match role:
            case Role.ZONES:
                return self.zones.named(node)
            case Role.PIECES:
                return self.pieces.select(node, wild=wild)
            case Role.ATTRIBUTE | Role.NUMBER_ATTRIBUTE:
                return self.pieces.attribute(node, number=role is Role.NUMBER_ATTRIBUTE)
            case _:
                return node.data()


def _reads_attributes(part: Part) -> bool:
    """The core's rules read only those that the ruleset names."""
    roles = {parameter.role for parameter in part.parameters.values()}
    return part.plugin != CORE or bool(roles & {Role.ATTRIBUTE, Role.NUMBER_ATTRIBUTE})


def _is_amount(part: Part, key: str, node: Node) -> bool:
    """Whether a rule or a score is given something to work out, in place of a number."""
    if part.sort not in ("rule", "score") or key not in part.parameters:
        return False
    schema = part.parameters[key].schema
    plain = schema.get("type") == "integer" and "enum" not in schema
    return plain and isinstance(node.value, str | dict) and as_number(node.value) is None


def _is_selection(part: Part, key: str, node: Node) -> bool:
    role = part.parameters[key].role if key in part.parameters else None
    return role in WATCHING - {Role.COUNTER} and "in" in node


def _is_flag(part: Part, name: str) -> bool:
    return name in part.parameters and part.parameters[name].schema.get("type") == "boolean"
