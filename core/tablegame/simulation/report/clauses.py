"""The rules of a ruleset that may or may not make a difference to a game, one by one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from tablegame.engine.dead_ends import DeadEndJudge
from tablegame.engine.moves.movers import no_pulse
from tablegame.engine.referee import Referee, Standing
from tablegame.form.conditions import Condition, Rule
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import DeadEnd, Rulebook
from tablegame.table.position import NOTHING, Position
from tablegame.text import listed


class Clause(NamedTuple):
    """A move's rule, a bar by other moves, or a way for the game to end."""

    of: str
    """Where the ruleset has it: `moves.NAME`, `lose` or `win`."""
    sentence: str
    kind: int = NOTHING
    without: MoveKind | None = None
    """The kind of move, less this rule."""
    ended: Callable[[Referee, Position, Standing], bool] | None = None
    """Whether it decided a game that is over."""


def clauses_of(book: Rulebook) -> list[Clause]:
    found = [each for number in range(len(book.moves)) for each in _of_move(book, number)]
    found += [Clause("lose", each.sentence, ended=partial(_lost, each)) for each in book.lose]
    for end in book.dead_ends:
        names = listed((book.moves[kind].name for kind in end.kinds), "or")
        sentence = end.says or f"No {names} move is possible."
        found.append(Clause("lose", sentence, ended=partial(_stuck, end)))
    # Without `finish`, these are what ends a game, and not what tells one ending from another.
    goals = book.win if book.finish else ()
    return found + [Clause("win", each.sentence, ended=partial(_missed, each)) for each in goals]


def _of_move(book: Rulebook, number: int) -> Iterator[Clause]:
    kind = book.moves[number]
    of = f"moves.{kind.name}"
    for rule in kind.conditions:
        # A verb that lays out its own routes has such a rule only to word a refusal.
        verbs = isinstance(rule, Rule) and rule.part.inline and rule.reads_only_route
        if not (verbs and kind.reach):
            yield Clause(of, rule.sentence, number, _less(kind, rule))
    # Unless it has rules of its own, a run is held together by those of the move.
    for link in (each for each in kind.run_rules if kind.runs and each not in kind.conditions):
        yield Clause(of, f"In a run: {link.sentence}", number, _less(kind, link))
    if kind.barred_by:
        names = listed((book.moves[bar].name for bar in kind.barred_by), "or")
        yield Clause(of, f"Only if no {names} move is possible.", number)


def _less(kind: MoveKind, rule: Condition) -> MoveKind:
    conditions = tuple(each for each in kind.conditions if each is not rule)
    links = tuple(each for each in kind.run_rules if each is not rule)
    return replace(kind, conditions=conditions, run_rules=links)


def _lost(loss: Condition, referee: Referee, position: Position, standing: Standing) -> bool:
    return standing.status == "lost" and referee.checker.met(loss, position)


def _stuck(end: DeadEnd, referee: Referee, position: Position, standing: Standing) -> bool:
    ways_out = (next(referee.movers[kind].moves(position), None) for kind in end.kinds)
    if standing.status != "lost" or any(ways_out):
        return False
    return DeadEndJudge(referee.table, end, referee.movers).stuck(position, no_pulse)


def _missed(goal: Condition, referee: Referee, position: Position, standing: Standing) -> bool:
    return standing.status == "finished" and not referee.checker.met(goal, position)
