"""What part the score plays in a ruleset."""

from collections.abc import Iterator
from typing import NamedTuple

from tablegame.hooks.generic import score_at_most
from tablegame.ruleset.rulebook import Rule, Rulebook


class Scoring(NamedTuple):
    limit: int | None
    """The highest score that wins."""
    read: bool
    """Whether some other rule reads the score, so that a lower one may be no better."""
    sought: bool
    """Whether the game has a score of its own, for a search to bring down."""


def scoring(book: Rulebook) -> Scoring:
    limits = [goal.rule for goal in book.win if goal.rule.part.function is score_at_most]
    read = any("score" in rule.part.reads for rule in all_rules(book) if rule not in limits)
    limit = book.score_limit
    own = book.score_name != "moves" or not all(kind.scores for kind in book.moves)
    return Scoring(limit, read, not read and (own or limit is not None))


def all_rules(book: Rulebook) -> Iterator[Rule]:
    for kind in book.all_kinds:
        yield from (*kind.rules, *kind.run_rules)
    for goal in (*book.finish, *book.win, *book.lose):
        yield goal.rule
