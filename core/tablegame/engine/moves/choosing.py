"""Moves with named choices. They are typed as the move's name, and then what is chosen."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from operator import mul

from tablegame.engine.moves.movers import Grip, Mover, Pulse
from tablegame.form.asking import face_up
from tablegame.form.choices import NamedChoice, needs
from tablegame.form.where import Handle, Scope
from tablegame.table.messages import say
from tablegame.table.position import DOWN, NOTHING, TURNED, Chosen, Move, Position, unflagged

Choosing = tuple[tuple[Chosen, ...], ...]
"""What is chosen for each named choice, or for the first few."""
BETWEEN_SETS = "/"
"""Ends a set where it would otherwise be unclear which of two a piece belongs to."""


class ChoosingMover(Mover):
    def offered(self, position: Position, pulse: Pulse) -> Iterator[Move]:
        for chosen, way in self.ways(position):
            pulse(0)
            if not self._refusal(position, chosen):
                yield self._move(position, chosen, way)

    def vetted(self, position: Position, move: Move) -> Move | str:
        return self.tried_out(position, move)

    def ways(self, position: Position) -> Iterator[tuple[Choosing, int]]:
        """Each way to make all the choices, with its number, before any rule is asked."""
        units = accumulate((choice.way_count for choice in self.kind.choices), mul, initial=1)
        return self._ways(position, (), 0, list(units))

    def attempt(self, position: Position, chosen: Choosing, way: int) -> Move | str:
        """The move for one of `ways`, or why it is refused."""
        reason = self._refusal(position, chosen)
        return reason or self.tried_out(position, self._move(position, chosen, way))

    def numbered(self, position: Position, way: int) -> Move | str:
        """The move for a way's number, or why it is refused."""
        chosen: Choosing = ()
        rest = way
        for choice in self.kind.choices:
            rest, digit = divmod(rest, choice.way_count)
            among, places = self.among(position, chosen), choice.ways[digit]
            if needs(places) > len(among) or not self._is_a_way(choice, among, places):
                return "There is no such way to choose."
            chosen += (tuple([among[place] for place in places]),)
        return self.attempt(position, chosen, way)

    def among(self, position: Position, earlier: Choosing) -> list[Chosen]:
        """What there is for the next choice."""
        choice, table = self.kind.choices[len(earlier)], self.table
        if choice.sort == "value":
            return [Chosen(NOTHING, number) for number in range(choice.size)]
        scope = self._scope(position, earlier)
        if choice.where:
            zones = choice.where.of(scope)
            return [Chosen(zone) for zone in zones if not table.covered(zone, position)]
        assert choice.selection
        taken = {each for some in earlier for each in some}
        return [
            piece
            for each in choice.selection.of(table, position, scope)
            if not (each.code & DOWN or table.covered(each.zone, position))
            if (piece := Chosen(each.zone, each.at, each.code)) not in taken
        ]

    def explain(self, position: Position, source: Grip, target: Grip) -> Move | str:
        return say("Type {typed}, and then what you choose.", typed=f"`{self.kind.name}`")

    def scope(self, position: Position, move: Move) -> Scope:
        return self._scope(position, move.chosen)

    def _effects_checked(self) -> int:
        return 0

    def _refusal(self, position: Position, chosen: Choosing) -> str:
        return self.checker.refusal(self.kind.conditions, position, self._scope(position, chosen))

    def _ways(
        self, position: Position, earlier: Choosing, way: int, units: list[int]
    ) -> Iterator[tuple[Choosing, int]]:
        if len(earlier) == len(self.kind.choices):
            yield earlier, way
            return
        choice, among = self.kind.choices[len(earlier)], self.among(position, earlier)
        for digit, places in enumerate(choice.ways):
            if needs(places) > len(among):
                break
            if self._is_a_way(choice, among, places):
                chosen = (*earlier, tuple([among[place] for place in places]))
                yield from self._ways(position, chosen, way + digit * units[len(earlier)], units)

    def _is_a_way(self, choice: NamedChoice, among: list[Chosen], places: Sequence[int]) -> bool:
        """Of like pieces in an unordered zone, the first is always chosen first."""
        if choice.whole and len(places) != len(among):
            return False
        for n, place in enumerate(places if choice.selection else ()):
            zone, _, code = among[place]
            twin = place and among[place - 1][::2] == (zone, code)
            if twin and not self.table.zones[zone].ordered and place - 1 not in places[:n]:
                return False
        return True

    def _scope(self, position: Position, chosen: Choosing) -> Scope:
        zones, runs = [NOTHING, NOTHING], [tuple[int, ...](), tuple[int, ...]()]
        for end, number in enumerate(self.kind.ends):
            if some := chosen[number] if number < len(chosen) else ():
                zones[end], runs[end] = some[0].zone, tuple([each.code for each in some])
                if self.kind.choices[number].sort == "zone":
                    top = position.piles[zones[end]][-1:]
                    runs[end] = () if top and top[0] & DOWN else top
        handles = tuple([tuple([Handle(*each) for each in some]) for some in chosen])
        other = face_up(runs[1][0]) if runs[1] else NOTHING
        return Scope(zones[0], zones[1], runs[0], other, chosen=handles)

    def _move(self, position: Position, chosen: Choosing, way: int) -> Move:
        choices, words = self.kind.choices, [self.kind.name]
        loose = [n for n, choice in enumerate(choices) if choice.least != choice.most]
        for number, (choice, some) in enumerate(zip(choices, chosen, strict=True)):
            words += [self.word(position, choice, each) for each in some]
            words += [BETWEEN_SETS] * (number in loose[:-1])
        move = self._spell(" ".join(words), NOTHING, NOTHING)
        move.text.chosen = {
            choice.name: tuple([self.table.pieces[each.code] for each in some])
            if choice.selection
            else self.word(position, choice, some[0])
            for choice, some in zip(choices, chosen, strict=True)
        }
        return move._replace(chosen=chosen, way=way)

    def word(self, position: Position, choice: NamedChoice, chosen: Chosen) -> str:
        zone, at, code = chosen
        if choice.sort == "value":
            return choice.labels[at]
        pile, ordered = position.piles[zone], self.table.zones[zone].ordered
        if choice.sort == "zone" or (ordered and at == len(pile) - 1):
            return self.names[zone]
        nth = nth_from_top(position, chosen) if ordered else 1
        turned = "@180" * bool(code & TURNED and not ordered)
        return f"{self.names[zone]}:{self.table.pieces[code].id}{turned}" + f"#{nth}" * (nth > 1)


def nth_from_top(position: Position, piece: Chosen) -> int:
    """Among the like pieces that show in its pile."""
    above = position.piles[piece.zone][piece.at :]
    return sum(not code & DOWN and unflagged(code) == unflagged(piece.code) for code in above)
