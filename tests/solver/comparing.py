"""Holds the compiled path against the Python engine."""

import random
from collections import defaultdict, deque
from itertools import combinations_with_replacement, permutations

from tablegame.analysis.scoring import scoring
from tablegame.solver.native.runtime.calls import STATUSES, run
from tablegame.solver.native.tables.encoding import load, position_on
from tablegame.solver.native.tables.piece_bytes import PieceBytes
from tablegame.solver.search.replay import meant
from tablegame.solver.solving import Solver
from tablegame.table.position import DOWN, TURNED, Position

HIGH_SCORE = 12
"""Above every score that an invented ruleset's rules tell from another."""


def compiled(referee):
    solver = Solver(referee)
    solver.prepare()
    assert solver.note == ""
    return solver


def scored(position, score):
    return position._replace(counters=(score, *position.counters[1:]))


def random_game(referee, seed, moves):
    """Each position of it."""
    dice, position = random.Random(seed), referee.deal(seed)
    for _ in range(moves):
        yield position
        legal = list(referee.standing(position).legal.values())
        if not legal:
            return
        position = referee.apply(position, dice.choice(legal))[0]


def assert_same_standing(solver, position, followed=8):
    """The status, the legal moves in their order, and where some of them lead."""
    referee, path = solver.referee, solver.path_for(position)
    game, standing = path.players.game, referee.standing(position)
    load(game, path.tables.piece_bytes, position)
    assert STATUSES[run("standing", game)] == standing.status
    assert position_on(game, path.tables) == position
    moves = game.moves[: game.move_count] if standing.legal else []
    pairs = list(zip(moves, standing.legal.values(), strict=True))
    for move, legal in pairs:
        assert meant(referee.book, position, move)(legal), legal.text
    for move, legal in pairs[:: 1 + len(pairs) // followed]:
        assert not game.trouble
        load(game, path.tables.piece_bytes, position)
        run("play", game, move)
        after = referee.after(position, legal)
        # In the solver, a counter that nothing reads stands still.
        counters = enumerate(zip(position.counters, after.counters, strict=True))
        kept = tuple(was if n in path.tables.book.idle else now for n, (was, now) in counters)
        assert position_on(game, path.tables) == after._replace(counters=kept), legal.text
    assert not game.trouble


def brute_force(referee, start, most=3000):
    """The best winning score, or None; and whether every position could be looked at."""
    limit, read, *_ = scoring(referee.book)
    points, sign = referee.book.score.in_points, -1 if referee.book.score.higher else 1
    queue, lowest, best = deque([start]), {}, None
    while queue and len(lowest) < most:
        position = queue.popleft()
        key = position if points else scored(position, min(position.score, HIGH_SCORE) * read)
        if lowest.get(key, 1 << 30) <= position.score:
            continue
        lowest[key] = position.score
        status, legal, _ = referee.standing(position)
        if status == "won" and (best is None or sign * position.score < sign * best):
            best = position.score
        if best is None or points or position.score < best:
            after = (referee.after(position, move) for move in legal.values())
            queue.extend(each for each in after if limit is None or each.score <= limit)
    return best, not queue


def arranged(referee, seed):
    """The pieces strewn over the zones, as a position file may have them and no game need."""
    dice, table = random.Random(seed), referee.table
    flipped, turned = dice.choice([0, 0, 0.2]), dice.choice([0, 0, 0, 0.3])
    homes = [n for n, zone in enumerate(table.zones) if zone.kind == "home"]
    piles, strays = [()] * len(table.zones), []
    # Lopsided, since a deep pile makes a tight position, in which one move matters.
    weights = [dice.choice([0.01, 1, 2]) * (0.01 if n in homes else 1) for n in range(len(piles))]
    lying, astray = PieceBytes(referee.book, frozenset()).lying, dice.choice([1e-6, 1e-6, 1e-6, 1])
    homing = dice.choice([0, 0, 0.4])
    for code in table.full_set:
        home = next((n for n in homes if not table.misfit(n, piles[n], (code,))), None)
        due = home is not None and table.pieces[code]["rank"] == len(piles[home]) + 1
        if due and dice.random() < homing:
            piles[home] += (code,)
        else:
            strays.append(code)
    for code in dice.sample(strays, len(strays)):
        room = [0 if table.misfit(n, piles[n], (code,)) else w for n, w in enumerate(weights)]
        room = [w * (1 if code in lying[n] else astray) for n, w in enumerate(room)]
        (zone,) = dice.choices(range(len(piles)), room)
        down = table.zones[zone].face_down != (dice.random() < flipped)
        piles[zone] += (code | DOWN * down | TURNED * (dice.random() < turned),)
    piles = tuple(map(table.arranged, range(len(piles)), piles))
    return referee.settle(referee.deal(seed)._replace(piles=piles))


def every_arrangement(referee):
    """With the homes empty, and each piece facing as its zone has it."""
    table = referee.table
    zones = [n for n, zone in enumerate(table.zones) if zone.kind != "home"]
    for order in permutations(table.full_set):
        for places in combinations_with_replacement(zones, len(order)):
            piles = [()] * len(table.zones)
            for code, zone in zip(order, places, strict=True):
                laid = code | DOWN * table.zones[zone].face_down
                piles[zone] = table.arranged(zone, (*piles[zone], laid))
            yield Position(tuple(piles))


def winnable_from(referee, start, most):
    """Those of the nearest `most` positions from which a line through the others wins."""
    limit, read, *_ = scoring(referee.book)
    queue, parents, winnable = deque([start]), defaultdict(list, {start: []}), []
    while queue and len(parents) < most:
        position = queue.popleft()
        status, legal, _ = referee.standing(position)
        if status == "won":
            winnable.append(position)
        for move in legal.values():
            after = referee.after(position, move)
            if limit is None and not read and not referee.book.score.in_points:
                after = scored(after, start.score)
            if after not in parents and (limit is None or after.score <= limit):
                queue.append(after)
            parents[after].append(position)
    found = dict.fromkeys(winnable)
    for position in winnable:
        fresh = [parent for parent in dict.fromkeys(parents[position]) if parent not in found]
        found |= dict.fromkeys(fresh)
        winnable += fresh
    return winnable
