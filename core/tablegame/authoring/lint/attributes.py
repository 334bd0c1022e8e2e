"""Finds a plugin's function that asks for an attribute which no piece of the game has."""

from collections.abc import Iterator
from contextlib import suppress

from tablegame.errors import Place
from tablegame.form.asking import arguments
from tablegame.form.conditions import Rule
from tablegame.ruleset.build.values import mentions
from tablegame.ruleset.read.nodes import Node
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.pieces import MissingAttributeError, Piece
from tablegame.table.position import Position
from tablegame.text import listed, quote

_ONE_PIECE = {"piece", "other", "base"}


def missing_attributes(book: Rulebook, deal: Position) -> Iterator[str]:
    # A sample of the pieces is asked, since a box can hold thousands.
    pieces = [book.table.pieces[code] for code in book.table.piece_codes.values()]
    known = {name: None for piece in pieces for name in piece.attributes}
    sample = pieces[:: len(pieces) // 64 + 1]
    for rule in (rule for each in book.footprints.values() for rule in each.rules):
        if rule.relative or not _ONE_PIECE.issuperset(rule.part.reads):
            continue
        if asked := sorted({_lacking(rule, book, deal, each) for each in sample} - {"", *known}):
            yield (
                f"the {rule.part.sort} {quote(rule.part.name)} asks for {quote(asked[0])}, which "
                f"no piece has. They have {listed(known) or 'no attributes'}."
            )


def unread_attributes(book: Rulebook) -> Iterator[str]:
    """Those that are derived and then named nowhere. Another package's rule might read any."""
    written = Node.of(dict(book.document), Place(book.id))
    derived = {name for keys in book.document["pieces"].values() for name in keys.get("derive", ())}
    for name in sorted(derived) if all(map(book.registry.is_bundled, book.plugins)) else ():
        keys = sum(name in each for each in written.walk())
        makers = sum(name in each.get("derive", ()) for each in book.document["pieces"].values())
        read = name in ("rank", "suit", "color", "name", "text", "symbol")
        if not (read or keys > makers or mentions(written, name)):
            yield f"nothing reads {quote(name)}. Name it where it is meant: `{name} of cards`."


def _lacking(rule: Rule, book: Rulebook, deal: Position, piece: Piece) -> str:
    inputs = arguments(rule, book.table, deal, dict.fromkeys(_ONE_PIECE, piece))
    # Other errors are reported if a game meets them: a piece never meets itself.
    with suppress(Exception, SystemExit):
        try:
            if inputs is not None:
                rule.part.function(**inputs)
        except MissingAttributeError as error:
            return error.attribute
    return ""
