"""Guesses in what order pieces go home, where that depends on the deal and not on them alone."""

from collections.abc import Set

from tablegame.engine.moves.movers import Grip
from tablegame.engine.referee import Referee
from tablegame.errors import PluginError
from tablegame.table.position import DOWN, Position, index_of


def guess_foundation_order(
    referee: Referee, foundations: Set[int], position: Position
) -> dict[int, int]:
    """Offer the pieces to the foundations in turn, least buried first, as if nothing lay on them.

    Gives the round in which each piece goes, by its index.
    """
    piles = list(position.piles)
    away = [pile for zone, pile in enumerate(piles) if zone not in foundations]
    depths = sorted((depth, c & ~DOWN) for pile in away for depth, c in enumerate(pile[::-1]))
    waiting, rounds = [code for _, code in depths], dict[int, int]()
    for number in range(len(waiting)):
        before = len(waiting)
        for foundation in sorted(foundations):
            now = position._replace(piles=tuple(piles))
            piece = next((code for code in waiting if _takes(referee, now, foundation, code)), None)
            if piece is not None:
                waiting.remove(piece)
                piles[foundation] += (piece,)
                rounds.setdefault(index_of(piece), number)
        if len(waiting) == before:
            break
    return {index_of(code): len(depths) for code in waiting} | rounds


def _takes(referee: Referee, position: Position, foundation: int, piece: int) -> bool:
    for mover in (
        mover for mover in referee.movers if mover.kind.choice == "onto" and not mover.kind.over
    ):
        source = next((source for source, ends in mover.routes.items() if foundation in ends), None)
        if source is None:
            continue
        piles = (*position.piles[:source], (piece,), *position.piles[source + 1 :])
        try:
            answer = mover.explain(position._replace(piles=piles), Grip(source), Grip(foundation))
        except PluginError:
            continue  # No game need ever ask this, and a guess can afford to be wrong.
        if not isinstance(answer, str):
            return True
    return False
