"""Works out which pile each card is in, on a board that is written as it looks on screen."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from tablegame_patience.boards.words import Page, Word

Rows = Sequence[Sequence[Word]]
_NUMBER_THEM = "Put a line of pile numbers above the cards, each over its pile."


class Grid(NamedTuple):
    columns: list[list[int]]
    """For each row, the column of each of its cards, from 0."""
    indent: int = 0
    pitch: int = 3

    @property
    def width(self) -> int:
        return 1 + max(row[-1] for row in self.columns)

    @property
    def hangs(self) -> bool:
        """Whether each card has one above it, as in piles that hang from the first row."""
        return all(set(lower) <= set(upper) for upper, lower in pairwise(self.columns))


def _starts(row: Sequence[Word]) -> list[int]:
    return [word.column - 1 for word in row]


def _suits(row: Sequence[Word]) -> list[int]:
    return [word.column + len(word.text) - 3 for word in row]


def _shortened(row: Sequence[Word]) -> list[int]:
    """As if each 10 were a T, for a board in which tens push the rest of their rows along."""
    return [word.column - 1 - sum(len(w.text) - 2 for w in row[:n]) for n, word in enumerate(row)]


_ANCHORS: tuple[Callable[[Sequence[Word]], list[int]], ...] = (_starts, _suits, _shortened)


def _grid(rows: Rows) -> Grid | None:
    """None unless the cards are evenly spaced."""
    for anchor in _ANCHORS:
        spots = [anchor(row) for row in rows]
        indent = min(row[0] for row in spots)
        pitch = min((b - a for row in spots for a, b in pairwise(row)), default=3)
        if all((spot - indent) % pitch == 0 for row in spots for spot in row):
            return Grid([[(s - indent) // pitch for s in row] for row in spots], indent, pitch)
    return None


def _rows(page: Page) -> Rows:
    return [line.words for line in page.filled]


def must_be_rows(page: Page, piles: int) -> bool:
    """Whether something tells the board from one with a line for each pile."""
    rows = _rows(page)
    if not rows or any(line.marked for line in page.body):
        return False
    if page.numbers:
        return True
    if len(rows) != piles and all(len(row) == piles for row in rows[:-1] or rows):
        return True
    grid = _grid(rows)
    if grid is None:
        return False
    gapped = sum(row[-1] - row[0] >= len(row) for row in grid.columns)
    indented = any(row[0] for row in grid.columns) or (
        0 < grid.indent == grid.pitch * (piles - grid.width) and len(rows) != piles
    )
    return gapped > (len(rows) == piles) or (grid.hangs and (gapped > 0 or indented))


def may_be_rows(page: Page, piles: int) -> bool:
    if must_be_rows(page, piles):
        return True
    lengths = [len(row) for row in _rows(page)]
    if any(line.marked for line in page.body) or lengths != sorted(lengths, reverse=True):
        return False
    # Lines of all but equal length are the piles of a fresh deal, if perhaps of another game.
    if not lengths or lengths[0] - lengths[-1] <= 1:
        return False
    return lengths[0] == piles or (lengths[0] < piles and len(lengths) > piles + 2)


def columns(page: Page, piles: int) -> list[list[Word]]:
    """Each pile's words, from the deepest. There may be more or fewer piles than the game has."""
    rows = _rows(page)
    grid = _grid(rows) or _in_order(rows, piles)
    skipped = _empty_at_left(page, grid, piles)
    width = len(page.numbers.words) if page.numbers else piles
    found: list[list[Word]] = [[] for _ in range(max(width, skipped + grid.width))]
    for depth, (row, places) in enumerate(zip(rows, grid.columns, strict=True)):
        for word, place in zip(row, places, strict=True):
            if len(found[skipped + place]) < depth:
                raise word.fault(
                    f"there is a gap above {word.text}. Add the card that is missing there, or "
                    "line this one up with its pile."
                )
            found[skipped + place].append(word)
    return found


def _in_order(rows: Rows, piles: int) -> Grid:
    """Uneven spacing tells nothing, so only a last row may be short, as in a fresh deal."""
    for row in rows[:-1] or rows:
        if len(row) != len(rows[0]) or len(row) < piles:
            raise row[0].fault(
                f"this row has {len(row)} cards for {piles} piles, and they do not line up with "
                "the other rows. Give each pile three characters, with spaces where it has ended."
            )
    return Grid([list(range(len(row))) for row in rows])


def _empty_at_left(page: Page, grid: Grid, piles: int) -> int:
    """An indent looks just like empty piles."""
    spare = piles - grid.width
    if spare <= 0 or grid.indent < grid.pitch:
        return 0
    if page.numbers:
        return max(0, round((grid.indent + 1 - page.numbers.words[0].column) / grid.pitch))
    margin = min((line.start.column - 1 for line in page.headed.values()), default=0)
    skipped, rest = divmod(grid.indent - margin, grid.pitch)
    if rest or not 0 <= skipped <= spare:
        raise page.filled[0].start.fault(f"it is not clear which piles are empty. {_NUMBER_THEM}")
    return skipped
