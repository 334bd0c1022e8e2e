"""How a game ended, in a sentence or two."""

from typing import NamedTuple

from tablegame.analysis.facts import facts
from tablegame.engine.record import Record
from tablegame.form.conditions import Condition, Conditions, Goal
from tablegame.hooks.generic import score_at_least, score_at_most
from tablegame.hooks.registry import CORE
from tablegame.play.sheet.ending import in_one_sentence
from tablegame.play.words.nouns import capital
from tablegame.play.words.wording import Voice
from tablegame.table.position import Pile
from tablegame.text import one_line

_VERDICTS = {"won": "You won!", "finished": "Finished, but not won.", "lost": "You lost."}
_BOUNDS: dict[object, str] = {score_at_most: "or fewer", score_at_least: "or more"}
_SINGULARS = {"moves": "move", "points": "point"}
"""A ruleset's own name for the score is a plural, and nothing gives its singular."""
_LONGEST = 120
"""Goals that take more characters are left to the rule sheet."""


class Ending(NamedTuple):
    verdict: str
    detail: str

    def __str__(self) -> str:
        return f"{self.verdict} {self.detail}"


def ending(record: Record, *, typed: bool = False) -> Ending | None:
    """None while the game goes on."""
    status, book, position = record.standing.status, record.book, record.position
    if status == "playing":
        return None
    voice, checker, short = Voice(record, typed=typed), record.referee.checker, ""
    if status == "lost":
        met = tuple(each for each in book.lose if checker.met(each, position))[:1]
        what = in_one_sentence(met, voice) if met else voice.tell(record.standing.cause)
        if any(map(_bound, met)):
            # It has told of the score.
            return Ending(_VERDICTS[status], one_line(f"{capital(what)}."))
    else:
        what = book.display.done or _achieved(book.finish or book.win, position.piles, voice)
    if status == "finished":
        missed = next(goal for goal in book.win if not checker.met(goal, position))
        short = _shortfall(missed, voice)
        # The core's own rules would only say the goal again.
        if isinstance(missed, Goal) and missed.rule.part.plugin != CORE:
            short += f" {voice.tell(checker.goal(missed).reason(position))}".rstrip()
    verdict = "The solver won this game." if solver_won(record) else _VERDICTS[status]
    return Ending(verdict, one_line(f"{_scored(capital(what), record)} {short}"))


def solver_won(record: Record) -> bool:
    return record.standing.status == "won" and record.notes.solver


def _achieved(goals: Conditions, piles: tuple[Pile, ...], voice: Voice) -> str:
    homes = facts(voice.book).roles.foundations
    if homes and not any(pile for zone, pile in enumerate(piles) if zone not in homes):
        return f"all {voice.noun.many} are home"
    said = in_one_sentence(tuple(each for each in goals if not _bound(each)), voice)
    return said if 0 < len(said) <= _LONGEST else "the game is complete"


def _scored(what: str, record: Record) -> str:
    score, value = record.book.score, record.position.score
    name = _SINGULARS.get(score.name) if value == 1 else score.name
    if name is None or what.endswith(("!", "?")):
        stop = "" if what.endswith((".", "!", "?")) else "."
        return f"{what}{stop} {capital(score.name)}: {value}."
    link = "with" if score.in_points else "after" if record.standing.status == "lost" else "in"
    return f"{what.rstrip('.')}, {link} {value} {name}."


def _shortfall(goal: Condition, voice: Voice) -> str:
    if isinstance(goal, Goal) and _bound(goal):
        return goal.rule.says or f"A win takes {goal.rule.arguments['limit']} {_bound(goal)}."
    return f"It is a win only if {in_one_sentence((goal,), voice)}."


def _bound(goal: Condition) -> str:
    return _BOUNDS.get(goal.rule.part.function, "") if isinstance(goal, Goal) else ""
