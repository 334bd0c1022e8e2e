"""Fits a line to a game in which safe pieces go home by themselves, and lets a player follow it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tablegame.analysis.facts import facts
from tablegame.engine.record import Record
from tablegame.play import autoplay
from tablegame.solver.results import Solution
from tablegame.table.position import NOTHING, Move, Position

_MOST_TRIES = 20_000


def with_followers(start: Record, line: Sequence[str]) -> Record | None:
    """A game that wins as the line does and scores as well, with each safe move made at once.

    It is the copy of `analysis/safety.py`. None if the line does not win, or no copy is found.
    """
    if not autoplay.has_followers(start.book):
        return None
    model = start.copy()
    for text in line:
        model.play(text)
    if model.standing.status != "won":
        return None
    made, sign = len(start.turns), -1 if start.book.score.higher else 1
    turns = model.turns[made:]
    positions = [start.position, *(turn.position for turn in turns)]
    tried: set[tuple[int, Position]] = set()
    ahead: list[tuple[int, Record, Move | None]] = [(0, start, None)]
    while ahead and len(tried) < _MOST_TRIES:
        number, game, move = ahead.pop()
        if move:
            game = game.copy()
            game.play(move.text)
            while follower := autoplay.follower(game):
                game.play(follower, follows=True)
        won = game.standing.status == "won"
        if won and sign * game.position.score <= sign * model.position.score:
            return game
        if number < len(turns) and (number, game.position) not in tried:
            tried.add((number, game.position))
            ways = _copies(turns[number].move, positions[number], game)
            ahead += reversed([(number + done, game, each) for done, each in ways])
    return None


def fitted(solution: Solution, start: Record) -> tuple[Solution, Record | None]:
    """A solution whose line wins whether or not safe pieces go home by themselves, and its game."""
    game = with_followers(start, solution.moves) if solution.moves else None
    if game:
        score = game.position.score
        solution = solution._replace(moves=game.moves, score=score, optimal=score == solution.bound)
    return solution, game


def _copies(move: Move, before: Position, game: Record) -> Iterator[tuple[bool, Move | None]]:
    """What may stand for a move, the likeliest first, and whether it is then dealt with."""
    legal, piles = game.standing.legal, game.position.piles
    home = facts(game.book).roles.foundations
    if move.piece == NOTHING:
        # With fewer pieces in a stock, it takes fewer draws.
        yield from ((True, each) for each in (legal.get(move.text), None))
        return
    mine, theirs = (Counter(c for z in home for c in each[z]) for each in (piles, before.piles))
    if mine[move.piece] > theirs[move.piece] - (move.source in home):
        yield True, None
    alike = [each for each in legal.values() if each.piece == move.piece]
    on = before.piles[move.target][-1:]
    near = [each for each in alike if piles[each.target][-1:] == on]
    yield from ((True, each) for each in sorted(near, key=lambda each: each.text != move.text))
    yield from ((True, each) for each in alike if each.target in home)
    # What a run carries may have to go home first.
    run = before.piles[move.source][-move.length :][1:]
    yield from ((False, m) for m in legal.values() if m.target in home and m.piece in run)


def as_printed(game: Record) -> list[str]:
    """A follower names its piece where, typed after it was made, it would mean another move."""
    line, twin = [], game.copy()
    while twin.turns:
        legal, cause = twin.standing.legal, twin.cause
        while len(twin.turns) > cause:
            move = twin.undo().move
            mistakable = len(twin.turns) > cause and move.text in legal
            line.append(_naming(move, game) if mistakable else move.text)
    return line[::-1]


class Echo:
    """Takes a follower that is typed all the same, as by someone who reads a line off."""

    def __init__(self) -> None:
        self._due: list[Move] = []
        self._reading = False

    def expect(self, followers: Sequence[Move]) -> None:
        self._due = list(followers)

    def heard(self, text: str, record: Record) -> Move | None:
        if not self._due:
            return None
        move, typed = self._due[0], " ".join(text.lower().split())
        # Where the words also mean a move now, they do, unless the player has echoed one before.
        plain = typed == move.text.lower() and (
            self._reading or move.text not in record.standing.legal
        )
        if not (plain or typed == _naming(move, record).lower()):
            return None
        self._reading = True
        return self._due.pop(0)


def _naming(move: Move, record: Record) -> str:
    table = record.book.table
    return f"{table.zones[move.source]}:{table.pieces[move.piece].id} {table.zones[move.target]}"
