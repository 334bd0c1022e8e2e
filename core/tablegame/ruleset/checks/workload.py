"""Estimates how much work a move can be, so that a file with loops within loops is refused."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tablegame.form import effects as fx
from tablegame.form.asking import routes_of
from tablegame.form.choices import way_count
from tablegame.form.conditions import Against, Among, Conditions, Every, Goal, NoMove, Rule, parts
from tablegame.form.moves import MoveKind
from tablegame.form.selections import LOOPED, Selection
from tablegame.form.where import Where
from tablegame.ruleset import limits
from tablegame.ruleset.read.nodes import Faults, Node
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.table import Table

_FEW, _FEW_STEPS = 10_000, 100_000
"""Up to here, it is not worth asking the rules which routes are open."""
_SIFTED = 5
"""A rule about pieces is taken to let one way in so many through to the loops and the effects."""
_AFTER = " A move's effects are tried for every choice; an automatic step `after` it, only once."


class _Sizes(NamedTuple):
    pieces: int
    chosen: tuple[int, ...] = ()
    """The most pieces of each named choice."""

    def of(self, selection: Selection) -> int:
        if selection.chosen is not None:
            return 1 if selection.chosen == LOOPED else self.chosen[selection.chosen]
        if selection.part == "all" or not isinstance(selection.depth, int):
            return self.pieces
        return min(self.pieces, selection.where.most * selection.depth)

    def work(self, selection: Selection) -> int:
        """Of finding its pieces. One that a rule filters asks that of each."""
        own = sum(map(self.asking, selection.functions()))
        other = self.work(selection.other) if selection.other else 0
        return other + (self.of(selection) * own if selection.rule else own)

    def asking(self, rule: Rule) -> int:
        return 1 + sum(self.work(w.survey.selection) for w in rule.watches.values() if w.survey)


def check_work(
    document: Node,
    kinds: Sequence[MoveKind],
    endings: Mapping[str, Conditions],
    pieces: int,
    faults: Faults,
) -> None:
    effects = fx.nested(effect for kind in kinds for effect in kind.effects)
    routes = [len(kind.sources) * len(kind.targets) for kind in kinds]
    routes += [len(e.source.zones) * len(e.to.zones) for e in effects if isinstance(e, fx.Fill)]
    if sum(routes) > limits.ROUTES:
        faults.stop(document["moves"].head, limits.TOO_MANY_ROUTES)
    nodes = [*document["moves"].fields.values(), *document["automatic"].entries, document["start"]]
    work = [(node, _move_work(kind, pieces)) for node, kind in zip(nodes, kinds, strict=False)]
    work += [
        (document[key], _conditions_work(goals, _Sizes(pieces))) for key, goals in endings.items()
    ]
    for node, steps in work:
        if steps > limits.WORK:
            problem = f"this can take over {limits.WORK:,} steps to check: about {steps:,}."
            faults.stop(node.head, f"{problem} Loop over fewer zones.{_advice(node)}")


def _advice(node: Node) -> str:
    return _AFTER * any(key in node for key in ("do", "also") if "after" not in node)


def check_breadth(book: Rulebook, document: Node, faults: Faults) -> None:
    """Refuse a game in which one position can take long to judge. A save is not held to this."""
    table, nodes = book.table, [*document["moves"].fields.values(), *document["automatic"].entries]
    pieces, choices = len(table.full_set), 0
    steps = _conditions_work((*book.finish, *book.win, *book.lose), _Sizes(pieces))
    for kind, node in zip(book.all_kinds, nodes, strict=True):
        barring = sum(rule.reads_only_route for rule in kind.rules)
        steps += barring * len(kind.sources) * len(kind.targets)
        each = _way_work(kind, pieces)
        ways = _ways(kind, table, dict.fromkeys(kind.sources, kind.targets))
        if steps <= limits.STEPS and (ways > _FEW or ways * each > _FEW_STEPS or book.scramble):
            ways = _ways(kind, table, routes_of(kind, table))
        sifted = any("piece" in rule.part.reads for rule in kind.rules)
        sifted = sifted or bool(kind.choices and kind.conditions)
        choices, steps = choices + ways, steps + ways * each // (_SIFTED if sifted else 1)
        if choices > limits.CHOICES:
            faults.stop(
                node.head,
                f"one position can offer {choices:,} ways to choose a move, which is over the "
                f"limit of {limits.CHOICES:,}. Use fewer pieces or zones, or a rule such as "
                "`adjacent`.",
            )
        if steps > limits.STEPS:
            faults.stop(
                node.head,
                f"with this, one position can take over {limits.STEPS:,} steps to check: about "
                f"{steps:,}. Use fewer zones, loops or rules.{_advice(node)}",
            )
    if book.scramble * choices > limits.WORK:
        faults.stop(
            document["scramble"],
            f"with up to {choices:,} ways to choose each move, this is over the limit of "
            f"{limits.WORK:,} steps. Scramble by {limits.WORK // choices:,} moves at most.",
        )


def _ways(kind: MoveKind, table: Table, routes: Mapping[int, tuple[int, ...]]) -> int:
    """An upper bound on the ways to make a move along these routes."""
    if kind.choice in ("name", "zone", "choose"):
        return len(kind.sources) if kind.choice == "zone" else way_count(kind.choices)
    pieces, different = len(table.full_set), len(table.piece_codes)

    def reach(number: int, loose: bool) -> int:
        zone = table.zones[number]
        return min(zone.holds or pieces, pieces if loose else 1 if zone.ordered else different)

    # Where a run must obey rules, few piles offer more than their top piece.
    lifts = {z: reach(z, z in kind.runs and not (kind.run_rules or kind.whole)) for z in routes}
    met = {zone: reach(zone, False) if kind.choice == "meet" else 1 for zone in kind.targets}
    most = pieces if kind.choice == "meet" else len(met)
    partners = {ends: min(most, sum(map(met.__getitem__, ends))) for ends in set(routes.values())}
    by_zone = sum(lifts[source] * partners[ends] for source, ends in routes.items())
    return min(by_zone, pieces * max(partners.values(), default=0))


def _move_work(kind: MoveKind, pieces: int) -> int:
    """The work of trying every way to make a move in one position."""
    ways = way_count(kind.choices)
    if kind.choice not in ("name", "choose"):
        ways = len(kind.sources) * max(1, len(kind.targets))
    if kind.reach:
        ways = sum(map(len, kind.reach.table.values()))
    return ways * _way_work(kind, pieces)


def _way_work(kind: MoveKind, pieces: int) -> int:
    sizes = _Sizes(pieces, tuple(min(choice.most, choice.size) for choice in kind.choices))
    return _conditions_work(kind.compound, sizes) + _effects_work(kind.effects, sizes)


def _conditions_work(conditions: Conditions, sizes: _Sizes) -> int:
    total = 0
    for each in conditions:
        times = each.where.most if isinstance(each, Against | Every) else 1
        if isinstance(each, Against) and each.which == "any":
            times = sizes.pieces
        elif isinstance(each, Among):
            times = sizes.of(each.selection) ** (1 + (each.how == "pairs"))
            total += sizes.work(each.selection)
        if isinstance(each, Rule):
            total += sizes.asking(each)
        elif isinstance(each, NoMove):
            total += sum(_move_work(kind, sizes.pieces) for kind in each.kinds.values()) // _SIFTED
        else:
            total += (
                1 if isinstance(each, Goal) else 1 + times * _conditions_work(parts(each), sizes)
            )
    return total


def _effects_work(effects: fx.Effects, sizes: _Sizes) -> int:
    total = 0
    for each in effects:
        fields, inner = vars(each).values(), _effects_work(fx.inner(each), sizes)
        total += sum(sizes.work(v) for v in fields if isinstance(v, Selection))
        total += sum(sizes.asking(v) - 1 for v in fields if isinstance(v, Rule))
        match each:
            case fx.Each():
                total += each.where.most * (1 + inner)
            case fx.EachPiece():
                total += sizes.of(each.selection) * (1 + inner)
            case fx.Repeat():
                total += max(0, each.most) * (1 + inner + _conditions_work(each.until, sizes))
            case fx.If() | fx.Require():
                total += _conditions_work(each.conditions, sizes) + inner
            case _:
                total += inner + max((v.most for v in fields if isinstance(v, Where)), default=1)
    return total
