"""Finds the ways on from a position: by looking ahead, or by a vote of determinisations."""

from collections import Counter
from collections.abc import Iterator, Set
from heapq import heappop, heappush
from itertools import islice

from tablegame.analysis.lost_causes import news
from tablegame.solver.native.structs.players import LAST_RESORT
from tablegame.solver.players.planner.hidden_pieces import View, view
from tablegame.solver.players.planner.imagination import Imagination, Way
from tablegame.table.position import Position

_VOTERS, _WORK_A_VOTER = (3, 25), 12_000
_WINNERS_VOTES = 2
_ALWAYS_WEIGHED = 200
"""Moves, however late it is: all those of an ordinary game."""


def looked_ahead(
    mind: Imagination, world: Position, unknown: Set[int], visited: Set[View], until: int
) -> list[Way]:
    """For each first move, the cheapest way to a position that the game has not been in.

    The cheapest of all comes first. As for the greedy player, a draw changes no cost, and is
    preferred to a move that gains nothing, unless it buries the piles. A way goes past one only if
    there is no other.
    """
    is_news, reached = news(world, unknown), {view(world)}
    queue: list[tuple[int, int, int, Way, Position]] = [(0, 0, 0, (), world)]
    best: dict[str, tuple[int, bool, int, int, Way]] = {}
    while queue:
        draws, _, _, line, position = heappop(queue)
        if best and (draws or not mind.may_go_on(until)):
            break
        for number, (text, move) in enumerate(mind.legal(position).items()):
            if number > _ALWAYS_WEIGHED and best and not mind.may_go_on(until):
                break
            after, way = mind.after(position, move), (*line, text)
            seen, shows = view(after), is_news(after)
            if seen in reached and not shows:
                continue
            sure = mind.foreseen(position, move)
            cost = mind.cost(position if sure is None else sure if shows else after)
            cost += LAST_RESORT * (move.kind in mind.last_resorts)
            if shows or seen not in visited:
                idle = move.kind in mind.burying or (sure is not None and not shows)
                found = cost, idle, len(way), hash(seen), way
                best[way[0]] = min(best.get(way[0], found), found)
            if not shows:
                reached.add(seen)
                heappush(queue, (draws + (sure is None), cost + len(way), len(reached), way, after))
    return [way for *_, way in sorted(best.values())]


def voted(
    mind: Imagination, worlds: Iterator[Position], unknown: Set[int], visited: Set[View], until: int
) -> Way:
    """The way that the solver's lines start on most often; none if it finds no line."""
    work = mind.work_left - until
    voters = max(_VOTERS[0], min(work // _WORK_A_VOTER, _VOTERS[1]))
    votes: Counter[Way] = Counter()
    for number, world in enumerate(islice(worlds, voters)):
        line = mind.searched(world, work // voters, first_win=True)
        if line and (way := _until_news(mind, world, tuple(line.moves), unknown, visited)):
            votes[way] += _WINNERS_VOTES if line.status == "won" else 1
        first, second, *_ = *sorted(votes.values(), reverse=True), 0, 0
        if first - second > _WINNERS_VOTES * (voters - number - 1):
            break
    return max(votes, key=lambda way: (votes[way], -len(way)), default=())


def _until_news(
    mind: Imagination, position: Position, moves: Way, unknown: Set[int], visited: Set[View]
) -> Way:
    is_news = news(position, unknown)
    for number, text in enumerate(moves, 1):
        position = mind.after(position, mind.legal(position)[text])
        if is_news(position):
            return moves[:number]
    return () if view(position) in visited else moves
