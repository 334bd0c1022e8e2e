"""Builds the `moves` of a ruleset, and its `automatic` steps."""

from collections.abc import Sequence
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from tablegame.hooks.inputs import DRAW_INPUTS, MOVE_INPUTS, PAIR_INPUTS
from tablegame.ruleset import limits
from tablegame.ruleset.binding import Binder
from tablegame.ruleset.nodes import Faults, Node
from tablegame.ruleset.rulebook import Automatic, MoveKind, Verb
from tablegame.table.zones import DIRECTIONS
from tablegame.text import listed, quote, unknown

COMMANDS = frozenset(
    {"undo", "redo", "moves", "look", "rules", "help", "save", "quit", "exit", "hint", "solve"}
)
"""Words that the front ends keep for themselves."""

_COMMON = {"rules", "help", "barred_by"}
_KEYS: dict[Verb, set[str]] = {
    "from": {"to", "runs", "run_rules", "may_turn"},
    "swap": {"with"},
    "pair": {"with", "captures_to", "keeps_other"},
    "jump": {"captures_to", "directions"},
    "draw": {"to", "count", "recycle", "redeals"},
}
_NEEDED: dict[Verb, str] = {"from": "to", "pair": "captures_to", "draw": "to"}


def build_moves(section: Node, scored: Node, binder: Binder) -> tuple[MoveKind, ...]:
    faults = binder.faults
    counted = move_numbers(scored, section, faults) if scored.value is not None else None
    kinds = []
    for number, (name, node) in enumerate(section.fields.items()):
        bars = move_numbers(node["barred_by"], section, faults)
        for bar in bars:
            other, entry = list(section.fields.items())[bar]
            if entry["barred_by"].entries:
                faults.add(node["barred_by"], f"{quote(other)} is itself barred, so it can't bar.")
        kind = _move(name, node, binder)
        kinds.append(replace(kind, barred_by=bars, scores=counted is None or number in counted))
    return tuple(kinds)


def move_numbers(names: Node, section: Node, faults: Faults) -> tuple[int, ...]:
    known = list(section.fields)
    for entry in names.entries:
        if entry.value not in known and known:
            faults.add(entry, unknown("move", entry.value, known))
    return tuple(known.index(entry.value) for entry in names.entries if entry.value in known)


def build_automatic(section: Node, binder: Binder) -> tuple[Automatic, ...]:
    steps = []
    for node in section.entries:
        keys, help = set(node.fields) - {"help"}, node.get("help", "")
        sources = binder.zones.select(node["from"])
        if keys == {"turn_up"}:
            zones = binder.zones.select(node["turn_up"])
            steps.append(Automatic("turn_up", MoveKind("", "from", (), zones, help=help)))
        elif keys == {"fill", "from"}:
            zones = binder.zones.select(node["fill"])
            steps.append(Automatic("fill", MoveKind("", "from", sources, zones, help=help)))
        elif keys - {"rules", "runs", "run_rules"} == {"from", "to"}:
            steps.append(Automatic("from", _move("", node, binder)))
        elif not node.damaged:
            forms = "{from: A, to: B, rules: [...]}, {fill: B, from: A} or {turn_up: A}"
            binder.faults.add(node, f"an automatic step is {forms}.")
    return tuple(steps)


def check_routes(
    moves: Sequence[MoveKind], automatic: Sequence[Automatic], document: Node, binder: Binder
) -> None:
    kinds = [*moves, *(step.move for step in automatic)]
    if sum(len(kind.sources) * len(kind.targets) for kind in kinds) > limits.ROUTES:
        binder.faults.stop(
            document["moves"].head,
            f"these moves join more than the limit of {limits.ROUTES:,} pairs of zones.",
        )
    # If pieces can only flow one way, the automatic steps must come to an end.
    flow: TopologicalSorter[int] = TopologicalSorter()
    for step in automatic:
        for target in step.move.targets:
            flow.add(target, *(source for source in step.move.sources if source != target))
    try:
        flow.prepare()
    except CycleError as error:
        circle = " to ".join(binder.zones.all[number].name for number in error.args[1])
        binder.faults.add(
            document["automatic"].head,
            f"these steps could pass a piece round for ever: {circle}. Let them lead one way.",
        )


def _move(name: str, node: Node, binder: Binder) -> MoveKind:
    verb = _verb(node, binder.faults)
    zones = binder.zones
    inputs = DRAW_INPUTS if verb == "draw" else MOVE_INPUTS
    rules = binder.rules(node["rules"], inputs, "a draw" if verb == "draw" else "a move")
    sources = zones.select(node[verb or "from"])
    targets = zones.select(node["to"] if "to" in node else node["with"])
    if "to" not in node and "with" not in node:
        targets = sources
    kind = MoveKind(name, verb or "from", sources, targets, rules, node.get("help", ""))
    match verb:
        case "from":
            return _with_runs(replace(kind, may_turn=node.get("may_turn", False)), node, binder)
        case "pair":
            return replace(
                _capturing(kind, node, binder), keeps_other=node.get("keeps_other", False)
            )
        case "jump":
            return _jump(kind, node, binder)
        case "draw":
            return _draw(kind, node, binder)
    return kind


def _verb(node: Node, faults: Faults) -> Verb | None:
    verbs = [verb for verb in _KEYS if verb in node]
    if len(verbs) != 1:
        if verbs or not node.damaged:
            faults.add(node.head, f"a move needs exactly one of {listed(_KEYS, 'or')}.")
        return None
    verb = verbs[0]
    for key in node.fields.keys() - _COMMON - _KEYS[verb] - {verb}:
        takes = listed(sorted(_KEYS[verb] | _COMMON))
        faults.add(node[key].head, f"a `{verb}` move has no {quote(key)}. It takes {takes}.")
    if verb in _NEEDED and _NEEDED[verb] not in node and not node.damaged:
        faults.add(node.head, f"a `{verb}` move needs `{_NEEDED[verb]}: ZONE`.")
    return verb


def _with_runs(kind: MoveKind, node: Node, binder: Binder) -> MoveKind:
    faults, runs = binder.faults, node["runs"]
    if runs.value in ("true", "yes", "false", "no") and runs.value not in binder.zones:
        faults.add(runs, "`runs` names the zones that a run may leave, as in `runs: ZONE`.")
        return kind
    zones = binder.zones.select(runs)
    for zone in (binder.zones.all[number] for number in zones if number not in kind.sources):
        faults.add(runs, f"{quote(zone.kind)} must be under `from` too.")
    if not all(binder.zones.all[number].ordered for number in zones):
        faults.add(runs, "a run needs an ordered pile, and this zone has `ordered: false`.")
    if "run_rules" in node:
        if "runs" not in node and not node.damaged:
            faults.add(node["run_rules"].head, "`run_rules` needs `runs: ZONE` beside it.")
        rules = binder.rules(node["run_rules"], PAIR_INPUTS, "a pair of pieces in a run")
    else:
        rules = tuple(rule for rule in kind.rules if rule.reads_only_pair)
    return replace(kind, runs=frozenset(zones), run_rules=rules)


def _jump(kind: MoveKind, node: Node, binder: Binder) -> MoveKind:
    zones = binder.zones
    if zones.sure and any(
        zones.all[n].row is None or zones.all[n].holds != 1 for n in kind.sources
    ):
        binder.faults.add(node["jump"], "a jump needs a zone with a `grid` and `holds: 1`.")
    names = [entry.value for entry in node["directions"].entries] or ["n", "e", "s", "w"]
    directions = tuple(DIRECTIONS[name] for name in dict.fromkeys(names))
    return replace(_capturing(kind, node, binder), directions=directions)


def _capturing(kind: MoveKind, node: Node, binder: Binder) -> MoveKind:
    box = binder.zones.one(node["captures_to"]) if "captures_to" in node else None
    if box in (*kind.sources, *kind.targets):
        binder.faults.add(node["captures_to"], "captured pieces need a zone of their own.")
    return replace(kind, captures_to=box)


def _draw(kind: MoveKind, node: Node, binder: Binder) -> MoveKind:
    faults = binder.faults
    source = binder.zones.one(node["draw"])
    if kind.name.lower() in COMMANDS or kind.name in binder.zones:
        taken = "a zone" if kind.name in binder.zones else "a command"
        faults.add(node.head, f"players type a draw's name, and this one is {taken}. Rename it.")
    if source in kind.targets and "to" in node:
        faults.add(node["to"], "a draw must go to another zone than it comes from.")
    if source is not None and not binder.zones.all[source].ordered:
        faults.add(node["draw"], "a draw needs an ordered pile, not one with `ordered: false`.")
    if any(binder.zones.all[number].takes for number in (*kind.sources, *kind.targets)):
        faults.add(node["draw"], "a draw can't choose its pieces. Remove `takes` from its zones.")
    recycle = node.get("recycle", "redeals" in node)
    if recycle and len(kind.targets) > 1:
        faults.add(node["to"], "only a draw onto one zone can be recycled.")
    return replace(kind, count=node.get("count", 1), recycle=recycle, redeals=node.get("redeals"))
