"""What a game gets from us, and which line of its ruleset prevents the rest."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from tablegame import extras
from tablegame.analysis.facts import facts
from tablegame.analysis.obstacles import Culprit, Offer
from tablegame.engine.referee import Referee
from tablegame.errors import Place
from tablegame.ruleset.loading import Draft
from tablegame.ruleset.read.nodes import Node
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.offers import BEST_FIRST, offers
from tablegame.table.zones import Zone
from tablegame.text import listed

_ROLES = ("foundations", "tableau", "cells", "reserves", "stocks", "wastes")


class Remark(NamedTuple):
    label: str
    """Such as "yes", "no" or a zone's role."""
    text: str
    place: Place | None = None


def explanation(draft: Draft, book: Rulebook) -> dict[str, list[Remark]]:
    """By heading."""
    known, solver = facts(book), offers(Referee(book))
    written = draft.switched(book.values, draft.faults.copy())

    def remarks(some: list[Offer[Any]]) -> list[Remark]:
        return sorted((_remark(each, written) for each in some), key=lambda r: r.label != "yes")

    searches = [each for each in solver.strategies if each.obstacle or each.name == solver.chosen]
    searches += [Offer(BEST_FIRST, True)] * (solver.chosen == BEST_FIRST)
    missing = [] if extras.installed("solve") else [Remark("but", extras.why_missing("solve"))]
    found = {
        "What was found": list(_found(book)),
        "In play": remarks([known.finished_runs if known.finished_runs.value else known.autoplay]),
        "The solver's strategy": remarks([solver.compiled, *searches]) + missing,
        "Shortcuts in its search": remarks(solver.prunings),
    }
    return {heading: some for heading, some in found.items() if some}


def _found(book: Rulebook) -> Iterator[Remark]:
    known, table = facts(book), book.table
    for role in _ROLES:
        if zones := getattr(known.roles, role):
            yield Remark(role, listed(table.names(zones), most=8))
    if idle := [table.counters[number].name for number in sorted(known.book.idle)]:
        yield Remark("ignored", f"{listed(idle)}, on which no move or ending depends")


def _remark(offer: Offer[Any], written: Node) -> Remark:
    if offer.obstacle is None:
        return Remark("yes", offer.name)
    place = _place(offer.obstacle.culprit, written)
    return Remark("no", f"{offer.name}: {offer.obstacle.reason}", place)


def _place(culprit: Culprit | None, written: Node) -> Place | None:
    if isinstance(culprit, Zone):
        return written["zones"][culprit.kind].head
    if isinstance(culprit, str):
        return written[culprit].head if culprit in written else None
    return culprit.place if culprit else None
