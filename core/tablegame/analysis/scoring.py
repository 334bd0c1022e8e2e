"""What part the score plays in a ruleset."""

from typing import NamedTuple

from tablegame.form.conditions import InRange, Rule
from tablegame.form.footprint import footprint_of_conditions
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import SCORE


class Scoring(NamedTuple):
    limit: int | None
    """The highest score that wins."""
    read: bool
    """Whether some other rule reads the score, so that a better one may be no nearer a win."""
    sought: bool
    """Whether the game has a score of its own, for a search to improve."""
    sign: int
    """The score times this is better lower."""
    rises: bool
    """It only counts moves, so that no line ends with a better one than it has."""
    perfect: int | None
    """The best that it can be."""
    own: bool
    """It is more to the game than the length of a line, whether or not a rule reads it."""


def score_limits(book: Rulebook) -> list[InRange]:
    """Of a normal form: the goals that cap a score which can only rise."""
    ranges = (goal for goal in book.win if isinstance(goal, InRange) and not book.score.in_points)
    return [each for each in ranges if each.counter == SCORE and each.least is None]


def scoring(book: Rulebook) -> Scoring:
    """Only of a normal form does it find the limit."""
    limits, score = score_limits(book), book.score
    ends = [each for each in (*book.finish, *book.win, *book.lose) if each not in limits]
    prints = [*book.footprints.values(), footprint_of_conditions(ends, book.table)]
    read = any(SCORE in each.counters_read for each in prints)
    # A move that may change nothing but the score is legal only until that stops at a bound.
    unsure = (kind for kind in book.moves if not (kind.changes_surely or kind.may_idle))
    read = read or any(SCORE in book.footprints[kind].counters_written for kind in unsure)
    limit = min((each.most for each in limits if each.most is not None), default=None)
    plain = score.name == "moves" and all(kind.scores for kind in book.moves)
    own = score.in_points or not plain or limit is not None
    sought = score.in_points or (own and not read)
    counter = book.table.counters[SCORE]
    sign, perfect = (-1, counter.most) if score.higher else (1, counter.least)
    return Scoring(limit, read, sought, sign, not score.in_points, perfect, own)


def all_rules(book: Rulebook) -> list[Rule]:
    return [*book.footprint.rules, *(group.rule for group in book.score.groups)]
