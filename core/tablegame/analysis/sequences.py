"""The order in which pieces are put away, where each foundation takes just one sequence."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from tablegame.analysis.answers import Pairs
from tablegame.analysis.obstacles import need
from tablegame.form import effects as fx
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import NOTHING, Position


class Sequences:
    """Raises ObstacleError unless the sequences of some zones hold all the pieces between them."""

    def __init__(self, book: Rulebook, pairs: Pairs, zones: Iterable[int]) -> None:
        self._book, self._pairs = book, pairs
        self._open: set[int] = set()
        """Those that could start with a later piece, if they were ever empty."""
        self.of = {zone: self._sequence(zone) for zone in sorted(zones)}
        """By zone: its pieces, in the only order in which it takes them."""
        held = Counter(piece for sequence in self.of.values() for piece in sequence)
        apart = all(a == b or not {*a} & {*b} for a, b in combinations(self.of.values(), 2))
        whole = apart and held == Counter(book.table.full_set)
        need(whole, "the foundations' sequences don't make up the pieces exactly", "zones")

    def hold_in(self, position: Position) -> bool:
        """Whether each zone has the start of its sequence. Play keeps that so."""
        piles = position.piles
        begun = all(piles[zone] == each[: len(piles[zone])] for zone, each in self.of.items())
        return begun and all(piles[zone] for zone in self._open)

    def from_the_deal(self) -> bool:
        """Whether they hold after any deal, since it leaves those zones empty."""
        dealt = {zone for step in self._book.setup for zone in step.zones}
        return not self._open and dealt.isdisjoint(self.of)

    def _sequence(self, zone: int) -> tuple[int, ...]:
        place, pieces = self._book.table.zones[zone], self._pairs.taken(zone)
        kinds = [kind for kind, each in self._book.footprints.items() if zone in each.writes]
        plain = place.ordered and not place.face_down and len(pieces) <= (place.holds or 128)
        need(plain, f"{place} is not a face-up pile with room for all that it takes", place)
        for kind in kinds:
            need(self._shifts_one(kind, zone), f"{kind} can rearrange {place}", kind)
        adding = [kind for kind in kinds if zone in kind.targets]

        def after(under: int) -> set[int]:
            return set[int]().union(*(self._pairs.landing(kind, under, pieces) for kind in adding))

        nexts = {under: after(under) for under in pieces}
        sequence = list(pieces.difference(*nexts.values()))
        linear = len(sequence) == 1 and all(len(each) <= 1 for each in nexts.values())
        while linear and nexts[sequence[-1]] and len(sequence) <= len(pieces):
            sequence += nexts[sequence[-1]]
        why = f"{place} does not take one fixed sequence, as a suit's own foundation does"
        need(linear and len(sequence) == len(pieces), why, place)
        if after(NOTHING) != {sequence[0]}:
            self._open.add(zone)
            emptied = any(zone in kind.sources for kind in kinds)
            need(not emptied, f"{place} can be emptied, and then start with any piece", place)
        return tuple(sequence)

    def _shifts_one(self, kind: MoveKind, zone: int) -> bool:
        """Whether it only lays a piece on top of the zone, or takes pieces off the top."""
        moving = [
            each for each in fx.nested(kind.effects) if not isinstance(each, fx.Count | fx.If)
        ]
        if kind.choice != "onto" or not kind.lands or len(moving) > 1:
            return False
        odd = kind.runs or kind.over or kind.may_turn or kind.puts["piece"].at != "top"
        return zone not in kind.targets or not odd
