"""Holds the compiled path against the Python engine."""

import random
from collections import deque

from tablegame.solver.compiled.exploring import meant
from tablegame.solver.compiled.machine import STATUSES, load
from tablegame.solver.kernels.tasks import STAND
from tablegame.solver.scoring import scoring
from tablegame.solver.solving import Solver

HIGH_SCORE = 12
"""Above every score that an invented ruleset's rules tell from another."""


def compiled(referee):
    solver = Solver(referee)
    solver.prepare()
    assert solver.note == ""
    return solver


def random_game(referee, seed, moves):
    """Each position of it."""
    dice, position = random.Random(seed), referee.deal(seed)
    for _ in range(moves):
        yield position
        legal = list(referee.standing(position).legal.values())
        if not legal:
            return
        position = referee.apply(position, dice.choice(legal))[0]


def assert_same_standing(solver, position):
    path, standing = solver._path_for(position), solver.referee.standing(position)
    game = path.players.game
    load(game, path.tables.looks, position)
    assert STATUSES[path.players.job.do(STAND)] == standing.status
    assert not game.trouble
    if standing.legal:
        for move, legal in zip(game.moves[: game.move_count], standing.legal.values(), strict=True):
            assert meant(solver.referee.table, position, move)(legal), legal.text


def brute_force(referee, start, most=3000):
    """The lowest winning score, or None; and whether every position could be looked at."""
    limit, read, _ = scoring(referee.book)
    queue, lowest, best = deque([start]), {}, None
    while queue and len(lowest) < most:
        position = queue.popleft()
        key = position._replace(score=min(position.score, HIGH_SCORE) if read else 0)
        if lowest.get(key, 1 << 30) <= position.score:
            continue
        lowest[key] = position.score
        status, legal, _ = referee.standing(position)
        if status == "won" and (best is None or position.score < best):
            best = position.score
        if best is None or position.score < best:
            after = (referee.apply(position, move)[0] for move in legal.values())
            queue.extend(each for each in after if limit is None or each.score <= limit)
    return best, not queue
