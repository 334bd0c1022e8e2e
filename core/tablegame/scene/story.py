"""The game so far, in a player's words."""

from tablegame.engine.record import Record, Turn
from tablegame.hooks import generic
from tablegame.table.pieces import HIDDEN
from tablegame.table.position import Step
from tablegame.table.table import Table
from tablegame.text import listed, one_line

_ENDINGS = {
    "won": "You won!",
    "finished": "Finished, but not won.",
    "lost": "You lost.",
}
_MOST_STEPS = 3


def score_line(record: Record) -> str:
    """The score, and the most that it may be in a win."""
    limits = [
        goal.rule.arguments["limit"]
        for goal in record.book.win
        if goal.rule.part.function is generic.score_at_most
    ]
    limit = f" of {min(limits)}" if limits else ""
    return f"{one_line(record.book.score_name)}: {record.position.score}{limit}"


def heading(record: Record) -> list[str]:
    """What it takes to pass the deal on, and the score."""
    book = record.book
    changed = [
        f"{name}={listed([value])}"
        for name, value in book.values.items()
        if value != book.options[name].default
    ]
    seed = [] if record.seed is None else [f"seed {record.seed}"]
    return [one_line(each) for each in (book.name, *changed, *seed, score_line(record))]


def told(turn: Turn, table: Table) -> str:
    """A move, and what followed by itself."""
    text = turn.move.text + (", turned 180°" if turn.move.turn else "")
    steps = [_step(step, table) for step in turn.steps]
    return f"{text}. Then {listed(steps, most=_MOST_STEPS)}." if steps else f"{text}."


def ending(record: Record) -> str:
    """How the game ended; empty while it goes on."""
    standing = record.standing
    if standing.status == "playing":
        return ""
    cause = standing.cause
    if standing.status == "finished":
        missed = (judge for judge in record.referee.win if not judge.met(record.position))
        cause = "A win also needs this: " + next(missed).goal.rule.sentence
    score = f"Final score, in {record.book.score_name}: {record.position.score}."
    return one_line(" ".join(filter(None, (_ENDINGS[standing.status], score, cause))))


def _step(step: Step, table: Table) -> str:
    piece, target = table.shown(step.piece), table.zones[step.target]
    if step.source == step.target:
        return f"{piece} turned up on {target}"
    return f"{'a face-down piece' if piece is HIDDEN else piece} went to {target}"
