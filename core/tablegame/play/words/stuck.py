"""Says why a piece has nowhere to go."""

from collections.abc import Callable

from tablegame.engine.moves.movers import Mover
from tablegame.engine.moves.onto import OntoMover
from tablegame.engine.record import Record
from tablegame.form.asking import ask
from tablegame.form.effects import Put
from tablegame.hooks.generic import only
from tablegame.play.words.wording import name_of
from tablegame.table.position import Pile
from tablegame.text import listed

_MOST_NAMED, _MOST_REASONS = 4, 2


def why_stuck(record: Record, source: int, run: Pile, refusal: Callable[[int], str]) -> str:
    """For each kind of place, the pieces that it lacks there or else what the rules say.

    `refusal` says why the run can't go to a zone.
    """
    book, position = record.book, record.position
    table, zones = book.table, book.table.zones
    if covers := table.covered(source, position):
        return f"It is covered by {listed(zones[zone] for zone in covers)}."
    needs: dict[str, list[str]] = {}
    reasons: list[str] = []
    for name, (mover, targets) in _places(record, source, run).items():
        kind = mover.kind
        # Of four foundations, only the card's own is worth a word.
        fitting = [z for z in dict.fromkeys(targets) if not table.misfit(z, (), run[:1])]
        if kind.choice == "onto" and kind.effects and isinstance(kind.effects[0], Put):
            roomy = [z for z in fitting if len(position.piles[z]) != zones[z].holds]
            if fitting and not roomy:
                way = "jump to" if kind.over else "reach"
                reasons.append(f"No place that it can {way} on {name} has room.")
            fitting = roomy
        if not fitting:
            continue
        if isinstance(mover, OntoMover) and mover.broken(position, source, run):
            above = listed((name_of(book, position, code) for code in run[1:]), most=_MOST_NAMED)
            reasons.append(f"It lies under {above}, and they can't move as one.")
            continue
        partners = _partners(record, mover, source, fitting[0], run)
        near = [zone for zone in fitting if partners.intersection(position.piles[zone][-1:])]
        near = [zone for zone in near if not table.covered(zone, position)]
        if 0 < len(partners) <= _MOST_NAMED and not near:
            names = listed((name_of(book, position, code) for code in sorted(partners)), "or")
            where = "on top of" if zones[fitting[0]].row is None else "within reach on"
            needs.setdefault(names, []).append(f"{where} {name}")
        else:
            filled = [zone for zone in fitting if position.piles[zone]]
            reasons.append(refusal((near or filled or fitting)[0]))
    wanted = ", or ".join(f"{names} {listed(places, 'or')}" for names, places in needs.items())
    told = [f"It needs {wanted}."] * bool(needs) + list(dict.fromkeys(reasons))
    return " ".join(told[:_MOST_REASONS]) or "No place is within its reach."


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
        filters = (rule for rule in mover.kind.rules if rule.part.function is only)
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
