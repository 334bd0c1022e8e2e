import random

import pytest

import kit
from tablegame.engine.record import Record
from tablegame.engine.referee import Referee
from tablegame.hooks.registry import Registry
from tablegame.play.animation import traces_of
from tablegame.play.pointing import Pick, Picker
from tablegame.ruleset import catalog
from tablegame.ruleset.build import read_draft
from tablegame.table.position import NOTHING, Move

FILES = [*sorted(catalog.bundled_rulesets().values()), *sorted(kit.SMALL_RULESETS.glob("*.yaml"))]


def dealt(path, seed=1):
    return Record.dealt(Referee(read_draft(path, Registry()).build({})), seed)


def pick(record, name, at=None):
    return Pick(record.book.table.zone_numbers[name], at)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_pointing_makes_every_legal_move_and_no_other(path):
    record, chooser = dealt(path), random.Random(1)
    for _ in range(12):
        picker, legal = Picker(record), list(record.standing.legal.values())
        if not legal:
            break
        for move in legal:
            (start, *_), (end, *_) = picker.ends(move)
            if move.piece == NOTHING:
                assert picker.tap(start) == move
            else:
                assert picker.tap(start) == start
                assert picker.drop(start, end) == move
        piles = record.position.piles
        picks = [Pick(n, at) for n, pile in enumerate(piles) for at in (None, *range(len(pile)))]
        for _ in range(30):
            held, onto = picker.tap(chooser.choice(picks)), chooser.choice(picks)
            if isinstance(held, Pick) and isinstance(answer := picker.drop(held, onto), Move):
                assert answer in picker.targets(held).values()
                assert answer.target == onto.zone
        record.play(chooser.choice(legal).text)


def test_a_refused_attack_gives_the_rule():
    record = dealt(catalog.bundled_rulesets()["lonely-ice"])
    answer = Picker(record).drop(pick(record, "a1", 0), pick(record, "a2", 0))
    assert answer == "a1 lies horizontal, so it attacks only left and right."


def test_a_double_click_takes_the_first_of_like_empty_places():
    record = dealt(catalog.bundled_rulesets()["freecell"])
    picker = Picker(record)
    parked = [p for p in picker.movable if {m.kind for m in picker.targets(p).values()} == {2}]
    assert {picker.obvious(each).target for each in parked} == {pick(record, "cell1").zone}


def test_traces_tell_the_move_from_what_followed():
    record = dealt(catalog.bundled_rulesets()["aquarius"])
    while not (record.turns and record.turns[-1].steps[1:]):
        assert not traces_of(record).followed
        record.play(next(iter(record.standing.legal)))
    move, traces = record.turns[-1].move, traces_of(record)
    assert traces.moved == {Pick(move.target, len(record.position.piles[move.target]) - 1)}
    assert Pick(move.source, 0) in traces.followed
    assert traces.left == {move.source}
