"""Builds the `moves` of a ruleset, and its `automatic` steps."""

from collections.abc import Sequence
from dataclasses import replace

from tablegame.form import effects as fx
from tablegame.form.conditions import Condition, Conditions, InRange, Rule
from tablegame.form.joining import joined, leaves
from tablegame.form.moves import Choice, MoveKind
from tablegame.form.where import Anchor, Where
from tablegame.hooks.inputs import DRAW_INPUTS, MOVE_INPUTS, PAIR_INPUTS
from tablegame.hooks.registry import CORE
from tablegame.ruleset import limits
from tablegame.ruleset.build.binding import Binder
from tablegame.ruleset.build.choices import build_choices
from tablegame.ruleset.build.conditions import build_conditions, in_phase, single_rules
from tablegame.ruleset.build.context import Context
from tablegame.ruleset.build.effects import build_effects
from tablegame.ruleset.build.verbs import Written, general_form
from tablegame.ruleset.commands import RESERVED
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.table.counters import Counter
from tablegame.text import listed, quote, unknown

_CONTEXTS: dict[Choice, Context] = {
    "name": Context(DRAW_INPUTS, "a draw or another named move"),
    "zone": Context(DRAW_INPUTS | {"piece", "source"}, "a move that picks one place"),
    "onto": Context(MOVE_INPUTS, "a move"),
    "meet": Context(MOVE_INPUTS, "a move"),
}
_IN_A_RUN = Context(PAIR_INPUTS, "a pair of pieces in a run")
_OF_A_SHIFT = {"runs", "run_rules", "first", "under"}
_FAULTY = MoveKind(name="", choice="name")


def build_moves(section: Node, steps: Node, binder: Binder) -> tuple[MoveKind, ...]:
    faults = binder.faults
    # Declared first, so that any move's conditions can read how often another may still be made.
    allowances = {
        name: binder.counters.add(
            Counter(name, f"{_plural(name)} left", node.get("times"), 0), node
        )
        for name, node in section.fields.items()
        if "times" in node
    }
    waiting = [
        (
            binder.counters.add(Counter(_due(n), _due(n), shown=False), step),
            _after(step, section, faults),
        )
        for n, step in enumerate(steps.entries)
        if "after" in step
    ]
    kinds = []
    for number, (name, node) in enumerate(section.fields.items()):
        bars = move_numbers(node["barred_by"], section, faults)
        for bar in bars:
            other, entry = list(section.fields.items())[bar]
            if entry["barred_by"].entries:
                faults.add(node["barred_by"], f"{quote(other)} is itself barred, so it can't bar.")
        kind = replace(
            _phased(_move(name, node, binder), node, binder), barred_by=bars, place=node.head
        )
        due = (
            fx.Count(counter, "set", 1, quiet=True) for counter, moves in waiting if number in moves
        )
        kind = replace(kind, effects=(*kind.effects, *due))
        kinds.append(_limited(kind, allowances[name], node, binder) if name in allowances else kind)
    return tuple(kinds)


def _due(step: int) -> str:
    """The counter that is 1 from a move until the step that comes `after` it."""
    return f"step {step + 1} due"


def _after(step: Node, section: Node, faults: Faults) -> Sequence[int]:
    if step.get("after") == "all" and "all" not in section:
        return range(len(section.fields))
    return move_numbers(step["after"], section, faults)


def _once(number: int, step: MoveKind, node: Node, binder: Binder) -> MoveKind:
    """Its rules are asked just then. If they fail, it waits for the next such move."""
    counter = binder.counters.number(node.holding(_due(number))) or 0
    made = (fx.If(step.conditions, step.effects),) if step.conditions else step.effects
    names = [f"`{each.value}`" for each in node["after"].entries]
    which = "any move" if node.get("after") == "all" else listed(names, "or", len(names))
    due = InRange(counter, "", 1, None, f"Once after {which}")
    effects = (*made, fx.Count(counter, "set", 0))
    return replace(step, conditions=(due,), effects=effects, listed=made, phases=(), once=True)


def _phased(kind: MoveKind, node: Node, binder: Binder) -> MoveKind:
    if "phase" not in node:
        return kind
    conditions = (in_phase(node["phase"], binder), *kind.conditions)
    return replace(kind, conditions=conditions, phases=binder.counters.phases(node["phase"])[1])


def _plural(noun: str) -> str:
    if noun.endswith(("ss", "us", "x", "z", "ch", "sh")):
        return noun + "es"
    return noun.removesuffix("s") + "s"


def move_numbers(names: Node, section: Node, faults: Faults) -> tuple[int, ...]:
    known = list(section.fields)
    for entry in names.entries:
        if entry.value not in known and known:
            faults.add(entry, unknown("move", entry.value, known))
    return tuple(known.index(entry.value) for entry in names.entries if entry.value in known)


def build_automatic(section: Node, binder: Binder) -> tuple[MoveKind, ...]:
    steps = []
    context = _CONTEXTS["name"]
    for number, node in enumerate(section.entries):
        keys = set(node.fields) - {"help", "rules", "also", "phase"}
        first: fx.Effect
        if keys == {"turn_up"}:
            first = fx.Flip(_named(node["turn_up"], binder), "up", once=True)
        elif keys == {"fill", "from"}:
            first = fx.Fill(_named(node["fill"], binder), _named(node["from"], binder), once=True)
        elif keys - {"after"} == {"do"} or keys - _OF_A_SHIFT == {"from", "to"}:
            kind = replace(_phased(_move("", node, binder), node, binder), place=node.place)
            steps.append(_once(number, kind, node, binder) if "after" in node else kind)
            continue
        else:
            if not node.damaged:
                forms = "{from: A, to: B}, {fill: B, from: A}, {turn_up: A} or {do: EFFECTS}"
                forms += ". Only the last takes `after`" * ("after" in node)
                binder.faults.add(node, f"an automatic step is {forms}.")
            continue
        effects = (first, *build_effects(node["also"], context, binder))
        conditions = build_conditions(node["rules"], replace(context, lists_moves=True), binder)
        kind = replace(_FAULTY, conditions=conditions, effects=effects, listed=effects)
        _check_puts(kind, node, binder.faults)
        steps.append(
            replace(_phased(kind, node, binder), help=node.get("help", ""), place=node.place)
        )
    return tuple(steps)


def build_start(section: Node, binder: Binder) -> MoveKind | None:
    effects = build_effects(section, _CONTEXTS["name"], binder)
    kind = replace(_FAULTY, effects=effects, may_idle=True)
    _check_puts(kind, section, binder.faults)
    return kind if effects else None


def _named(node: Node, binder: Binder) -> Where:
    return binder.where(node, _CONTEXTS["name"])


def _limited(kind: MoveKind, counter: int, node: Node, binder: Binder) -> MoveKind:
    times = node.get("times")
    often = {0: "never", 1: "only once a game", 2: "only twice a game"}.get(times)
    says = f"You may play `{kind.name}` {often or f'only {times} times a game'}."
    left = InRange(counter, binder.counters.all[counter].label, 1, None, says)
    spend = fx.Count(counter, "lose", 1)
    return replace(kind, conditions=(left, *kind.conditions), effects=(*kind.effects, spend))


def _move(name: str, node: Node, binder: Binder) -> MoveKind:
    binder.zones.choices = ()
    written = general_form(node, binder)
    if written is None:
        if "choose" in node:
            return replace(_FAULTY, name=name)
        # Its rules may have faults of their own to report.
        anywhere = replace(_CONTEXTS["onto"], anchors={"source": (), "target": ()})
        build_conditions(node["rules"], anywhere, binder)
        return replace(_FAULTY, name=name)
    kind, context = _choices(name, written, binder)
    if "choose" in written:
        if (chosen := build_choices(written.key("choose"), context, binder)) is None:
            return replace(_FAULTY, name=name)
        choices, sizes, context = chosen
        kind = replace(kind, choice="choose", choices=choices, conditions=sizes)
    made, own, verb = written.made, written.own, written.verb
    by_verb = replace(context, trusted=verb is not None and verb.plugin == CORE)
    at_rest = replace(
        context, lists_moves=not name and kind.choice == "name" and "after" not in own
    )
    conditions = kind.conditions + build_conditions(own["rules"], at_rest, binder)
    conditions += build_conditions(made["rules"], by_verb, binder)
    first, also = (build_effects(own[key], context, binder) for key in ("first", "also"))
    before = build_effects(made["first"], by_verb, binder)
    main = build_effects(written.key("do"), by_verb, binder)
    after = build_effects(made["also"], by_verb, binder)
    kind = replace(
        kind,
        conditions=conditions,
        effects=(*first, *before, *main, *after, *also),
        listed=(*first, *before, *(() if verb or own.get("help") else main), *after, *also),
        may_idle=written.key("even_if_idle").value or False,
        help=own.get("help", ""),
        does=written.does,
    )
    _check_puts(kind, node, binder.faults)
    binder.zones.choices = ()
    if kind.choice in ("name", "choose"):
        return _tapped(kind, node, binder)
    if kind.choice == "onto":
        return _carrying(kind, written, conditions, binder)
    for key in ("runs", "run_rules", "whole", "may_turn"):
        if key in written and "pick" in own:
            binder.faults.add(written.key(key).head, f"{quote(key)} needs `onto` beside it.")
    return kind


def _choices(name: str, written: Written, binder: Binder) -> tuple[MoveKind, Context]:
    faults = binder.faults
    if "onto" in written and "meet" in written:
        faults.add(written.key("meet").head, "use only one of `onto` and `meet`.")
    second: Choice = "meet" if "meet" in written else "onto" if "onto" in written else "zone"
    choice = second if "pick" in written else "name"
    relations = {
        relation: {
            zone: binder.zones.select(related)
            for key, related in table.fields.items()
            for zone in binder.zones.select(Node(key, related.head))
        }
        for side in (written.made, written.own)
        for relation, table in side["relations"].fields.items()
    }
    context = replace(_CONTEXTS[choice], relations=relations)
    if choice == "name":
        return MoveKind(name=name, choice=choice), context
    sources = binder.zones.select(written.key("pick"))
    anchors: dict[Anchor, tuple[int, ...]] = {"source": sources}
    context = replace(context, anchors=anchors)
    if choice == "zone":
        return MoveKind(name=name, choice=choice, sources=sources), context
    ends = binder.where(written.key(choice), context)
    reach = None if ends.anchor == "fixed" else ends
    # Any place of those kinds counts as a target, so that a refusal can say what is wrong with it.
    kinds = {binder.zones.all[zone].kind for zone in ends.zones}
    targets = ends.zones
    if reach:
        targets = tuple(
            sorted({*targets, *(z for z in sources if binder.zones.all[z].kind in kinds)})
        )
    if len(sources) * len(targets) > limits.ROUTES:
        faults.stop(written.own.head, limits.TOO_MANY_ROUTES)
    context = replace(context, anchors=anchors | {"target": targets}, reach=reach)
    over = None
    if "over" in written:
        over = binder.where(written.key("over"), context)
        if over.anchor != "route" or choice != "onto":
            faults.add(written.key("over"), "write `over: between`, in a move with `onto`.")
    kind = MoveKind(name=name, choice=choice, sources=sources, targets=targets)
    if (with_cover := bool(written.key("with_cover").value)) and choice != "meet":
        faults.add(written.key("with_cover").head, "`with_cover` needs `meet` beside it.")
    return replace(kind, reach=reach, over=over, with_cover=with_cover), context


def _check_puts(kind: MoveKind, node: Node, faults: Faults) -> None:
    chosen = {"onto": ["piece"], "meet": ["piece", "other"]}.get(kind.choice, [])
    put = [effect.which for effect in kind.effects if isinstance(effect, fx.Put)]
    for which in dict.fromkeys(put):
        if which not in chosen:
            faults.add(node.head, f"no `{which}` is chosen here, so none can be `put`. Use `move`.")
        elif put.count(which) > 1:
            faults.add(node.head, f"this puts the `{which}` down twice. To send it on, use `move`.")


def _tapped(kind: MoveKind, node: Node, binder: Binder) -> MoveKind:
    """A move that is only a name is made by a tap on the pile that it deals from."""
    if kind.name and (kind.name.lower() in RESERVED or kind.name in binder.zones):
        taken = "a zone" if kind.name in binder.zones else "a command"
        whose = "a draw's name" if "draw" in node else "this move's name"
        binder.faults.add(node.head, f"players type {whose}, and this one is {taken}. Rename it.")
    for effect in () if kind.choices else fx.nested(kind.effects):
        if not isinstance(effect, fx.DealOut | fx.Fill | fx.Transfer):
            continue
        if effect.source.anchor == "fixed" and len(effect.source.zones) == 1:
            return replace(kind, sources=effect.source.zones, targets=effect.to.zones)
    return kind


def _carrying(kind: MoveKind, written: Written, conditions: Conditions, binder: Binder) -> MoveKind:
    """What the player may pick up."""
    faults, runs = binder.faults, written.key("runs")
    kind = replace(kind, may_turn=written.key("may_turn").value or False)
    if runs.value in ("true", "yes", "false", "no") and runs.value not in binder.zones:
        faults.add(runs, "`runs` names the zones that a run may leave, as in `runs: ZONE`.")
        return kind
    whole = written.key("whole").value or False
    zones = kind.sources if whole else binder.zones.select(runs)
    if whole and "runs" in written:
        faults.add(runs.head, "use only one of `runs` and `whole`.")
    for zone in (binder.zones.all[number] for number in zones if number not in kind.sources):
        faults.add(runs, f"{quote(zone.kind)} must be under `from` too.")
    if not all(binder.zones.all[number].ordered for number in zones):
        where = written.key("whole") if whole else runs
        faults.add(where, "a run needs an ordered pile, and this zone has `ordered: false`.")
    if "run_rules" in written:
        if "runs" not in written and not whole and not written.own.damaged:
            faults.add(written.key("run_rules").head, "`run_rules` needs `runs: ZONE` beside it.")
        rules = single_rules(written.key("run_rules"), _IN_A_RUN, binder, "run_rules")
    else:
        links = (joined(each) for each in conditions if not whole and _is_link(each))
        rules = tuple(filter(None, links))
    return replace(kind, runs=frozenset(zones), run_rules=rules, whole=whole)


def _is_link(condition: Condition) -> bool:
    """Whether it compares two pieces, and reads nothing else."""
    parts = list(leaves([condition]))
    rules = [each for each in parts if isinstance(each, Rule) and not each.watches]
    return len(rules) == len(parts) and {n for r in rules for n in r.part.reads} == PAIR_INPUTS
