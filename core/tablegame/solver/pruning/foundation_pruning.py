"""What a search may skip in a building game whose foundations each take one sequence.

Each dominance rests on turning any winning line into one that the search does try.

Safe moves. `analysis/safety.py` has the proof. Here it is a table: how high each foundation must be
before a piece is safe. Such a piece goes at once, and never comes back. Where a move such as
a shuffle is used up in the end, that holds from then on.

Whole runs. Call two pieces partners if they take the same ones, and let no other two take the same
piece. Exchange what lies on two partners, and each move can still be copied: land on the other
partner, or shift the run to it before this one goes home. So a position's key can leave out which
face-up piece lies on which, and a run is split only to send the uncovered piece home at once.

Settled pieces. Let pieces move singly, each onto only the next of its own sequence, and into a gap
only if it has no next. A piece is settled if it can go nowhere but home: that next one lies beneath
it, or it has none and no gap would be of use. It then has to wait for the one before it, and takes
no other. So that one goes onto it at once: what would land on it still can, and it still goes home.

The reserve. Nothing is gained by emptying a zone that holds one piece and is never filled. Copy the
winning line, but leave such a piece where it is until one from elsewhere lands on it, or on others
like it. Only then lay those out, one after another, as they lie in the line. Until then the copy's
piles lack only their top pieces, so every other move stays legal, and the piece can go home from
where it is. So it goes to a pile only if the next move lands on it.
"""

from itertools import combinations, pairwise

from tablegame.analysis.obstacles import Offer, need, offer
from tablegame.analysis.sequences import Sequences
from tablegame.solver.native.runtime.arrays import byte_row
from tablegame.solver.native.structs.layout import DOWN, NONE, ZONES, Game
from tablegame.solver.native.structs.pruning import Dominances
from tablegame.solver.native.tables.tables import Tables
from tablegame.solver.pruning.talon import Talon
from tablegame.solver.pruning.used_up import lasting
from tablegame.table.position import Position

_MOST_BITS = 63


def _closure(some: set[int], leads_to: list[set[int]]) -> set[int]:
    while more := set[int]().union(*(leads_to[each] for each in some)) - some:
        some = some | more
    return some


class FoundationPruning:
    """Raises ObstacleError unless safe moves can be tabulated. `offers` has the rest."""

    def __init__(self, tables: Tables, talon: Talon | None) -> None:
        self._talon = talon
        self.tables, self._zones = tables, tables.book.table.zones
        self._safety = safety = tables.facts.safety.get()
        game, byte_of = safety.game, tables.piece_bytes.of
        self._pieces = range(len(tables.piece_bytes.codes))
        self.foundations, self.places = game.foundations, game.places
        self.comes_back = game.comes_back
        self._lasting = [table for table in lasting(tables) if table.kind in tables.book.moves]
        self.draws = [table for table in self._lasting if table.kind in game.others]
        self.builds = [table for table in tables.moves if table.kind in game.builds]
        self._check_tables()
        (self.homing,) = (table for table in tables.moves if table.kind is game.homing)
        self._sequences = Sequences(tables.book, tables.facts.pairs, self.foundations)
        self.chains = {z: [byte_of[c] for c in each] for z, each in self._sequences.of.items()}
        self.lands = {
            (byte_of[piece], under)
            for under, code in enumerate(tables.piece_bytes.codes)
            for piece in safety.landing(code)
        }
        self._single = len(self._pieces) == len(tables.book.table.full_set)
        self._dealing = [t.kind for t in self.draws if self.places & {*t.shape.targets}]
        self.whole = offer("which piece a run lies on is forgotten", self._check_whole_runs)
        self.one_draw = draw = offer("", self._find_draw)
        self.whole_runs, self.draw = not self.whole.obstacle, draw.value
        self.encoded = self._encode()
        self.offers: list[Offer[object]] = [self.whole]
        if len({under for _, under in self.lands}) == len(self.lands):
            self.offers.append(offer("a piece goes at once onto a settled one", self._encode_hosts))
        if tables.facts.roles.reserves:
            self.offers.append(offer("a reserve is played only when needed", self._encode_reserves))

    def dominances(self, game: Game, position: Position) -> Dominances:
        """Raises ObstacleError if play could not have led to the position."""
        game.whole_runs = self.has_whole_runs(position)
        return self.encoded

    def moves_needed(self, position: Position) -> int:
        """Pieces go home one at a time, and never by themselves."""
        return sum(
            len(pile) for zone, pile in enumerate(position.piles) if zone not in self.foundations
        )

    def mark_piles(self, game: Game) -> None:
        for zone in range(game.zone_count):
            game.piles[zone].foundation = zone in self.foundations
            game.piles[zone].builds = zone in self.places

    def has_whole_runs(self, position: Position) -> bool:
        """Raises ObstacleError as `dominances` does."""
        byte_of, piles = self.tables.piece_bytes.of, position.piles
        need(self._sequences.hold_in(position), "a foundation is out of order")
        if self.draw is not None:
            waste = piles[self.tables.moves[self.draw].shape.targets[0]]
            need(not any(byte_of[code] & DOWN for code in waste), "the waste is not all face up")
        return self.whole_runs and all(
            byte_of[under] & DOWN or (byte_of[over], byte_of[under]) in self.lands
            for zone in self.places
            for under, over in pairwise(piles[zone])
        )

    def _check_tables(self) -> None:
        """What the kernels need, beyond the proof."""
        tables, book = self.tables, self.tables.book
        need(self._safety.game.book is book, "two kinds of move do the same", "moves")
        need(
            not (tables.scoring.sought or tables.scoring.read),
            "the score matters, and not only the win",
            "score",
        )
        need(not any(book.table.covers), "some places cover others", "zones")
        every = len(self._pieces) == len(set(book.table.full_set)) == len(book.table.piece_codes)
        need(every, "pieces can turn or change", "pieces")
        for zone in self._zones:
            need(zone.ordered, f"{zone} is not a pile", zone)
        for step in tables.steps:
            need(step.action == "turn_up", f"{step.kind} fills gaps", step.kind)
        for kind, shape, _, _, _, tests, run_tests, _ in self._lasting:
            plain = shape.action == ("shift" if kind.choice == "onto" else "draw")
            need(plain, f"{kind} is not a plain shift or draw", kind)
            fixed = not tests.context and tests.pairs.untroubled and run_tests.plain
            need(fixed, f"what {kind} allows depends on the deal", kind)
        for kind, draw, *_ in self.draws:
            onto = set(draw.targets)
            calm = self._safety.takes_any(onto & self.places) and not draw.recycle
            need(calm or onto.isdisjoint(self.places), f"{kind} deals onto loose runs", kind)

    def _check_whole_runs(self) -> bool:
        self._check_few_and_single()
        need(len(self.builds) == 1, "pieces are built or parked by more than one move", "moves")
        (table,), zones = self.builds, [self._zones[zone] for zone in self.places]
        kind, routes = table.kind, table.routes.items()
        runs = table.tests.plain and kind.runs == self.places
        runs = runs and table.run_tests.allowed == self.lands
        need(runs, f"{kind} does not move just the runs that were built, of any length", kind)
        free = all(zone.holds is None and zone.takes is None for zone in zones)
        free = free and all(set(ends) == self.places - {start} for start, ends in routes)
        need(free, f"{kind} can't go to every pile alike", kind)
        takes = [{piece for piece, on in self.lands if on == under} for under in self._pieces]
        partners = all(a == b or not a & b for a, b in combinations(takes, 2))
        circular = any(piece in _closure(takes[piece], takes) for piece in self._pieces)
        need(partners and not circular, f"{kind} does not build in one direction, by rank", kind)
        starters = {piece for piece, on in table.tests.allowed if on == NONE}
        apart = not any(starters & some for some in takes)
        need(apart, f"{kind} lets a piece that can be built also fill a gap", kind)
        opened = all((each[0], NONE) in self.homing.tests.allowed for each in self.chains.values())
        need(opened, "a foundation can't be started", self.homing.kind)
        return True

    def _find_draw(self) -> int:
        need(len(self.draws) == 1, "there is not just one draw", "moves")
        (table,), zones = self.draws, self._zones
        kind, (stock,), (waste, *more) = table.kind, table.shape.sources, table.shape.targets
        need(not (more or self._dealing), f"{kind} deals onto the piles", kind)
        plain = not zones[waste].face_down and zones[stock].holds is zones[waste].holds is None
        need(plain, f"{zones[waste]} or {zones[stock]} has a limit, or hides its pieces", kind)
        played = any(stock in each.shape.sources for each in (self.homing, *self.builds))
        turned = any(stock in step.shape.targets for step in self.tables.steps)
        need(not (played or turned), f"pieces are played straight from {zones[stock]}", kind)
        return self.tables.moves.index(table)

    def _check_few_and_single(self) -> None:
        need(self._single, "some pieces come twice", "pieces")
        need(len(self._pieces) <= _MOST_BITS, f"there are over {_MOST_BITS} pieces", "pieces")
        need(len(self._lasting) == len(self.tables.moves), "some move can be used up", "moves")
        for kind in self._dealing:
            need(False, f"{kind} deals onto the piles", kind)

    def _encode_hosts(self) -> None:
        need(self._single and len(self._pieces) <= _MOST_BITS, "some pieces come twice", "pieces")
        need(
            len(self.builds) == 1 and not self.draws,
            "there is a stock, or a second way to build",
            "moves",
        )
        (table,), zones = self.builds, [self._zones[zone] for zone in self.places]
        need(table.tests.plain and not table.kind.runs, f"{table.kind} moves runs", table.kind)
        free = all(zone.holds is None and zone.takes is None for zone in zones)
        free = free and all({*ends} == self.places - {at} for at, ends in table.routes.items())
        need(
            free and self.places <= {*table.routes},
            f"{table.kind} treats piles unalike",
            table.kind,
        )
        steps = {pair for chain in self.chains.values() for pair in pairwise(chain)}
        starters = {piece for piece, on in table.tests.allowed if on == NONE}
        apart = self.lands == steps and starters.isdisjoint(piece for piece, _ in steps)
        need(apart, f"{table.kind} lets a piece go to more than one place", table.kind)
        self.encoded.settles, self.encoded.starters = True, sum(1 << piece for piece in starters)
        for piece, on in steps:
            self.encoded.hosts[piece] = 1 << on

    def _encode_reserves(self) -> None:
        self._check_few_and_single()
        cells = {zone for zone in self.places if self._zones[zone].holds == 1}
        piling = [table for table in self.builds if set(table.shape.targets) - cells]
        need(len(piling) == 1, "pieces are built by more than one move", "moves")
        need(not (self.whole_runs or self.draws), "there is a stock, or runs stay whole", "moves")
        (table,), dominances = piling, self.encoded
        plain = self._safety.tidy and all(other.tests.plain for other in self.builds)
        need(plain, f"{table.kind} counts its runs, or carries loose ones", table.kind)
        for zone, ends in table.routes.items():
            lone = self._zones[zone].holds == 1 and zone not in self.places | self.foundations
            dominances.reserves[zone] = lone and set(ends) == self.places
            dominances.fetches |= bool(dominances.reserves[zone])
            dominances.deep[zone] = zone in table.kind.runs
        for piece, on in self.lands:
            dominances.hosts[piece] |= 1 << on

    def _encode(self) -> Dominances:
        foundations, moves = sorted(self.foundations), self.tables.moves
        dominances = Dominances(
            proved=True, foundation_count=len(foundations), foundations=byte_row(foundations)
        )
        where = {p: (h, at) for h, chain in self.chains.items() for at, p in enumerate(chain)}
        dominances.homing = moves.index(self.homing)
        needs, codes = bytearray(ZONES * DOWN), self.tables.piece_bytes.codes
        for piece, code in enumerate(codes):
            dominances.foundation_of[piece], dominances.place_of[piece] = where[piece]
            members = self._safety.dependants(code, codes) - {code}
            for foundation, sequence in self._sequences.of.items():
                # The piece's own copies need only be ready, even where the rest must be away.
                heights = [
                    at + (each != code and not self._safety.tidy)
                    for at, each in enumerate(sequence)
                    if each in members or each == code
                ]
                needs[ZONES * piece + foundation] = max(heights, default=0)
        dominances.needs = byte_row(needs)
        for zone in self.places:
            dominances.loose_in[zone] = True
        if talon := self._talon:
            # One by one and round and round, every piece of the talon is always within reach.
            dominances.loose_in[talon.waste] = talon.one_by_one and talon.cycles
        return dominances
