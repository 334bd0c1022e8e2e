"""Works out which pieces can become which, so that a position's pieces can be checked."""

from collections.abc import Iterator, Mapping, Sequence

from tablegame.form import effects as fx
from tablegame.form.footprint import footprint, upstream
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import Deal
from tablegame.table.pieces import Piece
from tablegame.table.position import code_of
from tablegame.table.table import Table


def with_value(attribute: str, value: int, pieces: Sequence[Piece]) -> dict[int, int]:
    """By code: the piece of its kind with that value which is most like it otherwise."""
    into = {}
    having = [(n, each) for n, each in enumerate(pieces) if each.attributes.get(attribute) == value]
    for number, piece in enumerate(pieces):
        own = piece.attributes.items()
        alike = {
            n: len(own & each.attributes.items()) for n, each in having if each.kind == piece.kind
        }
        if alike and piece.attributes.get(attribute, value) != value:
            into[code_of(number)] = code_of(max(alike, key=alike.__getitem__))
    return into


def changes(
    kinds: Sequence[MoveKind], setup: Sequence[Deal], table: Table
) -> Iterator[Mapping[int, int]]:
    """By code. A roll takes any piece, but only those that can get to it count."""
    effects = fx.nested(effect for kind in kinds for effect in kind.effects)
    becomings = [effect for effect in effects if isinstance(effect, fx.Become)]
    yield from (effect.into for effect in becomings if not effect.faces)
    if rolls := [effect for effect in becomings if effect.faces]:
        flows = [flow for kind in kinds for flow in footprint(kind, table).flows]
        for roll in rolls:
            zones = upstream(roll.where.zones, flows)
            ids = {id for step in setup if step.zones & zones for id in step.possible}
            codes = {table.piece_codes[id.lower()] for id in ids}
            for effect in (each for each in becomings if not zones.isdisjoint(each.where.zones)):
                codes.update(effect.faces or effect.into.values())
            takes = {table.zones[zone].takes for zone in roll.where.zones}
            taken = (c for c in codes if any(not t or table.pieces[c] in t for t in takes))
            yield dict.fromkeys((*roll.faces, *(c for c in taken if c in roll.into)), roll.faces[0])
