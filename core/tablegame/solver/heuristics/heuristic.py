"""Estimates how far a position is from the goal, from nothing but the ruleset's shape."""

from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import pairwise, product
from typing import NamedTuple

from tablegame.cache import Cache
from tablegame.engine.conditions import Checker
from tablegame.errors import PluginError
from tablegame.form.asking import NO_SCOPE, NOWHERE, ask
from tablegame.form.conditions import Condition, Every, Goal, Rule, within
from tablegame.form.effects import Fill
from tablegame.form.moves import MoveKind
from tablegame.hooks.inputs import PAIR_INPUTS, Role
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.heuristics.prospects import prospect
from tablegame.solver.heuristics.stakes import stakes
from tablegame.solver.native.structs.tasks import MOST_POINTS
from tablegame.table.position import DOWN, Pile, Position, code_of, index_of

_MOST_PAIRED = 128
"""With more different pieces than this, asking about every pair takes too long."""
_MOST_PLACED = 128 * 255
"""The same, for every piece in every zone."""
_MOST_ASKED = 150_000
"""For all the goals and moves together. Those that come after that add nothing to the estimate."""
_STRANDED = 200
"""The cost of a piece that lies for good where a goal forbids it."""


class Weights(NamedTuple):
    """What each fault in a position costs. The defaults are the greedy player's."""

    astray: int = 12
    """A piece that the goal wants elsewhere."""
    hidden: int = 4
    """A face-down piece in a pile that is played from."""
    blocking: int = 1
    """A piece above one that has to go home before it."""
    loose: int = 2
    """A piece on one that it could not have been played onto."""
    parked: int = 8
    """A piece in a zone that holds only one."""
    filled: int = 2
    """A pile that is played from, and is not empty."""
    undrawn: int = 18
    """An astray piece in a zone that is drawn from."""
    wasted: int = 18
    """The same in one that is drawn to."""
    stocked: int = 0
    """A piece in a zone from which empty ones are filled."""
    reserved: int = 0
    """A piece in a zone that holds only one, and is never filled again."""
    unlinked: int = 2
    """A piece on one that it can't move with, where that is a stricter rule."""
    perched: int = 2
    """A piece on a face-down one."""
    rising: int = 0
    """A loose piece right on one that has to go home before it."""
    footing: int = 0
    """In quarters: each place by which the piece at the foot of a pile is not the last home."""
    overstaying: int = 0
    """In quarters: each piece that has to go home before a parked one."""
    tall: int = 0
    """In eighths: the square of a pile's height."""
    uneven: int = 0
    """The same for a home."""
    clash: int = 1
    """Two pieces that the goal does not want together."""
    remote: int = 1
    """On a board of jumps, each step between a piece and the middle."""
    point: int = 1
    """Each point by which a score in points is worse."""
    prospect: int = 1
    """In halves: each point by which an astray piece is likely to make it worse."""
    stake: int = 1
    """Each step of a counter toward a loss, or away from a goal."""


SEARCHING = Weights(
    astray=11,
    hidden=8,
    blocking=3,
    loose=4,
    unlinked=4,
    perched=4,
    parked=12,
    filled=6,
    undrawn=10,
    wasted=10,
    prospect=2,
)


class Heuristic:
    """Pieces are numbered by index here, not by code."""

    def __init__(self, book: Rulebook) -> None:
        self._table = table = book.table
        self._asked = 0
        self._pieces = range(index_of(len(table.pieces)))
        zones = range(len(table.zones))
        self.astray: list[frozenset[int]] = [frozenset() for _ in zones]
        self._all = frozenset(self._pieces)
        self._lenient: set[int] = set()
        """Zones in which a goal that counts may allow some pieces that it would rather not have."""
        self.wanted_filled: set[int] = set()
        self.piece_count = len(table.full_set)
        self.wanted_heights: dict[int, list[int]] = {}
        self._checker = Checker(table)
        self.wishes = tuple(filter(_is_wish, (*book.finish, *book.win)))
        self.stakes = tuple(stakes(book))
        self.clashes: list[tuple[Goal, set[tuple[int, int]]]] = []
        for goal in (*book.finish, *book.win):
            if isinstance(goal, Goal) and self._asked < _MOST_ASKED:
                self._study(goal)
        shifts = [
            kind for kind in book.moves if kind.choice == "onto" and kind.lands and not kind.over
        ]
        draws = [kind for kind in book.moves if kind.draw]
        self.homes = {z for kind in shifts for z in kind.targets if not self.astray[z]}
        self.drawn = {z for kind in draws for z in (*kind.sources, *kind.targets)}
        self.drawn -= {z for kind in shifts for z in kind.targets}
        self.wastes = self.drawn & {z for kind in draws for z in kind.targets}
        played = {z for kind in shifts for z in kind.sources} - self.homes - self.drawn
        self.cells = {z for z in played if table.zones[z].holds == 1}
        self.stacks = {z for z in played - self.cells if table.zones[z].ordered}
        flows = [flow for footprint in book.footprints.values() for flow in footprint.flows]
        self.reserves = self.cells - {zone for flow in flows for zone in flow.targets}
        left = {zone for flow in flows for zone in flow.sources}
        self.pits = {zone for flow in flows for zone in flow.targets} - left - self._lenient
        """Zones that pieces can come to and never leave, and where one astray loses the game."""
        self.supplies = {z for flow in flows if isinstance(flow.effect, Fill) for z in flow.sources}
        self.builds = self._landings(shifts, self.stacks)
        self.links = self._links(shifts)
        """Those of `builds` that can then move together, if not all can."""
        self.sign = book.score.in_points * (-1 if book.score.higher else 1)
        self._prospects = [
            prospect(book, table.pieces[code_of(n)]) if self.sign else 0 for n in self._pieces
        ]
        self.homings = self._landings(shifts, self.homes)
        self.order = self._order(self.homings)
        """How many pieces must go home before each."""
        self._last = max(self.order, default=0)
        self.remoteness = self._remoteness(book)

    def piece_cost(self, zone: int, code: int, weights: Weights, *, blind: bool) -> int:
        down = code & DOWN
        astray = bool(self.astray[zone]) if down and blind else index_of(code) in self.astray[zone]
        to_come = astray * (0 if down and blind else self._prospects[index_of(code)])
        away = weights.undrawn if zone in self.drawn else weights.astray
        parked = weights.parked + weights.overstaying * self.order[index_of(code)] // 4
        return (
            weights.prospect * self.sign * to_come // 2
            + astray * (weights.wasted if zone in self.wastes else away)
            + (weights.hidden if down and zone in self.stacks else 0)
            + (weights.reserved if zone in self.reserves else parked * (zone in self.cells))
            + _STRANDED * (astray and zone in self.pits and not (down and blind))
            + weights.stocked * (zone in self.supplies)
            + weights.remote * self.remoteness.get(zone, 0)
        )

    def height_cost(self, zone: int, height: int, weights: Weights) -> int:
        wanted = self.wanted_heights.get(zone)
        lacking = min(abs(height - each) for each in wanted) if wanted else 0
        lacking += not height and zone in self.wanted_filled
        squared = weights.tall * (zone in self.stacks) + weights.uneven * (zone in self.homes)
        filled = weights.filled * (height > 0 and zone in self.stacks)
        return weights.astray * lacking + filled + squared * height * height // 8

    def pile_cost(self, zone: int, pile: Pile, weights: Weights, *, blind: bool) -> int:
        cost = self.height_cost(zone, len(pile), weights)
        cost += sum([self.piece_cost(zone, code, weights, blind=blind) for code in pile])
        if zone not in self.stacks:
            return cost
        soonest = len(self.order)
        for code in pile:
            if not (blind and code & DOWN):
                cost += weights.blocking * (self.order[index_of(code)] > soonest)
                soonest = min(soonest, self.order[index_of(code)])
        for under, over in zip((None, *pile), pile, strict=False):
            if not over & DOWN:
                cost += self.contact_cost(over, under, weights)
        return cost

    def contact_cost(self, over: int, under: int | None, weights: Weights) -> int:
        """For a face-up piece on another, or at the foot of a pile. These two are codes."""
        if under is None:
            return weights.footing * (self._last - self.order[index_of(over)]) // 4
        if under & DOWN:
            return weights.perched
        pair = index_of(over), index_of(under)
        cost = weights.unlinked * (self.links is not None and pair not in self.links)
        if pair in self.builds:
            return cost
        return cost + weights.loose + weights.rising * (self.order[pair[0]] > self.order[pair[1]])

    def clash_count(self, piles: tuple[Pile, ...]) -> int:
        """Among the face-up pieces."""
        count = 0
        for goal, clashing in self.clashes:
            for group in goal.groups:
                lying = [code for zone in group for code in piles[zone]]
                if goal.along:
                    pairs = (pair for pair in pairwise(lying) if not (pair[0] | pair[1]) & DOWN)
                    count += sum(
                        [(index_of(over), index_of(under)) in clashing for under, over in pairs]
                    )
                else:
                    alike = Counter([index_of(code) for code in lying if not code & DOWN])
                    met = clashing.intersection(product(alike, alike))
                    count += sum([alike[a] * (alike[b] - (a == b)) for a, b in met])
        return count

    def unmet_count(self, position: Position) -> int:
        """How many wishes fail. One about every place of some zones counts for each place."""
        count, checker = 0, self._checker
        for wish in self.wishes:
            # A game may never get to ask this, and an estimate can afford to be wrong.
            with suppress(PluginError):
                if isinstance(wish, Every):
                    scopes = (checker.at(zone, position, NO_SCOPE) for zone in wish.where.zones)
                    count += sum(
                        bool(checker.refusal(wish.conditions, position, s)) for s in scopes
                    )
                else:
                    count += not checker.met(wish, position)
        return count

    def _allows(self, rule: Rule, given: Mapping[str, object]) -> bool:
        self._asked += 1
        try:
            return ask(rule, self._table, NOWHERE, given) is None
        except PluginError:
            # These pieces may never meet in a game, and an estimate can afford to be wrong.
            return False

    def _study(self, goal: Goal) -> None:
        rule = goal.rule
        reads = set(rule.part.reads)
        zones = [zone for group in goal.groups for zone in group]
        if not reads and len(rule.watches) == 1:
            self._study_count(rule)
        elif rule.watches:
            return
        elif reads == PAIR_INPUTS and len(self._pieces) <= _MOST_PAIRED:
            pairs = set(product(self._pieces, self._pieces))
            self.clashes.append((goal, pairs - self._passing([rule], pairs)))
        elif reads == {"count"} and all(len(group) == 1 for group in goal.groups):
            heights = [n for n in range(self.piece_count + 1) if self._allows(rule, {"count": n})]
            self.wanted_heights |= dict.fromkeys(zones, heights)
        elif reads - {"zone"} == {"piece"}:
            self._study_places(rule, zones)

    def _study_places(self, rule: Rule, zones: list[int]) -> None:
        """Where there are too many cases to ask about, the first piece stands for all."""
        table, few = self._table, len(zones) * len(self._pieces) <= _MOST_PLACED
        for zone in zones:
            refused = frozenset(
                piece
                for piece in (self._pieces if few else self._pieces[:1])
                if not self._allows(
                    rule, {"zone": table.zones[zone], "piece": table.pieces[code_of(piece)]}
                )
            )
            if refused:
                self.astray[zone] = self.astray[zone] | refused if few else self._all

    def _study_count(self, rule: Rule) -> None:
        """A goal that counts wants its zones fuller or emptier."""
        ((name, watch),) = rule.watches.items()
        if watch.role not in (Role.COUNT, Role.EMPTY):
            return
        most = len(self._table.full_set if watch.role is Role.COUNT else watch.zones)
        counts = [
            count for count in range(most + 1) if self._allows(rule.seeing({name: count}), {})
        ]
        few = bool(counts) and counts[0] < most - counts[-1]
        if watch.role is Role.EMPTY and few:
            self.wanted_filled.update(watch.zones)
        elif counts:
            emptier = few or watch.role is Role.EMPTY
            for zone in range(len(self.astray)):
                if (zone in watch.zones) == emptier:
                    self.astray[zone] = self._all
                    self._lenient.update([zone] * (counts != [0]))

    def _passing(self, rules: list[Rule], pairs: Iterable[tuple[int, int]]) -> set[tuple[int, int]]:
        pieces = [self._table.pieces[code_of(index)] for index in self._pieces]
        for rule in rules:
            if self._asked >= _MOST_ASKED:
                return set()
            pairs = [
                (a, b)
                for a, b in pairs
                if self._allows(rule, {"piece": pieces[a], "other": pieces[b]})
            ]
        return set(pairs)

    def _landings(self, shifts: list[MoveKind], zones: set[int]) -> set[tuple[int, int]]:
        """Each piece and what it may land on in some zones, by the rules that read only those."""
        found: set[tuple[int, int]] = set()
        pieces = self._table.pieces
        for kind in shifts if len(self._pieces) <= _MOST_PAIRED else ():
            rules = [rule for rule in kind.rules if rule.reads_only_pair]
            for takes in {self._table.zones[zone].takes for zone in zones & set(kind.targets)}:
                taken = [n for n in self._pieces if takes is None or pieces[code_of(n)] in takes]
                found |= self._passing(rules, product(taken, taken))
        return found

    def _links(self, shifts: list[MoveKind]) -> set[tuple[int, int]] | None:
        carrying = [kind for kind in shifts if kind.runs and self.stacks & set(kind.targets)]
        links: set[tuple[int, int]] = set()
        for kind in carrying:
            links |= self._passing([r for r in kind.run_rules if r.reads_only_pair], self.builds)
        return links if carrying and links != self.builds else None

    def _order(self, landings: set[tuple[int, int]]) -> list[int]:
        order = dict.fromkeys(set(self._pieces) - {piece for piece, _ in landings}, 0)
        while later := {p: order[on] + 1 for p, on in landings if on in order and p not in order}:
            order |= later
        return [order.get(piece, 0) for piece in self._pieces]

    def _remoteness(self, book: Rulebook) -> dict[int, int]:
        """Pieces left at the rim of a board have nothing to jump, so they should go first."""
        board = {zone for kind in book.moves if _captures(kind) for zone in kind.sources}
        at = {n: complex(z.column or 0, z.row or 0) for n, z in enumerate(self._table.zones)}
        aim = self.wanted_filled & board or board
        middle = sum(at[zone] for zone in aim) / max(1, len(aim))
        return {zone: min(50, round(abs(at[zone] - middle) ** 2)) for zone in board}


def _is_wish(condition: Condition) -> bool:
    """Whether it is a compound goal that sees no face-down piece."""
    goals = [each for each in within([condition]) if isinstance(each, Goal)]
    reads = {name for goal in goals if not goal.face_up for name in goal.rule.part.reads}
    return not isinstance(condition, Goal) and reads.isdisjoint({"piece", "other", "pieces"})


def _captures(kind: MoveKind) -> bool:
    return kind.over is not None and len(kind.effects) > 1


class Estimate:
    """A position's cost. A blind estimate does not depend on which pieces are face down."""

    def __init__(self, heuristic: Heuristic, weights: Weights, *, blind: bool) -> None:
        self._heuristic, self._weights, self._blind = heuristic, weights, blind
        self._piles: Cache[int] = Cache()

    def __call__(self, position: Position) -> int:
        cost = self._weights.clash * self._heuristic.clash_count(position.piles)
        cost += self._weights.astray * self._heuristic.unmet_count(position)
        points = max(-MOST_POINTS, min(position.score, MOST_POINTS))
        cost += self._weights.point * self._heuristic.sign * points
        for stake in self._heuristic.stakes:
            cost += self._weights.stake * stake.cost(position.counters[stake.counter])
        for key in enumerate(position.piles):
            known = self._piles.get(key)
            if known is None:
                known = self._heuristic.pile_cost(*key, self._weights, blind=self._blind)
                self._piles.keep(key, known)
            cost += known
        return cost
