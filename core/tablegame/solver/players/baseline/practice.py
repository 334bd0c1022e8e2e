"""Greedy's practice games, which show it the kinds of move that only seem to help.

Looking one move ahead, it can't tell that a move which empties a pile also buries a card, or wastes
a turn. So it plays the same deals with each kind of move and without. An optional move then can't
make it play much worse than in the game that lacks the move. Only counts decide, so the outcome is
the same on any machine, and on either path.
"""

import math
from collections.abc import Callable, Sequence, Set
from contextlib import suppress
from functools import cached_property
from itertools import combinations, islice
from threading import Event

from tablegame.engine.referee import Referee
from tablegame.errors import TablegameError
from tablegame.form.footprint import upstream
from tablegame.form.moves import MoveKind
from tablegame.ruleset.rulebook import Rulebook
from tablegame.solver.heuristics.heuristic import Heuristic
from tablegame.solver.results import Playout

Play = Callable[[Sequence[int], int, Set[int]], list[Playout]]
"""Greedy's games, given the seeds, the most moves, and its last resorts."""

_FIRST_SEED = 1 << 62
"""Far from the seeds that people measure."""
_DEALS_A_ROUND, _MOST_DEALS, _MOST_MOVES = 4, 1000, 1000
WORK = 6_000_000
"""About how many moves it may weigh. A quarter of that, until it has won a game."""
_USUAL_MOVES, _USUAL_CHOICES = 200, 40
"""In a game, and at most in a position. Where there are more choices, each move costs more."""
_SURE, _LIKELY = 2.5, 1.5
"""The lead, in standard errors of the sign test, that settles it: at once, and at the end."""
_BY_FAR = 4
"""The planner beats greedy without the scout too, so a small lead is not enough."""
_ENOUGH_WINS = 6
"""Once it has won so often with a kind, and no more often without, that kind does no harm."""


def last_resorts(
    referee: Referee, heuristic: Heuristic, play: Play, work: int, stop: Event | None
) -> frozenset[int]:
    book, found = referee.book, frozenset[int]()
    kinds = _optional(book, heuristic)
    # Two moves to one place may each do the harm that the other does, so they are tried together.
    targets = {kind: book.moves[kind].targets for kind in kinds}
    together = (frozenset(k for k in kinds if targets[k] == each) for each in targets.values())
    optional = list(dict.fromkeys([*(frozenset({kind}) for kind in kinds), *together]))
    # A plugin may fail in a practice game, and never in the games that were asked for.
    with suppress(TablegameError):
        practice = _Practice(referee, play, work, stop)
        while better := practice.better(found, [found | each for each in optional if each - found]):
            found = better
    return found


def conceivable(book: Rulebook, heuristic: Heuristic) -> list[frozenset[int]]:
    """What practice may come to: all of it, with up to six optional kinds of move."""
    kinds = _optional(book, heuristic)
    every = (each for size in range(len(kinds) + 1) for each in combinations(kinds, size))
    return list(map(frozenset, islice(every, 1 << 6)))


def beats_greedy(games: Sequence[tuple[int, bool, int]], play: Play, sign: int) -> bool:
    """Whether some games, each a seed, a win and a score, went better far more often than worse."""
    greedy = play([seed for seed, _, _ in games], _MOST_MOVES, frozenset())
    pairs = [
        ((not won, sign * score), (game.status != "won", sign * game.score))
        for (_, won, score), game in zip(games, greedy, strict=True)
    ]
    better, worse = sum(one < two for one, two in pairs), sum(one > two for one, two in pairs)
    return better > _BY_FAR * worse


def _optional(book: Rulebook, heuristic: Heuristic) -> list[int]:
    return [kind for kind in range(len(book.moves)) if not _needed(book, heuristic, kind)]


class _Practice:
    def __init__(self, referee: Referee, play: Play, work: int, stop: Event | None) -> None:
        self._most_work, self._stop = work, stop
        self._referee, self._play, self._work = referee, play, 0
        self._games: dict[frozenset[int], list[bool]] = {}

    def better(self, usual: frozenset[int], rivals: list[frozenset[int]]) -> frozenset[int] | None:
        """The choice of last resorts that wins clearly more often than the usual one, if any."""
        deals, wins, leads = 0, set[int](), dict[frozenset[int], float]()
        while rivals and deals < _MOST_DEALS and self._may_go_on(1 + len(rivals)):
            deals += _DEALS_A_ROUND
            wins = self._wins(usual, deals)
            leads = {each: _lead(self._wins(each, deals), wins) for each in rivals}
            if max(leads.values()) >= _SURE:
                return max(leads, key=leads.__getitem__)
            rivals = [each for each in rivals if leads[each] > 0 or len(wins) < _ENOUGH_WINS]
        # Where it never wins as it is, one win is reason enough.
        clear = max(leads.values(), default=0) >= (_LIKELY if wins else 1)
        return max(leads, key=leads.__getitem__) if clear else None

    @cached_property
    def _work_a_move(self) -> int:
        choices = len(self._referee.standing(self._referee.deal(_FIRST_SEED)).legal)
        return len(self._referee.table.zones) * max(1, choices // _USUAL_CHOICES)

    def _may_go_on(self, ways: int) -> bool:
        """For another round of so many ways of playing."""
        coming = ways * _DEALS_A_ROUND * _USUAL_MOVES * self._work_a_move
        most = self._most_work // (1 if any(map(any, self._games.values())) else 4)
        return self._work + coming < most and not (self._stop and self._stop.is_set())

    def _wins(self, last_resorts: frozenset[int], deals: int) -> set[int]:
        games = self._games.setdefault(last_resorts, [])
        seeds = range(_FIRST_SEED + len(games), _FIRST_SEED + deals)
        for game in self._play(seeds, _MOST_MOVES, last_resorts):
            self._work += self._work_a_move * (1 + game.length)
            games.append(game.status == "won")
        return {deal for deal in range(deals) if games[deal]}


def _lead(wins: set[int], usual: set[int]) -> float:
    return (len(wins) - len(usual)) / math.sqrt(max(1, len(wins ^ usual)))


def _needed(book: Rulebook, heuristic: Heuristic, kind: int) -> bool:
    """Whether it is the only move, or without it the pieces of some zone have no way home."""
    others = [each for each in book.all_kinds if each is not book.moves[kind]]
    dealt = {zone for step in book.setup for zone in step.zones}

    def with_a_way_home(kinds: Sequence[MoveKind]) -> set[int]:
        flows = [flow for each in kinds for flow in book.footprints[each].flows]
        return dealt & upstream(
            {z for z, out in enumerate(heuristic.aims.astray) if not out}, flows
        )

    return len(book.moves) == 1 or with_a_way_home(others) != with_a_way_home(book.all_kinds)
