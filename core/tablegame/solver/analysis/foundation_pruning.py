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
"""

from itertools import combinations, pairwise

from tablegame.form.conditions import Watch
from tablegame.hooks.inputs import Role
from tablegame.solver.analysis.shape import need
from tablegame.solver.kernels.layout import DOWN, NONE, ZONES, Game
from tablegame.solver.kernels.tasks import Reach, Shortcuts
from tablegame.solver.runtime.arrays import byte_row, int_row
from tablegame.solver.tabulate.answers import Answers
from tablegame.solver.tabulate.tables import KindTable, Tables


def _closure(some: set[int], leads_to: list[set[int]]) -> set[int]:
    while more := set[int]().union(*(leads_to[each] for each in some)) - some:
        some = some | more
    return some


class FoundationPruning:
    """Raises OtherShapeError unless every condition of the proofs holds."""

    def __init__(self, tables: Tables) -> None:
        self._tables, self._zones = tables, tables.book.table.zones
        self._pieces = range(len(tables.piece_bytes.codes))
        need(tables.unconditional and not tables.scoring.sought)
        need(len(self._pieces) == len(set(tables.book.table.full_set)))
        need(len(self._pieces) == len(tables.book.table.full_set))
        need(all(zone.ordered for zone in self._zones))
        need(all(step.action == "turn_up" for step in tables.steps))
        self._homes = self._find_homes()
        self._draws = [table for table in tables.moves if table.action == "draw"]
        shifts = [table for table in tables.moves if table.action != "draw"]
        homing = [table for table in shifts if self._homes & set(table.shape.targets)]
        self._builds = [table for table in shifts if not self._homes & set(table.shape.targets)]
        need(len(homing) == 1 and all(table.action == "shift" for table in shifts))
        self._homing = homing[0]
        self._places = {zone for table in self._builds for zone in table.shape.targets}
        self._check_moves()
        self._chains = {home: self._chain(home) for home in sorted(self._homes)}
        need(sorted(p for chain in self._chains.values() for p in chain) == list(self._pieces))
        self._lands = {pair for table in self._builds for pair in self._landings(table)}
        self._whole_runs, self._talon = self._runs_stay_whole(), self._find_talon()
        self._shortcuts = self._encode()

    def shortcuts(self, game: Game) -> Shortcuts:
        """For the position on the game. Raises OtherShapeError if play could not have led to it."""
        piles = [game.piles[zone] for zone in range(game.zone_count)]
        lying = [[pile.pieces[at] for at in range(pile.height)] for pile in piles]
        comes_back = any(self._homes & set(table.shape.sources) for table in self._builds)
        for home, chain in self._chains.items():
            need(lying[home] == chain[: len(lying[home])])
            if any((piece, NONE) in self._homing.tests.allowed for piece in chain[1:]):
                need(lying[home] and not comes_back)
        if self._talon is not None:
            need(not any(p & DOWN for p in lying[self._tables.moves[self._talon].shape.targets[0]]))
            game.talon = self._talon
        for zone, pile in enumerate(piles):
            pile.home, pile.builds = zone in self._homes, zone in self._places
        game.whole_runs = self._whole_runs and all(
            under & DOWN or (over, under) in self._lands
            for zone in self._places
            for under, over in pairwise(lying[zone])
        )
        return self._shortcuts

    def _find_homes(self) -> set[int]:
        """The goal must be just this: every piece lies in one of these zones."""
        need(len(self._tables.win) == 1 and self._tables.win[0].reads == {"piece", "zone"})
        answers = self._tables.win[0].answers
        need(answers.untroubled and len(answers.domains["zone"]) == len(self._zones))
        welcome = {zone: answers.slice("zone", zone) for zone in range(len(self._zones))}
        need(all(len(some) in (0, 2 * len(self._pieces)) for some in welcome.values()))
        return {zone for zone, some in welcome.items() if some}

    def _check_moves(self) -> None:
        homing, homes = self._homing, self._homes
        need(homing.tests.plain and homing.reads_other and not homing.kind.runs)
        need(set(homing.shape.targets) == homes and not homes & set(homing.shape.sources))
        playing = self._places.union(*(table.shape.sources for table in self._builds)) - homes
        need(all(set(homing.routes.get(z, ())) == homes for z in playing | set(homing.routes)))
        need(not any(self._zones[zone].face_down for zone in self._places | homes))
        need(all(self._zones[home].holds is None for home in homes))
        for table in self._builds:
            need(not table.tests.context and table.tests.pairs.untroubled and table.run_tests.plain)
            need(
                not table.kind.runs & homes and all(map(self._easier_with_room, table.tests.checks))
            )
        for table in self._draws:
            drawn = {*table.shape.sources, *table.shape.targets}
            need(not table.kind.rules and not drawn & (self._places | homes))

    def _easier_with_room(self, check: Answers) -> bool:
        """Whether what a rule allows stays allowed for a shorter run, or with more zones empty."""
        for at, (name, values) in enumerate(check.domains.items()):
            room = isinstance(name, Watch) and name.role is Role.EMPTY
            if name in ("piece", "other"):
                continue
            if name != "count" and not (room and set(name[1]) <= self._places):
                return False
            for cell in check.cells:
                easier = cell[at] + 1 if room else max(1, cell[at] - 1)
                if easier in values and (*cell[:at], easier, *cell[at + 1 :]) not in check.cells:
                    return False
        return check.untroubled

    def _chain(self, home: int) -> list[int]:
        """The pieces of a home, in the only order in which it takes them."""
        pieces = self._tables.piece_bytes.within([home])
        links = {(p, on) for p, on in self._homing.tests.allowed if p in pieces and on in pieces}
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
        if len(self._builds) != 1:
            return False
        (table,), zones = self._builds, self._zones
        takes = [{piece for piece, on in self._lands if on == under} for under in self._pieces]
        starters = {piece for piece, on in table.tests.allowed if on == NONE}
        return (
            table.tests.plain
            and table.kind.runs == self._places
            and table.run_tests.allowed == self._lands
            and all(set(ends) == self._places - {start} for start, ends in table.routes.items())
            and all(zones[z].holds is None and zones[z].takes is None for z in self._places)
            and all(a == b or not a & b for a, b in combinations(takes, 2))
            and not any(starters & some for some in takes)
            and all(
                (chain[0], NONE) in self._homing.tests.allowed for chain in self._chains.values()
            )
            and not any(piece in _closure(takes[piece], takes) for piece in self._pieces)
        )

    def _find_talon(self) -> int | None:
        if len(self._draws) != 1 or len(self._draws[0].shape.targets) != 1:
            return None
        kind, shape, tables = self._draws[0].kind, self._draws[0].shape, self._tables
        stock, waste = kind.sources[0], kind.targets[0]
        usable = (
            shape.redeals is None
            and not self._zones[waste].face_down
            and self._zones[stock].holds is self._zones[waste].holds is None
            and not any(stock in table.shape.sources for table in (self._homing, *self._builds))
            and not any(stock in step.shape.targets for step in tables.steps)
        )
        return tables.book.moves.index(kind) if usable else None

    def _encode_reach(self, reach: Reach) -> None:
        starters = {piece for t in self._builds for piece, on in t.tests.allowed if on == NONE}
        cells = any(self._zones[zone].holds == 1 for zone in self._places)
        carried_in = any(table.kind.runs - self._places for table in self._builds)
        # With a cell to use over and over, the kinder game is never lost.
        if len(self._pieces) > 63 or cells or carried_in:
            return
        reach.everything = (1 << len(self._pieces)) - 1
        for piece, on in self._lands | {(piece, NONE) for piece in starters}:
            reach.takes[on] |= 1 << piece
        for chain in self._chains.values():
            reach.firsts |= 1 << chain[0]
            for before, piece in pairwise(chain):
                reach.next_home[before] = 1 << piece

    def _encode(self) -> Shortcuts:
        homes, moves = sorted(self._homes), self._tables.moves
        shortcuts = Shortcuts(safety=True, home_count=len(homes), homes=byte_row(homes))
        where = {p: (h, at) for h, chain in self._chains.items() for at, p in enumerate(chain)}
        shortcuts.homing = moves.index(self._homing)
        below = [{p for p, on in self._lands if on == piece} for piece in self._pieces]
        for chain in self._chains.values():
            for before, piece in pairwise(chain):
                below[piece].add(before)
        # Where a run may carry any pieces, those of S can't be relied on to lie free.
        tidy = all(table.run_tests.allowed <= self._lands for table in self._builds)
        needs = bytearray(ZONES * DOWN)
        for piece in self._pieces:
            shortcuts.home_of[piece], shortcuts.place_of[piece] = where[piece]
            for member in _closure(below[piece], below) - {piece}:
                home, at = where[member]
                needs[ZONES * piece + home] = max(needs[ZONES * piece + home], at + (not tidy))
        shortcuts.needs = byte_row(needs)
        self._encode_reach(shortcuts.reach)
        for zone in self._places:
            shortcuts.loose_in[zone] = True
        if self._talon is not None:
            draw = moves[self._talon].shape
            waste = draw.targets[0]
            # One by one and round and round, every piece of the talon is always within reach.
            in_reach = draw.share == 1 and bool(draw.recycle)
            links = not tidy and any(waste in table.kind.runs for table in self._builds)
            shortcuts.loose_in[waste] = in_reach and not links
            ways = [list(table.routes) for table in moves]
            shortcuts.waste_ways = int_row(w.index(waste) if waste in w else -1 for w in ways)
        return shortcuts
