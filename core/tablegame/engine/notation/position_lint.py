"""Warns of a loaded position that no game could lead to."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache

from tablegame.engine.referee import Referee
from tablegame.errors import PluginError
from tablegame.form import effects as fx
from tablegame.form.conditions import Rule
from tablegame.form.moves import MoveKind
from tablegame.form.where import Scope
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import DOWN, NOTHING, Position
from tablegame.text import listed

_LASTING = frozenset({"piece", "other", "base", "height", "target"})
"""What a rule read when a piece was laid, and can still be read from the pile."""


def _unmarked(referee: Referee, position: Position) -> Iterator[str]:
    """Piles as tall as they are dealt, in which every piece that is dealt hidden shows."""
    piles = [(position.piles[zone], height) for zone, height in _hiding(referee).items()]
    if piles and all(len(pile) == n and not any(c & DOWN for c in pile) for pile, n in piles):
        yield (
            f"no piece on {listed(referee.table.names(_hiding(referee)))} is face down, though "
            "some are dealt so. Mark those, as in ~KS."
        )


@lru_cache(8)
def _hiding(referee: Referee) -> dict[int, int]:
    """The height of each pile that is dealt partly face down."""
    return {
        zone: len(pile)
        for zone, pile in enumerate(referee.deal(1).piles)
        if len({code & DOWN for code in pile}) > 1
    }


def impossible_piles(referee: Referee, position: Position) -> Iterator[str]:
    """Those that are only ever built by rules, perhaps on one dealt piece, and break them."""
    book = referee.book
    dealt = Counter(zone for step in book.setup for zone in step.slots)
    for step in book.setup:
        dealt.update(dict.fromkeys(step.sorted_to, step.total))
    for zone, kinds in _builders(book).items():
        pile, start = position.piles[zone], dealt[zone]
        if start > 1 or any(code & DOWN for code in pile):
            continue
        for at in range(start, len(pile)):
            reasons = [_refusal(referee, kind, position, zone, at) for kind in kinds]
            if all(reasons):
                yield (
                    f"{book.table.zones[zone]} can't have been built by the rules. {reasons[0]} "
                    "A pile is listed bottom first."
                )
                break
    yield from _unmarked(referee, position)


@lru_cache(8)
def _builders(book: Rulebook) -> dict[int, list[MoveKind]]:
    """For each pile that only ever gets pieces laid on top of it, the moves that lay them."""
    builders, others = dict[int, list[MoveKind]](), set[int]()
    for kind, footprint in book.footprints.items():
        for flow in footprint.flows:
            on_top = isinstance(flow.effect, fx.Put) and flow.effect.at == "top"
            if on_top and kind.choice == "onto" and kind.lands and not kind.over:
                for zone in flow.targets:
                    builders.setdefault(zone, []).append(kind)
            else:
                others.update(flow.targets)
            if isinstance(flow.effect, fx.Transfer) and flow.effect.from_bottom:
                others.update(flow.sources)
        for effect in fx.nested(kind.effects):
            others.update(effect.where.zones if isinstance(effect, fx.Flip | fx.Become) else ())
        if kind.effects and not isinstance(kind.effects[0], fx.Put):
            # The pile may have changed between the rules and the piece.
            others.update(kind.targets)
    ordered = {zone for zone in builders if book.table.zones[zone].ordered}
    return {zone: builders[zone] for zone in sorted(ordered - others)}


def _refusal(referee: Referee, kind: MoveKind, position: Position, zone: int, at: int) -> str:
    """Why a move can't have laid one piece of a pile, alone or as part of a run."""
    piles, pile = position.piles, position.piles[zone]
    before = position._replace(piles=(*piles[:zone], pile[:at], *piles[zone + 1 :]))
    scope = Scope(NOTHING, zone, (pile[at],), pile[at - 1] if at else NOTHING)

    def refusal(rules: tuple[Rule, ...]) -> str:
        lasting = (
            rule for rule in rules if _LASTING.issuperset(rule.part.reads) and not rule.watches
        )
        try:
            return referee.checker.refusal(tuple(lasting), before, scope)
        except PluginError:
            return ""

    return "" if at and kind.runs and not refusal(kind.run_rules) else refusal(kind.rules)
