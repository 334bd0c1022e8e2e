"""Spares a general move the targets that plainly won't do, which on a large board are most."""

from tablegame.solver.native.kernels.jit import kernel
from tablegame.solver.native.kernels.rules.piles import covered, showing
from tablegame.solver.native.structs.layout import DOWN, REFUSED, Choice, Game, Kind, Way

_ANY = 255


@kernel
def note_open_targets(game: Game, kind: Kind) -> None:
    """Those with a piece to meet, or with room to land, and what each of them shows."""
    count = 0
    for n in range(kind.targets.zone_count if kind.narrows else 0):
        zone = kind.targets.zones[n]
        pile = game.piles[zone]
        if kind.choice == Choice.MEET:
            shut = pile.height == 0
        else:
            shut = kind.lands_first != 0 and pile.height >= pile.holds
        if not shut and (kind.with_cover or not covered(game, zone)):
            kind.open_zones[count] = zone
            kind.open_tops[count] = showing(pile, pile.height - 1) if pile.ordered else _ANY
            count += 1
    kind.open_count = count


@kernel
def narrow(game: Game, kind: Kind, way: Way) -> bool:
    """Make `kind.narrowed` the same way, with fewer targets. False if none is left."""
    if not kind.narrows:
        return True
    source, narrowed, count = game.piles[way.source], kind.narrowed, 0
    one_piece = source.ordered != 0 and not (way.runs or kind.may_turn)
    row = DOWN * showing(source, source.height - 1)
    for n in range(kind.open_count):
        zone, top = kind.open_zones[n], kind.open_tops[n]
        if not one_piece or top == _ANY or kind.pairs[row + top] != REFUSED:
            narrowed.targets[count] = zone
            count += way.leads_to[zone]
    narrowed.source, narrowed.runs, narrowed.target_count = way.source, way.runs, count
    return count > 0
