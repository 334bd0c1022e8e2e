"""Where pieces go home, and which of them are safe to send there. Nothing here looks at a
face-down piece: what is still out is the whole set, less what is at home.

Let S be a piece and all that could land on it, and so on. If each piece of S is at home or could go
there at once, any winning line can be copied with the piece at home: send a piece of S home
wherever the line moves it. Nothing outside S lands on S, so the other moves stay legal. The proof
holds only for rules of a certain shape, and in any other game no piece is called safe.

Where a step fills gaps, the copy must have each gap just when the line does. So the piece may not
be alone in its pile, or next to fill one. If a gap can stand open and be filled later, no piece of
S may fit into it. `points.py` has the rest, for a score.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import product

from tablegame.engine.judge import Judge
from tablegame.engine.record import Record
from tablegame.form import effects as fx
from tablegame.form.asking import NOWHERE
from tablegame.form.conditions import Against, Conditions, Every, Goal, InRange, Rule, within
from tablegame.form.footprint import Flow, upstream
from tablegame.form.moves import MoveKind
from tablegame.hooks.generic import all_in
from tablegame.hooks.inputs import Role
from tablegame.play import points
from tablegame.ruleset.rulebook import Rulebook
from tablegame.table.position import DOWN, NOTHING, SCORE, Move, Position

_MOST_PIECES = 64
"""Pairs of different pieces are tried out, so a larger set would delay a move."""
_LONGEST_RUN = 16


def home_zones(book: Rulebook) -> frozenset[int]:
    """The zones in which the ruleset wants its pieces to end."""
    return frozenset(
        book.table.zone_numbers[zone.name.lower()]
        for goal in book.finish or book.win
        if isinstance(goal, Goal) and goal.rule.part.function is all_in
        for zone in goal.rule.arguments["zones"]
    )


def right_home(record: Record, moves: Iterable[Move], aimed: int) -> Move | None:
    """Of a piece's moves, the one that was meant by aiming at a home that does not take it."""
    homes, zones = home_zones(record.book), record.book.table.zones
    meant = [m for m in moves if m.target in homes and zones[m.target].kind == zones[aimed].kind]
    alike = len({record.position.piles[move.target] for move in meant}) == 1
    return meant[0] if aimed in homes and alike and meant[0].other == NOTHING else None


def safe_move(record: Record) -> Move | None:
    """A move home that can never cost the game, or a point."""
    safety = _safety(record.book)
    moves = [move for move in record.standing.legal.values() if move.target in safety.homes]
    return safety.first_safe(record.position, moves) if moves and safety.applies else None


def sends_home(book: Rulebook) -> bool:
    """Whether any piece may ever be called safe."""
    return _safety(book).applies


def follower(record: Record) -> str | None:
    """The next move to make itself. None after a piece was taken from home, or it might go back."""
    if record.turns[record.cause].move.source in home_zones(record.book):
        return None
    move = safe_move(record)
    return move.text if move else None


def builds_in_order(book: Rulebook) -> bool:
    """Whether pieces go home by plain rules, each on the one before it."""
    return _safety(book).plain and _safety(book).in_one_order


@lru_cache(maxsize=8)
def _safety(book: Rulebook) -> "_Safety":
    return _Safety(book)


class _Safety:
    def __init__(self, book: Rulebook) -> None:
        self._book, self._table, self.homes = book, book.table, home_zones(book)
        self._pieces = sorted(set(book.table.full_set))
        shifts = [kind for kind in book.moves if kind.choice == "onto"]
        self._homing = [kind for kind in shifts if self.homes & set(kind.targets)]
        self._builds = [kind for kind in shifts if kind not in self._homing]
        self._others = [kind for kind in book.moves if kind not in shifts]
        self._places = {zone for kind in self._builds for zone in kind.targets}
        self._comes_back = any(self.homes & set(kind.sources) for kind in self._builds)
        self.landing, self.beneath = cache(self._landing), cache(self._beneath)

    @cached_property
    def applies(self) -> bool:
        return self.plain and points.keeps_points(self._book, self._homing[0], self._builds)

    @cached_property
    def plain(self) -> bool:
        book, homes = self._book, self.homes
        if len(self._homing) != 1 or len(self._pieces) > _MOST_PIECES:
            return False
        (homing,), goal = self._homing, book.win[0]
        playing = self._places.union(*(kind.sources for kind in self._builds)) - homes
        return (
            not (book.finish or book.lose or book.dead_ends or book.win[1:])
            and isinstance(goal, Goal)
            and goal.rule.arguments.get("pieces") is None
            and not any(kind.barred_by for kind in book.moves)
            and not any(self._table.zones[zone].face_down for zone in homes | self._places)
            and all(self._table.zones[zone].ordered for zone in homes | self._places)
            and set(homing.targets) == homes
            and playing <= set(homing.sources)
            and not (homing.compound or homing.runs or homing.whole or homing.reach)
            and homes.isdisjoint(homing.sources)
            and all(map(self._only_shifts, (homing, *self._builds)))
            and all(map(self._only_tidies, book.automatic))
        )

    @cached_property
    def in_one_order(self) -> bool:
        single = len(self._pieces) == len(self._table.full_set)
        return single and all(len(self.beneath(piece)) <= 1 for piece in self._pieces)

    def first_safe(self, position: Position, moves: list[Move]) -> Move | None:
        piles = position.piles
        deals = self._deals(position)
        if deals is None or any(code & DOWN for home in self.homes for code in piles[home]):
            return None
        # To take a piece out of a pile that is dealt changes how the others come out.
        dealt = {zone for deal in deals for zone in deal.source.zones}
        costly = any(map(points.scores, self._others))
        for deal in deals:
            onto = set(deal.to.zones)
            if deal.recycle and (costly or deal.count > 1 or self._places & onto):
                dealt.update(onto)
        out = Counter(self._table.full_set) - Counter(c for home in self.homes for c in piles[home])
        ready = self._ready(position, out)
        for move in moves:
            if move.source not in dealt and move.piece in ready:
                needing = self._needing(move.piece, out)
                needy = (each for each in needing - {move.piece} if out[each])
                spared = all(self._tidy and each in ready for each in needy)
                if spared and not self._changes_a_gap(position, move, needing):
                    return move
        return None

    @cached_property
    def _fills(self) -> list[tuple[Flow, set[int]]]:
        """Each with the zones from which a piece can come to fill its gaps."""
        book = self._book
        flows = [flow for kind in book.all_kinds for flow in book.footprints[kind].flows]
        return [(f, upstream(f.sources, flows)) for f in flows if isinstance(f.effect, fx.Fill)]

    def _changes_a_gap(self, position: Position, move: Move, needing: set[int]) -> bool:
        piles = position.piles
        for fill, feeding in self._fills:
            gaps, sources = fill.targets, fill.sources
            if not any(piles[zone] for zone in feeding):
                continue
            if move.source in sources or (move.source in gaps and len(piles[move.source]) == 1):
                return True
            judges = (self._pair_judges[k] for k in self._builds if set(k.targets) & set(gaps))
            fits = (_suit_each_other(judge, each, NOTHING) for judge in judges for each in needing)
            choosy = any(self._table.zones[gap].takes for gap in gaps)
            if (choosy or feeding != set(sources) or len(sources) > 1) and any(fits):
                return True
        return False

    def _deals(self, position: Position) -> list[fx.DealOut] | None:
        """What the other moves deal; None if one that can still be made does anything else."""
        deals = []
        for kind in self._others:
            if self._spent(kind, position):
                continue
            dealing = [each for each in kind.effects if isinstance(each, fx.DealOut)]
            rest = [each for each in kind.effects if each not in dealing]
            zones = {zone for deal in dealing for zone in (*deal.source.zones, *deal.to.zones)}
            stocks = {zone for deal in dealing for zone in deal.source.zones}
            if kind.conditions or zones & self.homes or stocks & self._places:
                return None
            if not _only_scores(rest):
                return None
            if any(position.piles[zone] for zone in stocks) and not self._take_any(zones - stocks):
                return None
            deals += dealing
        return deals

    def _take_any(self, zones: set[int]) -> bool:
        """Whether it is all one to the pieces dealt there which others have gone home."""
        limited = any(self._table.zones[zone].holds is not None for zone in zones)
        # In a loose run, a piece would carry along what is dealt onto it.
        return not limited and (self._tidy or zones.isdisjoint(self._places))

    def _spent(self, kind: MoveKind, position: Position) -> bool:
        """Whether a counter bars it that nothing else changes."""
        prints = self._book.footprints
        return any(
            isinstance(limit, InRange)
            and limit.counter != SCORE
            and not limit.holds(position.counters[limit.counter])
            and not any(limit.counter in prints[k].counters_written for k in prints if k != kind)
            for limit in kind.conditions
        )

    def _ready(self, position: Position, out: Counter[int]) -> set[int]:
        """The pieces whose every copy has a home waiting that no other piece could want."""
        judge, table = self._home_judge, self._table
        context, waiting = judge.context.of(position), Counter[frozenset[int]]()
        for home in self.homes:
            pile = position.piles[home]
            top = pile[-1] if pile else NOTHING
            fitting = (piece for piece in out if not table.misfit(home, pile, (piece,)))
            verdicts = (
                (p, judge.verdict(position, context, home, home, (p,), top)) for p in fitting
            )
            waiting[frozenset(piece for piece, verdict in verdicts if verdict is False)] += 1
        return {
            piece
            for pieces, homes in waiting.items()
            if sum(out[piece] for piece in pieces) <= homes
            for piece in pieces
        }

    def _needing(self, piece: int, out: Counter[int]) -> set[int]:
        """The set S."""
        found, fresh = {piece}, [piece]
        while fresh:
            under = fresh.pop()
            more = self.landing(under) if out[under] or self._comes_back else set()
            if self._comes_back:
                # Once a piece is at home, those beneath it can't come back.
                more |= self.beneath(under)
            fresh += more - found
            found |= more
        return found

    @cached_property
    def _home_judge(self) -> Judge:
        return Judge(self._table, self._homing[0].rules)

    def _landing(self, under: int) -> set[int]:
        """All that might ever land on a piece."""
        return {
            piece
            for kind, judge in self._pair_judges.items()
            if kind in self._builds
            if any(self._table.zones[zone].holds != 1 for zone in kind.targets)
            for piece in self._pieces
            if _suit_each_other(judge, piece, under)
        }

    def _beneath(self, piece: int) -> set[int]:
        """All that a piece might lie on at home."""
        judge, table = self._pair_judges[self._homing[0]], self._table
        homes = [home for home in self.homes if not table.misfit(home, (), (piece,))]
        return {
            under
            for under in self._pieces
            if any(not table.misfit(home, (), (under,)) for home in homes)
            if _suit_each_other(judge, piece, under)
        }

    @cached_property
    def _pair_judges(self) -> dict[MoveKind, Judge]:
        """By just the rules that compare two pieces, so they allow too much if anything."""
        return {k: Judge(self._table, _pair_rules(k)) for k in (*self._homing, *self._builds)}

    @cached_property
    def _tidy(self) -> bool:
        """Whether a run links only pieces that could land on each other."""
        carrying = (kind for kind in self._builds if kind.runs or kind.whole)
        return all(set(_pair_rules(kind)) <= set(kind.run_rules) for kind in carrying)

    def _only_shifts(self, kind: MoveKind) -> bool:
        return (
            kind.lands
            and kind.puts["piece"].at == "top"
            and not (kind.over or kind.may_turn)
            and kind.runs <= self._places
            and _only_scores(each for each in kind.effects if each is not kind.puts["piece"])
            and self._unharmed((*kind.conditions, *kind.run_rules))
        )

    def _only_tidies(self, step: MoveKind) -> bool:
        """It turns a piece up, or fills a gap from a pile on which nothing is built."""
        if step.conditions or step.choice != "name" or not step.effects:
            return False
        first, *rest = step.effects
        if isinstance(first, fx.Fill):
            sources, gaps = set(first.source.zones), set(first.to.zones)
            apart = gaps <= self._places and sources.isdisjoint(self._places | self.homes)
            return apart and _only_scores(rest)
        return isinstance(first, fx.Flip) and first.face == "up" and _only_scores(rest)

    def _unharmed(self, conditions: Conditions) -> bool:
        """Whether what they allow stays allowed when other pieces have gone home."""
        for each in within(conditions):
            if isinstance(each, Goal | Every | InRange):
                return False
            if isinstance(each, Against) and not (
                each.which == "bottom" and set(each.where.zones) <= self.homes
            ):
                return False
            if isinstance(each, Rule):
                watches = each.watches.values()
                fixed = all(w.role is Role.BOTTOM and set(w.zones) <= self.homes for w in watches)
                eased = each in conditions and self._easier_with_room(each)
                if not (fixed and _reads_pair(each)) and not eased:
                    return False
        return True

    def _easier_with_room(self, rule: Rule) -> bool:
        """Whether a shorter run, or more empty places, never turns its yes into a no."""
        watches = rule.watches
        if not (0 < len(watches) <= 2 and {"count"} <= set(rule.part.reads) <= {"count", "other"}):
            return False
        if any(
            w.role is not Role.EMPTY or not set(w.zones) <= self._places for w in watches.values()
        ):
            return False
        met = [self._table.pieces[self._pieces[0]], None][: 1 + ("other" in rule.part.optional)]
        sizes = [len(watch.zones) for watch in watches.values()]

        def allows(other: object, count: int, *empty: int) -> bool:
            given = {"count": count, "other": other}
            inputs = {name: given[name] for name in rule.part.reads}
            room = dict(zip(watches, empty, strict=True))
            return rule.part.function(**{**rule.arguments, **inputs, **room}) is None

        cases = product(range(1, _LONGEST_RUN), *(range(size + 1) for size in sizes))
        try:
            return all(
                allows(other, max(1, count - 1), *empty)
                and allows(other, count, *empty[:n], min(empty[n] + 1, size), *empty[n + 1 :])
                for count, *empty in cases
                for other in met
                if allows(other, count, *empty)
                for n, size in enumerate(sizes)
            )
        except Exception:
            # Some of these cases never come up in play, so the plugin is not at fault.
            return False


def _reads_pair(rule: Rule) -> bool:
    return set(rule.part.reads) <= {"piece", "other"}


def _pair_rules(kind: MoveKind) -> list[Rule]:
    return [rule for rule in kind.rules if _reads_pair(rule) and not rule.watches]


def _suit_each_other(judge: Judge, piece: int, under: int) -> bool:
    return judge.verdict(NOWHERE, None, 0, 0, (piece,), under) is False


def _only_scores(effects: Iterable[fx.Effect]) -> bool:
    return all(
        isinstance(each, fx.If) or (isinstance(each, fx.Count) and each.counter == SCORE)
        for each in fx.nested(effects)
    )
