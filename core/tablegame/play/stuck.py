"""Says why a piece has nowhere to go."""

from collections.abc import Callable

from tablegame.engine.movers import Mover
from tablegame.engine.record import Record
from tablegame.play.wording import name_of
from tablegame.table.position import Pile
from tablegame.text import listed

_MOST_NAMED, _MOST_REASONS = 4, 2


def why_stuck(record: Record, source: int, run: Pile, refusal: Callable[[int], str]) -> str:
    """For each kind of place, the pieces that it lacks there or else what the rules say.

    `refusal` says why the run can't go to a zone.
    """
    book, position = record.book, record.position
    zones, needs, reasons = book.table.zones, list[str](), list[str]()
    if covers := book.table.covered(source, position):
        return f"It is covered by {listed(zones[zone] for zone in covers)}."
    groups: dict[str, tuple[Mover, list[int]]] = {}
    for mover in record.referee.movers:
        kind = mover.kind
        carries = len(run) == 1 or source in kind.runs or kind.whole
        if kind.choice in ("onto", "meet") and carries:
            for target in mover.routes.get(source, ()):
                if kind.choice == "meet" and not position.piles[target]:
                    continue
                groups.setdefault(zones[target].kind, (mover, []))[1].append(target)
    for name, (mover, targets) in groups.items():
        # Of four foundations, only the card's own is worth a word.
        fitting = [z for z in dict.fromkeys(targets) if not book.table.misfit(z, (), run[:1])]
        if mover.kind.choice == "onto":
            roomy = [z for z in fitting if len(position.piles[z]) != zones[z].holds]
            if fitting and not roomy:
                reasons.append(f"No place that it can reach on {name} has room.")
            fitting = roomy
        if not fitting:
            continue
        partners = _partners(record, mover, source, fitting[0], run)
        near = [zone for zone in fitting if partners.intersection(position.piles[zone][-1:])]
        if 0 < len(partners) <= _MOST_NAMED and not near:
            names = listed((name_of(book, position, code) for code in sorted(partners)), "or")
            where = "on top of" if zones[fitting[0]].row is None else "within reach on"
            needs.append(f"{names} {where} {name}")
        else:
            filled = [zone for zone in fitting if position.piles[zone]]
            reasons.append(refusal((near or filled or fitting)[0]))
    told = [f"It needs {', or '.join(needs)}."] * bool(needs) + list(dict.fromkeys(reasons))
    return " ".join(told[:_MOST_REASONS]) or "No place is within its reach."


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
