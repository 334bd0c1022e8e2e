"""How a game stands, in words: its heading, its score and counters, and its ending."""

from typing import NamedTuple

from tablegame.analysis.facts import facts
from tablegame.engine.record import Record
from tablegame.play.deals.seeds import shown_seed
from tablegame.play.words.wording import Voice, option_words
from tablegame.table.position import SCORE, Position
from tablegame.text import one_line

_VERDICTS = {"won": "You won!", "finished": "Finished, but not won.", "lost": "You lost."}


class Heading(NamedTuple):
    """What it takes to pass the deal on, and the numbers. A part may be empty."""

    title: str
    options: list[str]
    seed: str
    score: str
    counters: list[str]


class Ending(NamedTuple):
    verdict: str
    detail: str

    def __str__(self) -> str:
        return f"{self.verdict} {self.detail}"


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
    return [
        one_line(f"{counter.label}: {value}")
        for number, (counter, value) in pairs
        if counter.shown and number != SCORE
    ]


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


def ending(record: Record) -> Ending | None:
    """None while the game goes on."""
    standing = record.standing
    if standing.status == "playing":
        return None
    cause = standing.cause
    if standing.status == "finished":
        cause = "A win also needs this: " + " ".join(record.referee.missed(record.position))
    score = f"Final score, in {record.book.score.name}: {record.position.score}."
    verdict = "The solver won this game." if solver_won(record) else _VERDICTS[standing.status]
    return Ending(verdict, one_line(f"{score} {Voice(record).tell(cause)}"))


def solver_won(record: Record) -> bool:
    return record.standing.status == "won" and record.notes.solver


def _score(record: Record) -> str:
    limit = facts(record.book).scoring.limit
    most = "" if limit is None else f" of {limit}"
    return f"{one_line(record.book.score.name)}: {record.position.score}{most}"
