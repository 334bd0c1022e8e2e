"""Answers the kernels when they first need to know what a function says of some inputs."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from tablegame.errors import PluginError
from tablegame.form.asking import amount, ask
from tablegame.form.conditions import Rule, Watch
from tablegame.hooks.inputs import Role
from tablegame.solver.native.runtime.arrays import zeroes
from tablegame.solver.native.runtime.calls import Callback
from tablegame.solver.native.structs import program
from tablegame.solver.native.tables.answers import Meanings
from tablegame.table.position import Position

_FIRST_SIZE, _LARGEST_SIZE = 1 << 12, 1 << 21
_HUGE = 1 << 32


class Question(NamedTuple):
    rule: Rule
    counts: bool
    """It returns a number, and not a reason."""

    @property
    def inputs(self) -> list[tuple[str, str | Watch]]:
        """Each parameter, with what it reads. A list of pieces comes last."""
        reads = sorted(self.rule.part.reads, key="pieces".__eq__)
        return [*self.rule.watches.items(), *zip(reads, reads, strict=True)]


def start_oracle(
    questions: Sequence[Question], meanings: Meanings
) -> tuple[program.Oracle, Callback]:
    oracle = program.Oracle(_table(_FIRST_SIZE))
    asked = [(question, question.inputs) for question in questions]
    callback = Callback(partial(_answer, oracle, asked, meanings))
    oracle.callback = callback.address or 0
    return oracle, callback


def _table(size: int) -> program.Transpositions:
    return program.Transpositions(zeroes(program.Entry, size), size)


def _answer(
    oracle: program.Oracle,
    asked: list[tuple[Question, list[tuple[str, str | Watch]]]],
    meanings: Meanings,
    number: int,
) -> int:
    if 2 * oracle.answers.count > oracle.answers.size:
        # What is forgotten is simply asked again.
        oracle.answers = _table(min(8 * oracle.answers.size, _LARGEST_SIZE))
    (rule, counts), inputs = asked[number]
    values = (oracle.values[n] for n in range(oracle.value_count))
    given: dict[str, object] = {}
    seen: dict[str, object] = {}
    score = 0
    for name, read in inputs:
        if read == "pieces":
            given[name] = tuple([meanings.of("piece", value) for value in values])
        elif read == "score":
            score = next(values)
        elif isinstance(read, Watch) and (read.survey or read).role is Role.CONTENTS:
            seen[name] = tuple([meanings.of("piece", v) for v in islice(values, next(values))])
        elif isinstance(read, Watch) and read.survey and read.survey.role is Role.PLACES:
            seen[name] = tuple([meanings.table.zones[v] for v in islice(values, next(values))])
        else:
            (given if isinstance(read, str) else seen)[name] = meanings.of(read, next(values))
    bound = rule.seeing(seen) if seen else rule
    position = Position((), (score, 0))
    try:
        if counts:
            return max(-_HUGE, min(amount(bound, meanings.table, position, given), _HUGE))
        return ask(bound, meanings.table, position, given) is None
    except PluginError:
        return program.UNANSWERED  # The engine takes over, and reports it.
