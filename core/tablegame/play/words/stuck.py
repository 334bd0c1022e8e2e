"""Says why a piece has nowhere to go."""

from collections.abc import Callable

from tablegame.engine.moves.movers import Mover
from tablegame.engine.moves.onto import OntoMover
from tablegame.engine.record import Record
from tablegame.form.asking import ask
from tablegame.form.effects import Put
from tablegame.table.messages import joined, say, series
from tablegame.table.position import Pile

_MOST_NAMED, _MOST_REASONS = 4, 2


def why_stuck(record: Record, source: int, run: Pile, refusal: Callable[[int], str]) -> str:
    """For each kind of place, the pieces that it lacks there or else what the rules say.

    `refusal` says why the run can't go to a zone.
    """
    table, zones, position = record.book.table, record.book.table.zones, record.position
    if covers := table.covered(source, position):
        return say("It is covered by {over:top}.", over=series(zones[zone] for zone in covers))
    needs: dict[str, list[str]] = {}
    reasons: list[str] = []
    for name, (mover, targets) in _places(record, source, run).items():
        kind, places = mover.kind, table.some(n for n, z in enumerate(zones) if z.kind == name)
        # Of four foundations, only the card's own is worth a word.
        fitting = [z for z in dict.fromkeys(targets) if not table.misfit(z, (), run[:1])]
        if kind.choice == "onto" and kind.effects and isinstance(kind.effects[0], Put):
            roomy = [z for z in fitting if len(position.piles[z]) != zones[z].holds]
            if fitting and not roomy:
                way = "jump to" if kind.over else "reach"
                full = "No place that it can {way} on {places} has room."
                reasons.append(say(full, way=way, places=places))
            fitting = roomy
        if not fitting:
            continue
        if isinstance(mover, OntoMover) and mover.broken(position, source, run):
            above = series((table.shown(code) for code in run[1:]), most=_MOST_NAMED)
            reasons.append(say("It lies under {above}, and they can't move as one.", above=above))
            continue
        partners = _partners(record, mover, source, fitting[0], run)
        near = [zone for zone in fitting if partners.intersection(position.piles[zone][-1:])]
        near = [zone for zone in near if not table.covered(zone, position)]
        if 0 < len(partners) <= _MOST_NAMED and not near:
            names = series((table.pieces[code] for code in sorted(partners)), "or")
            where = "on top of {at:a}" if zones[fitting[0]].row is None else "within reach on {at}"
            needs.setdefault(names, []).append(say(where, at=places))
        else:
            filled = [zone for zone in fitting if position.piles[zone]]
            reasons.append(refusal((near or filled or fitting)[0]))
    wanted = joined((joined((names, series(at, "or"))) for names, at in needs.items()), ", or ")
    told = [say("It needs {wanted}.", wanted=wanted)] * bool(needs) + list(dict.fromkeys(reasons))
    return joined(told[:_MOST_REASONS]) or "No place is within its reach."


def _places(record: Record, source: int, run: Pile) -> dict[str, tuple[Mover, list[int]]]:
    """By kind of zone. A move that is only for other pieces counts only if all are."""
    position, table = record.position, record.book.table
    movers = [
        mover
        for mover in record.referee.movers
        if mover.kind.choice in ("onto", "meet") and mover.routes.get(source)
        if len(run) == 1 or source in mover.kind.runs or mover.kind.whole
    ]

    def is_for(mover: Mover) -> bool:
        filters = (rule for rule in mover.kind.rules if rule.part.reads == ("piece",))
        return not any(ask(r, table, position, {"piece": table.pieces[run[0]]}) for r in filters)

    groups: dict[str, tuple[Mover, list[int]]] = {}
    for mover in [*filter(is_for, movers)] or movers:
        for target in mover.routes[source]:
            if mover.kind.choice != "meet" or position.piles[target]:
                groups.setdefault(table.zones[target].kind, (mover, []))[1].append(target)
    return groups


def _partners(record: Record, mover: Mover, source: int, target: int, run: Pile) -> set[int]:
    """The pieces of the whole set that it could meet, wherever they may be."""
    table, position = record.book.table, record.position
    if mover.kind.over or not mover.kind.reads_other or not table.zones[target].ordered:
        return set()
    context = mover.judge.context.of(position)
    return {
        code
        for code in set(table.full_set)
        if not table.misfit(target, (), (code,))
        if (code != run[0] or table.full_set.count(code) > 1)
        if not isinstance(mover.judge.verdict(position, context, source, target, run, code), str)
    }
