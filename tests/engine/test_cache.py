"""The engine remembers answers to be quick. That must never change one."""

import itertools

import pytest

import tablegame
from kit import load, path, state, wander
from tablegame import cache
from tablegame.engine.moves.movers import Grip
from tablegame.engine.referee import Referee
from tablegame.table.position import DOWN, NOTHING

NAMES = ["aquarius", "aquarius-strict", "lonely-ice-trios", "runs", "hands", "pegs"]


@pytest.mark.parametrize("name", NAMES)
def test_a_referee_that_has_seen_many_positions_agrees_with_a_new_one(name):
    for seed in range(3):
        game = load(path(name)).deal(seed)
        for step in range(20):
            record = wander(game, 3, step)._record
            assert record.standing == Referee(record.book).standing(record.position)


@pytest.mark.parametrize("name", NAMES)
def test_the_moves_listed_are_those_that_pass_when_asked_about_one_by_one(name):
    game = load(path(name)).deal(2)
    for step in range(8):
        record = wander(game, 2, step)._record
        position = record.position
        grips = [
            [Grip(zone, NOTHING)]
            + [Grip(zone, c & ~3, held[n:].count(c)) for n, c in enumerate(held) if not c & DOWN]
            for zone, held in enumerate(position.piles)
        ]
        for mover in (each for each in record.referee.movers if each.kind.choice != "name"):
            asked = {
                mover.explain(position, *ends)
                for source, targets in mover.routes.items()
                for target in targets
                for ends in itertools.product(grips[source], grips[target])
            }
            assert {m for m in asked if not isinstance(m, str)} == set(mover.moves(position))


def test_a_full_cache_starts_afresh_and_the_game_is_the_same(monkeypatch):
    expected = state(wander(load("aquarius").deal(1), 50))
    monkeypatch.setattr(cache, "_MOST", 3)
    assert state(wander(tablegame.load("aquarius").deal(1), 50)) == expected
    kept = cache.Cache()
    assert [kept.keep(n, n) and len(kept) for n in range(1, 6)] == [1, 2, 3, 1, 2]


@pytest.mark.parametrize("name", sorted({*NAMES, *tablegame.rulesets()}))
def test_a_move_has_the_same_result_whether_or_not_its_events_are_wanted(name):
    game = tablegame.load(path(name)).deal(3)
    for step in range(12):
        record = wander(game, 3, step)._record
        for move in list(record.standing.legal.values())[:20]:
            quick = record.referee.after(record.position, move)
            assert quick == record.referee.apply(record.position, move)[0]
