"""Conditions that several proofs share, and the words for what breaks them."""

from collections.abc import Callable, Iterable

from tablegame.analysis.obstacles import need
from tablegame.form.moves import MoveKind
from tablegame.solver.native.tables.tables import KindTable, Tables
from tablegame.table.zones import Zone


def need_of_move(kind: MoveKind, condition: object, fault: str) -> None:
    """`fault` is what is then said of the move, such as "turns pieces"."""
    need(condition, f"{kind} {fault}", kind)


def need_of_zones(
    tables: Tables, zones: Iterable[int], test: Callable[[Zone], object], fault: str
) -> None:
    for zone in (tables.book.table.zones[number] for number in sorted(zones)):
        need(test(zone), f"{zone} {fault}", zone)


def need_plain_game(tables: Tables) -> None:
    """Plain moves to a goal are all that there is to it."""
    book = tables.book
    need(not book.score.in_points, "the score is in points", "score")
    need(not book.finish, "the game can finish without a win", "finish")
    need(not (book.lose or book.dead_ends), "the game can be lost with moves left", "lose")
    need(not tables.untabulated, "the goal is more than a list of simple rules", "win")
    need(not tables.scoring.read, "a rule reads the score", "score")
    for table in tables.kinds:
        need_of_move(table.kind, not table.kind.barred_by, "can be barred by another")
    for step in book.automatic:
        need(False, "some steps are automatic", step)
    need(not any(book.table.covers), "some places cover others", "zones")


def need_plain_rules(table: KindTable) -> None:
    """The move is legal or not by its two pieces alone."""
    need_of_move(table.kind, table.tests.plain, "depends on more than the two pieces that meet")


def only_move(tables: Tables, action: str, words: str, besides: str = "") -> KindTable:
    """The one kind of move that does what the `words` say. All others must be of `besides`."""
    for table in tables.moves:
        need_of_move(
            table.kind, table.action in (action, besides), f"is not a plain one that {words}"
        )
    found = [table for table in tables.moves if table.action == action]
    need(found, f"no move {words}", "moves")
    need(len(found) == 1, f"besides {found[0].kind}, {found[-1].kind} {words}", found[-1].kind)
    return found[0]
