"""Which zones a kind of move can ever join."""

from tablegame.form.asking import route_refusal
from tablegame.form.moves import MoveKind
from tablegame.table.table import Table


def routes_of(kind: MoveKind, table: Table) -> dict[int, tuple[int, ...]]:
    """For each source, in order, the targets that no rule bars for good."""
    if kind.choice in ("name", "zone"):
        return {}
    rules = [rule for rule in kind.rules if rule.reads_only_route]
    return {
        source: tuple(
            target
            for target in (kind.reach.table.get(source, ()) if kind.reach else kind.targets)
            if target != source
            and not (kind.over and len(kind.over.table.get((source, target), ())) != 1)
            and not (rules and route_refusal(rules, table, source, target))
        )
        for source in kind.sources
    }
