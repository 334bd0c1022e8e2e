"""Recognizes games in which pieces go home in a fixed order, and what a search may skip in them.

Each shortcut rests on turning any winning line into one that the search does try.

Safe pieces. Let S be a piece and all that could lie on it or must go home before it, and so on.
If every piece of S is at home or could go there at once, copy the winning line, but send a piece
of S home wherever the line moves it, and leave it there. Nothing outside S lands on S, so the
other moves stay legal, with shorter runs and more empty zones. So the piece may go home now, and
need never come back. Where a run may link pieces that could not land on each other, all the rest of
S must be at home already, and a piece in a waste that runs leave is never safe: any piece may be
drawn onto it, and need it as a link.

Whole runs. Call two pieces partners if they take the same ones, and let no other two take the same
piece. Exchange what lies on two partners, and each move can still be copied: land on the other
partner, or shift the run to it before this one goes home. So a position's key can leave out which
face-up piece lies on which, and a run is split only to send the uncovered piece home at once.

The talon. Draws that no other move depends on can wait until a drawn piece is played.

The reserve. Nothing is gained by emptying a zone that holds one piece and is never filled. Copy the
winning line, but leave such a piece where it is until one from elsewhere lands on it, or on others
like it. Only then lay those out, one after another, as they lie in the line. Until then the copy's
piles lack only their top pieces, so every other move stays legal, and the piece can go home from
where it is. So it goes to a pile only if the next move lands on it.

Two decks. Where homes come in sets that take the same pieces, "at home or could go there at once"
has to hold for every copy, which it does if it holds for each home of the set.

Draws onto the piles. A piece that is dealt onto one of S is not built on it, and any run that has
a piece of S has only such pieces above that one. So the argument for safe pieces stands.
"""

from collections import Counter
from itertools import combinations, pairwise

from tablegame.form.conditions import Watch
from tablegame.hooks.inputs import Role
from tablegame.solver.native.runtime.arrays import byte_row, int_row
from tablegame.solver.native.structs.layout import DOWN, NONE, ZONES, Game
from tablegame.solver.native.structs.tasks import Reach, Shortcuts
from tablegame.solver.native.tables.answers import Answers
from tablegame.solver.native.tables.tables import KindTable, Tables
from tablegame.solver.pruning.shape import need
from tablegame.table.position import Position


def _closure(some: set[int], leads_to: list[set[int]]) -> set[int]:
    while more := set[int]().union(*(leads_to[each] for each in some)) - some:
        some = some | more
    return some


class FoundationPruning:
    """Raises ObstacleError unless every condition of the proofs holds."""

    def __init__(self, tables: Tables) -> None:
        self.tables, self._zones = tables, tables.book.table.zones
        self._pieces = range(len(tables.piece_bytes.codes))
        need(tables.unconditional and not tables.scoring.sought)
        self._copies = Counter(tables.piece_bytes.of[code] for code in tables.book.table.full_set)
        need(len(self._pieces) == len(self._copies))
        need(all(zone.ordered for zone in self._zones))
        need(all(step.action == "turn_up" for step in tables.steps))
        self.homes = self._find_homes()
        self.draws = [table for table in tables.moves if table.action == "draw"]
        shifts = [table for table in tables.moves if table.action != "draw"]
        homing = [table for table in shifts if self.homes & set(table.shape.targets)]
        self.builds = [table for table in shifts if not self.homes & set(table.shape.targets)]
        need(len(homing) == 1 and all(table.action == "shift" for table in shifts))
        self.homing = homing[0]
        self.places = {zone for table in self.builds for zone in table.shape.targets}
        self.lands = {pair for table in self.builds for pair in self._landings(table)}
        self._deals_on_piles = any(self.places & {*table.shape.targets} for table in self.draws)
        self._check_moves()
        self.chains = {home: self._chain(home) for home in sorted(self.homes)}
        need(Counter(p for chain in self.chains.values() for p in chain) == self._copies)
        need(all(a == b or not {*a} & {*b} for a, b in combinations(self.chains.values(), 2)))
        self.comes_back = any(self.homes & set(table.shape.sources) for table in self.builds)
        self._open_homes = {
            home
            for home, chain in self.chains.items()
            if any((piece, NONE) in self.homing.tests.allowed for piece in chain[1:])
        }
        self._simple = max(self._copies.values()) == 1 and not self._deals_on_piles
        self.whole_runs = self._simple and self._runs_stay_whole()
        self.draw = self._find_draw()
        unlimited = self.draw is not None and tables.moves[self.draw].shape.redeals is None
        self.talon = self.draw if unlimited else None
        self.encoded = self._encode()

    def shortcuts(self, game: Game, position: Position) -> Shortcuts:
        """Raises ObstacleError if play could not have led to the position."""
        game.whole_runs = self.has_whole_runs(position)
        game.talon = -1 if self.talon is None else self.talon
        return self.encoded

    def homings_needed(self, position: Position) -> int:
        """Pieces go home one at a time, and never by themselves."""
        return sum(len(pile) for zone, pile in enumerate(position.piles) if zone not in self.homes)

    def mark_piles(self, game: Game) -> None:
        for zone in range(game.zone_count):
            game.piles[zone].home = zone in self.homes
            game.piles[zone].builds = zone in self.places

    def has_whole_runs(self, position: Position) -> bool:
        """Raises ObstacleError as `shortcuts` does."""
        byte_of, piles = self.tables.piece_bytes.of, position.piles
        for home, chain in self.chains.items():
            need([byte_of[code] for code in piles[home]] == chain[: len(piles[home])])
            if home in self._open_homes:
                need(piles[home] and not self.comes_back)
        if self.draw is not None:
            waste = piles[self.tables.moves[self.draw].shape.targets[0]]
            need(not any(byte_of[code] & DOWN for code in waste))
        return self.whole_runs and all(
            byte_of[under] & DOWN or (byte_of[over], byte_of[under]) in self.lands
            for zone in self.places
            for under, over in pairwise(piles[zone])
        )

    def _find_homes(self) -> set[int]:
        """The goal must be just this: every piece lies in one of these zones."""
        need(len(self.tables.win) == 1 and self.tables.win[0].reads == {"piece", "zone"})
        answers = self.tables.win[0].answers
        need(answers.untroubled and len(answers.domains["zone"]) == len(self._zones))
        welcome = {zone: answers.slice("zone", zone) for zone in range(len(self._zones))}
        need(all(len(some) in (0, 2 * len(self._pieces)) for some in welcome.values()))
        return {zone for zone, some in welcome.items() if some}

    def _check_moves(self) -> None:
        homing, homes = self.homing, self.homes
        need(homing.tests.plain and homing.reads_other and not homing.kind.runs)
        need(set(homing.shape.targets) == homes and not homes & set(homing.shape.sources))
        playing = self.places.union(*(table.shape.sources for table in self.builds)) - homes
        need(all(set(homing.routes.get(z, ())) == homes for z in playing | set(homing.routes)))
        need(not any(self._zones[zone].face_down for zone in self.places | homes))
        need(all(self._zones[home].holds is None for home in homes))
        for table in self.builds:
            need(not table.tests.context and table.tests.pairs.untroubled and table.run_tests.plain)
            need(
                not table.kind.runs & homes and all(map(self._easier_with_room, table.tests.checks))
            )
        for table in self.draws:
            sources, targets = set(table.shape.sources), set(table.shape.targets)
            need(not table.kind.rules and not sources & self.places)
            need(not (sources | targets) & homes)
            if targets & self.places:
                need(not table.shape.recycle and all(self._zones[z].holds is None for z in targets))
                need(all(other.run_tests.allowed <= self.lands for other in self.builds))

    def _easier_with_room(self, check: Answers) -> bool:
        """Whether what a rule allows stays allowed for a shorter run, or with more zones empty."""
        for at, (name, values) in enumerate(check.domains.items()):
            room = isinstance(name, Watch) and name.role is Role.EMPTY
            if name in ("piece", "other"):
                continue
            if name != "count" and not (room and set(name[1]) <= self.places):
                return False
            for cell in check.cells:
                easier = cell[at] + 1 if room else max(1, cell[at] - 1)
                if easier in values and (*cell[:at], easier, *cell[at + 1 :]) not in check.cells:
                    return False
        return check.untroubled

    def _chain(self, home: int) -> list[int]:
        """The pieces of a home, in the only order in which it takes them."""
        pieces = self.tables.piece_bytes.within([home])
        links = {(p, on) for p, on in self.homing.tests.allowed if p in pieces and on in pieces}
        after = {on: piece for piece, on in links}
        chain = [piece for piece in pieces if piece not in after.values()]
        need(len(chain) == 1 and len(links) == len(pieces) - 1)
        while chain[-1] in after and len(chain) < len(pieces):
            chain.append(after[chain[-1]])
        need(sorted(chain) == pieces)
        return chain

    def _landings(self, table: KindTable) -> set[tuple[int, int]]:
        if all(self._zones[zone].holds == 1 for zone in table.shape.targets):
            return set()
        if not table.reads_other:
            return {(piece, on) for piece, _ in table.tests.allowed for on in self._pieces}
        return {(piece, on) for piece, on in table.tests.allowed if on != NONE}

    def _runs_stay_whole(self) -> bool:
        if len(self.builds) != 1:
            return False
        (table,), zones = self.builds, self._zones
        takes = [{piece for piece, on in self.lands if on == under} for under in self._pieces]
        starters = {piece for piece, on in table.tests.allowed if on == NONE}
        return (
            table.tests.plain
            and table.kind.runs == self.places
            and table.run_tests.allowed == self.lands
            and all(set(ends) == self.places - {start} for start, ends in table.routes.items())
            and all(zones[z].holds is None and zones[z].takes is None for z in self.places)
            and all(a == b or not a & b for a, b in combinations(takes, 2))
            and not any(starters & some for some in takes)
            and all((chain[0], NONE) in self.homing.tests.allowed for chain in self.chains.values())
            and not any(piece in _closure(takes[piece], takes) for piece in self._pieces)
        )

    def _find_draw(self) -> int | None:
        if len(self.draws) != 1 or len(self.draws[0].shape.targets) != 1:
            return None
        kind, tables = self.draws[0].kind, self.tables
        stock, waste = kind.sources[0], kind.targets[0]
        usable = (
            not self._deals_on_piles
            and not self._zones[waste].face_down
            and self._zones[stock].holds is self._zones[waste].holds is None
            and not any(stock in table.shape.sources for table in (self.homing, *self.builds))
            and not any(stock in step.shape.targets for step in tables.steps)
        )
        return tables.book.moves.index(kind) if usable else None

    def _encode_reach(self, reach: Reach) -> None:
        starters = {piece for t in self.builds for piece, on in t.tests.allowed if on == NONE}
        cells = any(self._zones[zone].holds == 1 for zone in self.places)
        carried_in = any(table.kind.runs - self.places for table in self.builds)
        # With a cell to use over and over, the kinder game is never lost.
        if len(self._pieces) > 63 or cells or carried_in or not self._simple:
            return
        reach.everything = (1 << len(self._pieces)) - 1
        for piece, on in self.lands | {(piece, NONE) for piece in starters}:
            reach.takes[on] |= 1 << piece
        for chain in self.chains.values():
            reach.firsts |= 1 << chain[0]
            for before, piece in pairwise(chain):
                reach.next_home[before] = 1 << piece

    def _encode_reserves(self, shortcuts: Shortcuts) -> None:
        cells = {zone for zone in self.places if self._zones[zone].holds == 1}
        piling = [table for table in self.builds if set(table.shape.targets) - cells]
        if len(piling) != 1 or not self._simple or self.whole_runs or self.draws:
            return
        (table,) = piling
        if (
            not table.tests.plain
            or len(self._pieces) > 63
            or not table.run_tests.allowed <= self.lands
        ):
            return
        if any(check for other in self.builds for check in other.tests.checks):
            return
        for zone, ends in table.routes.items():
            lone = self._zones[zone].holds == 1 and zone not in self.places | self.homes
            shortcuts.reserves[zone] = lone and set(ends) == self.places
            shortcuts.fetches |= bool(shortcuts.reserves[zone])
            shortcuts.deep[zone] = zone in table.kind.runs
        for piece, on in self.lands:
            shortcuts.hosts[piece] |= 1 << on

    def _encode(self) -> Shortcuts:
        homes, moves = sorted(self.homes), self.tables.moves
        shortcuts = Shortcuts(safety=True, home_count=len(homes), homes=byte_row(homes))
        where = {p: (h, at) for h, chain in self.chains.items() for at, p in enumerate(chain)}
        shortcuts.homing = moves.index(self.homing)
        below = [{p for p, on in self.lands if on == piece} for piece in self._pieces]
        for chain in self.chains.values():
            for before, piece in pairwise(chain):
                below[piece].add(before)
        # Where a run may carry any pieces, those of S can't be relied on to lie free.
        tidy = all(table.run_tests.allowed <= self.lands for table in self.builds)
        needs = bytearray(ZONES * DOWN)
        for piece in self._pieces:
            shortcuts.home_of[piece], shortcuts.place_of[piece] = where[piece]
            members = _closure(below[piece], below) - {piece}
            for home, chain in self.chains.items():
                heights = [at + (not tidy) for at, each in enumerate(chain) if each in members]
                if piece in chain and self._copies[piece] > 1:
                    heights.append(chain.index(piece))
                needs[ZONES * piece + home] = max(heights, default=0)
        shortcuts.needs = byte_row(needs)
        self._encode_reach(shortcuts.reach)
        self._encode_reserves(shortcuts)
        for zone in self.places:
            shortcuts.loose_in[zone] = True
        if self.talon is not None:
            draw = moves[self.talon].shape
            waste = draw.targets[0]
            # One by one and round and round, every piece of the talon is always within reach.
            in_reach = draw.share == 1 and bool(draw.recycle)
            links = not tidy and any(waste in table.kind.runs for table in self.builds)
            shortcuts.loose_in[waste] = in_reach and not links
            ways = [list(table.routes) for table in moves]
            shortcuts.waste_ways = int_row(w.index(waste) if waste in w else -1 for w in ways)
        return shortcuts
