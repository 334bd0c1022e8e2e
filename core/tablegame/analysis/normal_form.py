"""One form for all the ways of spelling a game. Only what explains the rules needs the spelling.

Its moves have the same numbers and names as the written game's, and are legal in the same places.
"""

from dataclasses import dataclass, fields, replace

from tablegame.analysis.normal_goals import (
    by_sequences,
    is_same_placement,
    normal_goal,
    normal_goals,
)
from tablegame.analysis.normal_moves import normal_move
from tablegame.analysis.sequences import Sequences
from tablegame.analysis.slicing import FAR_FROM_LIMIT, idle_counters, without_counters
from tablegame.analysis.turning_up import Showing, by_a_step
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import Position


@dataclass(frozen=True, eq=False, kw_only=True)
class NormalForm(Rulebook):
    idle: frozenset[int] = frozenset()
    """The counters that it leaves as they are."""
    sequences: Sequences | None = None
    """What its goal takes for granted."""
    showing: Showing = Showing()  # noqa: RUF009 (it is a tuple)
    suits: Sequences | None = None
    """Only in a game that is simplified for a verdict: see `verdict.py`."""

    def holds_from(self, position: Position) -> bool:
        """Whether it is the written game from here on. It is, from wherever a deal can lead."""
        if any(abs(position.counters[number]) >= FAR_FROM_LIMIT for number in self.idle):
            return False
        in_order = self.sequences is None or self.sequences.hold_in(position)
        return in_order and self.showing.holds_in(position)


def normal_form(written: Rulebook, *, counting: bool = False) -> NormalForm:
    """With `counting`, even the idle counters are kept, for someone who will see them."""
    table = written.table
    book = NormalForm(**{each.name: getattr(written, each.name) for each in fields(Rulebook)})
    moves, automatic, showing = by_a_step(written)
    book = replace(book, moves=moves, automatic=automatic, showing=showing)
    finish, win = normal_goals(book.finish, table), normal_goals(book.win, table)
    # With no move at all, any game is lost.
    ends = (e for e in book.dead_ends if e.zone is not None or len({*e.kinds}) < len(moves))
    book = replace(
        book,
        moves=tuple(normal_move(kind, book) for kind in moves),
        automatic=tuple(normal_move(kind, book) for kind in automatic),
        finish=() if is_same_placement(finish, win) else finish,
        win=win,
        lose=tuple(map(normal_goal, book.lose)),
        dead_ends=tuple(ends),
    )
    idle = frozenset[int]() if counting else idle_counters(book)
    book = without_counters(book, idle)
    win, sequences = by_sequences(book)
    return replace(book, win=win, idle=idle, sequences=sequences)
