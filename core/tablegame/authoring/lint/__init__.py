"""Warns of what is valid in a ruleset but can hardly be meant."""

from collections.abc import Iterator

from tablegame.authoring.lint import attributes, goals, moves, slips
from tablegame.authoring.lint.reach import Reach
from tablegame.engine.referee import Referee
from tablegame.table.position import Position


def lint(referee: Referee, deal: Position) -> Iterator[str]:
    reach = Reach(referee)
    yield from moves.never_applying(referee, reach)
    yield from dict.fromkeys(attributes.missing_attributes(referee.book, deal))
    yield from goals.never_met(referee.book, reach)
    yield from slips.likely_slips(referee.book, deal)
