"""Deals a ruleset's guided first game, and follows the player through it."""

from typing import NamedTuple

from tablegame.engine.notation.reading import read_move
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.errors import Fault, MoveError, PositionError, TablegameError
from tablegame.ruleset.positions import build_position
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import Move
from tablegame.text import one_line, quote


class Guidance(NamedTuple):
    says: str
    move: Move | None = None
    """The one to make next."""


def has_guide(book: Rulebook) -> bool:
    """A guide is written for the default options."""
    return book.guide is not None and not book.changed


def guided_game(referee: Referee) -> Record:
    book = referee.book
    if book.guide is None:
        raise TablegameError(f"{one_line(book.name)} has no guided game.")
    if book.changed:
        raise TablegameError("The guided game needs the default options.")
    if book.guide.seed is not None:
        return Record.dealt(referee, book.guide.seed)
    deal, unknown = build_position(book.guide.position, book)
    return Record(referee, deal, None, unknown)


def guidance(record: Record) -> Guidance | None:
    """For a guided game. None once the player has gone on past its last step."""
    guide = record.book.guide
    assert guide
    position = record.deal
    for number, lesson in enumerate(guide.lessons):
        try:
            move = read_move(
                lesson.move, record.referee, position, record.referee.standing(position)
            )
        except MoveError:
            return Guidance("The guide does not fit these rules any further. Play on as you like.")
        if number == len(record.turns):
            step = f"Step {number + 1} of {len(guide.lessons)}."
            return Guidance(one_line(f"{step} {lesson.says}"), move)
        if record.turns[number].move.text != move.text:
            return Guidance("That leaves the guide. Undo to go back to it, or play on as you like.")
        position = record.turns[number].position
    if len(record.turns) > len(guide.lessons):
        return None
    return Guidance(one_line(guide.end) or "That is the end of the guide.")


def guide_faults(referee: Referee) -> list[Fault]:
    """Why a guide can't be played through."""
    guide = referee.book.guide
    if guide is None:
        return []
    mend = "Mend the guide, or delete it."
    try:
        record = guided_game(referee)
    except PositionError as error:
        faults = error.faults or [Fault(guide.position.place, str(error))]
        return [Fault(place, f"in the guide, {cause} {mend}") for place, cause in faults]
    for lesson in guide.lessons:
        try:
            record.play(lesson.move)
        except MoveError as error:
            what = f"the guide's move {quote(lesson.move)} can't be played."
            return [Fault(lesson.place, f"{what} {error} {mend}")]
    return []
