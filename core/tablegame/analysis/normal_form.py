"""One form for all the ways of spelling a game. Only what explains the rules needs the spelling.

Its moves have the same numbers and names as the written game's, and are legal in the same places.
"""

from dataclasses import dataclass, fields, replace

from tablegame.analysis.normal_goals import by_sequences, normal_goal, normal_goals
from tablegame.analysis.normal_moves import normal_move
from tablegame.analysis.sequences import Sequences
from tablegame.analysis.slicing import FAR_FROM_LIMIT, idle_counters, without_counters
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import Position


@dataclass(frozen=True, eq=False, kw_only=True)
class NormalForm(Rulebook):
    idle: frozenset[int] = frozenset()
    """The counters that it leaves as they are."""
    sequences: Sequences | None = None
    """What its goal takes for granted."""
    suits: Sequences | None = None
    """Only in a game that is simplified for a verdict: see `verdict.py`."""

    def holds_from(self, position: Position) -> bool:
        """Whether it is the written game from here on. It is, from wherever a deal can lead."""
        if any(abs(position.counters[number]) >= FAR_FROM_LIMIT for number in self.idle):
            return False
        return self.sequences is None or self.sequences.hold_in(position)


def normal_form(written: Rulebook, *, counting: bool = False) -> NormalForm:
    """With `counting`, even the idle counters are kept, for someone who will see them."""
    table = written.table
    book = NormalForm(**{each.name: getattr(written, each.name) for each in fields(Rulebook)})
    book = replace(
        book,
        moves=tuple(normal_move(kind, written) for kind in book.moves),
        automatic=tuple(normal_move(kind, written) for kind in book.automatic),
        finish=normal_goals(book.finish, table),
        win=normal_goals(book.win, table),
        lose=tuple(map(normal_goal, book.lose)),
    )
    idle = frozenset[int]() if counting else idle_counters(book)
    book = without_counters(book, idle)
    win, sequences = by_sequences(book)
    return replace(book, win=win, idle=idle, sequences=sequences)
