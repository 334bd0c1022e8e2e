"""Warns of what is valid in a ruleset but can hardly be meant."""

from collections.abc import Iterator

from tablegame.analysis.normal_form import normal_form
from tablegame.authoring.lint import attributes, choices, goals, moves, slips
from tablegame.authoring.lint.reach import ReachInPlay
from tablegame.engine.referee import Referee
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import Position


def lint(written: Rulebook, deal: Position) -> Iterator[str]:
    book = normal_form(written, counting=True)
    reach = ReachInPlay(book)
    yield from moves.never_applying(Referee(book), reach)
    yield from dict.fromkeys(attributes.missing_attributes(written, deal))
    yield from attributes.unread_attributes(written)
    yield from choices.idle_parts(book, reach)
    yield from goals.never_met(book, reach)
    yield from slips.likely_slips(written, deal)
