"""How a game stands, in words: its heading, its score and its counters."""

from typing import NamedTuple

from tablegame.analysis.facts import facts
from tablegame.engine.record import Record
from tablegame.form.effects import DealOut, nested
from tablegame.play.deals.seeds import shown_seed
from tablegame.play.words.wording import option_words
from tablegame.table.position import SCORE, Position
from tablegame.text import one_line


class Heading(NamedTuple):
    """What it takes to pass the deal on, and the numbers. A part may be empty."""

    title: str
    options: list[str]
    seed: str
    score: str
    counters: list[str]


def heading(record: Record) -> Heading:
    book = record.book
    return Heading(
        one_line(book.name),
        option_words(book.changed),
        "" if shown_seed(record) is None else f"seed {record.seed}",
        _score(record),
        counters(record),
    )


def counters(record: Record) -> list[str]:
    """Those that are on show, but for the score."""
    pairs = enumerate(zip(record.book.table.counters, record.position.counters, strict=True))
    redeals = [f"redeals left: {left}" for left in _redeals_left(record)]
    return redeals + [
        one_line(f"{counter.label}: {counter.said(value)}")
        for number, (counter, value) in pairs
        if counter.shown and number != SCORE
    ]


def prompt(record: Record) -> str:
    """What the ruleset asks of the player in this phase, if it has words for that."""
    pairs = zip(record.book.table.counters, record.position.counters, strict=True)
    phase = next((counter.said(value) for counter, value in pairs if counter.values), "")
    return record.book.display.phases.get(phase, "") * (record.standing.status == "playing")


def _redeals_left(record: Record) -> list[int]:
    """Empty unless turning the waste over has a limit."""
    effects = nested(effect for kind in record.book.all_kinds for effect in kind.effects)
    limits = [each.recycle.limit for each in effects if isinstance(each, DealOut) and each.recycle]
    most = max(filter(None, limits), default=0)
    return [max(0, most - record.position.redeals)] if most and None not in limits else []


def score_line(record: Record) -> str:
    """The score, the most that it may be in a win, and whether it is past that for good."""
    return _score(record) + " (no win now, but you can finish)" * bool(out_of_reach(record))


def out_of_reach(record: Record, position: Position | None = None) -> str:
    """Empty, unless the game goes on with a score that can never again be that of a win."""
    limit, score = facts(record.book).scoring.limit, (position or record.position).score
    # A score that has a limit only ever rises.
    if limit is None or score <= limit or record.standing.status != "playing":
        return ""
    return f"Over the limit of {limit}: a win is out of reach, but you can still finish."


def _score(record: Record) -> str:
    limit = facts(record.book).scoring.limit
    most = "" if limit is None else f" of {limit}"
    return f"{one_line(record.book.score.name)}: {record.position.score}{most}"
