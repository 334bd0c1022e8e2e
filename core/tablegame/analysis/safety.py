"""Which moves to a foundation can never cost the game. Autoplay and the solver both rest on this.

Let S be a piece and all that could land on it, and so on. If each piece of S is on a foundation or
could go to one at once, any winning line can be copied with the piece put away: put a piece of S
away wherever the line moves it. Nothing outside S lands on S, so the other moves stay legal, with
shorter runs and more empty zones. Where pieces can come back, S also has those beneath each one.
Where a run may link pieces that could not land on each other, the rest of S must be away already.

A piece that is dealt onto one of S is not built on it, and a run that has a piece of S has only
such pieces above that one. But to take a piece out of a pile that is dealt changes how the others
come out, so that is never safe.

Where a step fills gaps, the copy must have each gap just when the line does. So the piece may not
be alone in its pile, or next to fill one. If a gap can stand open and be filled later, no piece of
S may fit into it. `points.py` has the rest, for a score.

Nothing here looks at a face-down piece: what is still out is the whole set, less what is put away.
"""

from collections import Counter
from collections.abc import Container, Iterable
from functools import cache, cached_property

from tablegame.analysis.answers import Pairs, is_about_pair
from tablegame.analysis.building import Building, limits
from tablegame.analysis.points import scores
from tablegame.engine.judge import Judge
from tablegame.form import effects as fx
from tablegame.form.footprint import Flow, upstream
from tablegame.table.position import DOWN, NOTHING, Move, Position


class Safety:
    def __init__(self, game: Building, pairs: Pairs) -> None:
        self.game, self._pairs, self._table = game, pairs, game.book.table
        self._judge = Judge(self._table, game.homing.rules)
        self.landing, self.beneath = cache(self._landing), cache(self._beneath)

    def dependants(self, piece: int, out: Container[int]) -> set[int]:
        """The set S, given the pieces that are still out."""
        found, fresh, comes_back = {piece}, [piece], self.game.comes_back
        while fresh:
            under = fresh.pop()
            more = self.landing(under) if under in out or comes_back else frozenset()
            more |= self.beneath(under) if comes_back else frozenset()
            fresh += more - found
            found |= more
        return found

    @cached_property
    def tidy(self) -> bool:
        """Whether a run links only pieces that could land on each other."""
        pairs, carrying = self._pairs, [kind for kind in self.game.builds if kind.runs]
        return all(
            pairs.linking(kind, under, pairs.all) <= self.landing(under)
            for kind in carrying
            if not set(kind.run_rules) >= set(filter(is_about_pair, kind.rules))
            for under in pairs.all
        )

    @cached_property
    def in_one_order(self) -> bool:
        """Whether each piece has just one that it can be put away on."""
        single = len(set(self._table.full_set)) == len(self._table.full_set)
        return single and all(len(self.beneath(piece)) <= 1 for piece in self._table.full_set)

    def first_safe(self, position: Position, moves: Iterable[Move]) -> Move | None:
        """Of some legal moves to the foundations."""
        away = [code for zone in self.game.foundations for code in position.piles[zone]]
        deals = self._deals(position)
        if deals is None or any(code & DOWN for code in away):
            return None
        dealt = {zone for deal in deals for zone in deal.source.zones}
        costly = any(map(scores, self.game.others))
        for deal in deals:
            onto = set(deal.to.zones)
            if deal.recycle and (costly or deal.count != 1 or self.game.places & onto):
                dealt.update(onto)
        out = Counter(self._table.full_set) - Counter(away)
        ready = self._ready(position, out)
        for move in moves:
            if move.source not in dealt and move.piece in ready:
                needing = self.dependants(move.piece, out)
                spared = all(
                    each in ready and self.tidy for each in needing - {move.piece} & {*out}
                )
                if spared and not self._changes_a_gap(position, move, needing):
                    return move
        return None

    def takes_any(self, zones: set[int]) -> bool:
        """Whether it is all one to the pieces dealt there which others were put away."""
        limited = any(self._table.zones[zone].holds is not None for zone in zones)
        # In a loose run, a piece would carry along what is dealt onto it.
        return not limited and (zones.isdisjoint(self.game.places) or self.tidy)

    def _deals(self, position: Position) -> list[fx.DealOut] | None:
        """What the other moves deal; None if one that can still be made does anything else."""
        deals = []
        for kind in self.game.others:
            if any(
                not each.holds(position.counters[each.counter])
                for each in limits(self.game.book, kind)
            ):
                continue
            if (dealing := self.game.deals(kind)) is None:
                return None
            stocks = {zone for deal in dealing for zone in deal.source.zones}
            onto = {zone for deal in dealing for zone in deal.to.zones} - stocks
            if any(position.piles[zone] for zone in stocks) and not self.takes_any(onto):
                return None
            deals += dealing
        return deals

    def _ready(self, position: Position, out: Counter[int]) -> set[int]:
        """The pieces whose every copy has a foundation waiting that no other piece could want."""
        judge, table = self._judge, self._table
        context, waiting = judge.context.of(position), Counter[frozenset[int]]()
        for zone in self.game.foundations:
            pile = position.piles[zone]
            top, source = pile[-1] if pile else NOTHING, self.game.homing.sources[0]
            fitting = (piece for piece in out if not table.misfit(zone, pile, (piece,)))
            verdicts = (
                (p, judge.verdict(position, context, source, zone, (p,), top)) for p in fitting
            )
            waiting[frozenset(piece for piece, verdict in verdicts if verdict is False)] += 1
        return {
            piece
            for pieces, zones in waiting.items()
            if sum(out[piece] for piece in pieces) <= zones
            for piece in pieces
        }

    @cached_property
    def _fills(self) -> list[tuple[Flow, set[int]]]:
        """Each with the zones from which a piece can come to fill its gaps."""
        book = self.game.book
        flows = [flow for kind in book.all_kinds for flow in book.footprints[kind].flows]
        return [(f, upstream(f.sources, flows)) for f in flows if isinstance(f.effect, fx.Fill)]

    def _changes_a_gap(self, position: Position, move: Move, needing: set[int]) -> bool:
        piles, pairs = position.piles, self._pairs
        for (sources, gaps, *_), feeding in self._fills:
            if not any(piles[zone] for zone in feeding):
                continue
            if move.source in sources or (move.source in gaps and len(piles[move.source]) == 1):
                return True
            kinds = (kind for kind in self.game.builds if set(kind.targets) & set(gaps))
            fits = (needing & pairs.landing(kind, NOTHING, pairs.all) for kind in kinds)
            choosy = any(self._table.zones[gap].takes for gap in gaps)
            if (choosy or feeding != set(sources) or len(sources) > 1) and any(fits):
                return True
        return False

    def _landing(self, under: int) -> frozenset[int]:
        """All that might ever land on a piece, away from the foundations."""
        pairs, zones = self._pairs, self._table.zones
        piling = (k for k in self.game.builds if any(zones[z].holds != 1 for z in k.targets))
        return frozenset[int]().union(*(pairs.landing(kind, under, pairs.all) for kind in piling))

    def _beneath(self, piece: int) -> frozenset[int]:
        """All that a piece might lie on, on a foundation."""
        pairs, homing = self._pairs, self.game.homing
        sets = {pieces for pieces in map(pairs.taken, self.game.foundations) if piece in pieces}
        return frozenset(
            under for each in sets for under in each if piece in pairs.landing(homing, under, each)
        )
