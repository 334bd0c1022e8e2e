"""The formats of text that `--deal` reads. Each gives None for a text that is not its own."""

import re
from collections.abc import Sequence

from tablegame import BoardError, RulesetError, Zone
from tablegame_patience.boards.columns import columns, may_be_rows, must_be_rows
from tablegame_patience.boards.laying import (
    Board,
    Piles,
    Position,
    grid_rows,
    has_playing_cards,
    hole_of,
    is_patience,
    of_kind,
)
from tablegame_patience.boards.words import (
    GAPS,
    Card,
    Line,
    Page,
    Word,
    card,
    read_page,
    suit_and_rank,
)
from tablegame_patience.cards import RANKS, microsoft, playing_cards

_MARK_THEM = "Start each pile's line with a colon, and write an empty pile as a lone colon."
_OTHER_COUNT = (
    "Is it from another game? Write an empty pile as a lone colon. If the lines are rows, put a "
    "line of pile numbers above them."
)


def fc_solve(text: str, zones: Sequence[Zone], dealt: Piles) -> Position | None:
    """A line for each pile. To say so, start each with a colon."""
    page = read_page(text) if is_patience(zones, dealt) else None
    piles = len(of_kind(zones, "tableau"))
    if page is None or must_be_rows(page, piles):
        return None
    lines = _pile_lines(page, piles)
    if len(lines) != piles and may_be_rows(page, piles):
        return None
    board = _headed(page, zones, dealt)
    cards = [list(map(card, line.words)) for line in lines]
    last = (lines[: piles + 1] or list(page.headed.values()))[-1]
    board.lay_tableau(cards, last.start, _OTHER_COUNT)
    return board.position()


def rows(text: str, zones: Sequence[Zone], dealt: Piles) -> Position | None:
    """A line for each row, as on screen. To say so, put a line of pile numbers above them."""
    page = read_page(text) if is_patience(zones, dealt) else None
    piles = len(of_kind(zones, "tableau"))
    if page is None or not may_be_rows(page, piles):
        return None
    board = _headed(page, zones, dealt)
    cards = {word: card(word) for line in page.filled for word in line.words}
    laid = [[cards[word] for word in pile] for pile in columns(page, piles)]
    board.lay_tableau(laid, (page.numbers or page.filled[0]).start)
    return board.position()


def grid(text: str, zones: Sequence[Zone], dealt: Piles) -> Position | None:
    """A line for each row of a grid of single cards, such as a pyramid."""
    page = read_page(text) if grid_rows(zones) and has_playing_cards(dealt) else None
    if page is None:
        return None
    board = _headed(page, zones, dealt)
    lines = page.filled
    board.lay_grid([_places(line.words) for line in lines], [line.start for line in lines])
    return board.position()


def ms_number(text: str, zones: Sequence[Zone], dealt: Piles) -> Position | None:
    """The number of a deal of Microsoft's FreeCell."""
    found = re.fullmatch(r"(?:ms|#)? ?(-?[0-9]{1,30})", text.strip(), re.IGNORECASE)
    if not found or not is_patience(zones, dealt):
        return None
    names = [zone.name for zone in of_kind(zones, "tableau")]
    if len(names) != 8 or sum(len(dealt[name]) for name in names) != 52:
        raise BoardError("a number stands for a FreeCell deal, which this game lacks. Use --seed.")
    if int(found[1]) < 1:
        raise BoardError("Microsoft's shuffled deals are numbered from 1. Give the cards instead.")
    try:
        ids = [piece.id for piece in microsoft(playing_cards(), int(found[1]))]
    except RulesetError as error:
        raise BoardError(str(error)) from None
    return {"piles": {name: ids[number::8] for number, name in enumerate(names)}}


def _pile_lines(page: Page, piles: int) -> list[Line]:
    """A blank line is an empty pile only if the game needs it to be."""
    body, filled = page.body, page.filled
    if len(filled) >= piles or not filled:
        return filled
    first, last = body.index(filled[0]), body.index(filled[-1])
    starts = range(max(0, last + 1 - piles), min(first, len(body) - piles) + 1)
    if len(starts) > 1 and not may_be_rows(page, piles):
        raise body[0].start.fault(f"it is not clear which blank lines are piles. {_MARK_THEM}")
    return body[starts[0] : starts[0] + piles] if starts else body[first : last + 1]


def _places(words: Sequence[Word]) -> list[Card | None]:
    return [None if word.text in GAPS else card(word) for word in words]


def _headed(page: Page, zones: Sequence[Zone], dealt: Piles) -> Board:
    """A board with only the lines that have headings."""
    board = Board(zones, dealt, page.start)
    words = {kind: line.words for kind, line in page.headed.items()}
    board.lay_each("cell", _places(words.get("cell", ())))
    board.lay_reserve(_places(words.get("reserve", ())))
    hole = hole_of(zones)
    # In a game such as Golf, what players call the waste is the hole.
    played = hole.kind if hole and not of_kind(zones, "waste") else "waste"
    for heading, kind in (("waste", played), ("discard", "discard")):
        board.lay(kind, list(filter(None, _places(words.get(heading, ())))))

    founded = [word for word in words.get("foundation", ()) if word.text not in GAPS]
    if hole:
        if len(founded) > 1:
            raise founded[1].fault(
                f"in this game, `Foundations:` gives one card: the top of {hole}."
            )
        board.lay(hole.kind, list(map(card, founded)))
    else:
        tops = [(word, *suit_and_rank(word)) for word in founded]
        board.lay_foundations(
            Card(rank + suit, word)
            for word, suit, top in tops
            for rank in RANKS[: RANKS.find(top) + 1]
        )

    # Boards of grids give the card that is dealt to the waste as the talon's first.
    opens = grid_rows(zones) and dealt.get("waste") and not ("waste" in words or founded)
    waste, stock = _talon(words.get("stock", []), 1 if opens else 0)
    board.lay("waste", list(map(card, waste))[::-1])
    board.lay("stock", list(map(card, stock))[::-1])
    return board


def _talon(words: list[Word], turned: int) -> tuple[list[Word], list[Word]]:
    """The waste and the stock, each top first. With no arrow, the waste has `turned` cards."""
    words = words[:-1] if words and words[-1].text == "<==" else words
    arrow = next((n for n, word in enumerate(words) if word.text == "==>"), None)
    return (
        (words[:turned], words[turned:]) if arrow is None else (words[:arrow], words[arrow + 1 :])
    )
