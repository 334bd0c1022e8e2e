import random

import pytest

from kit import small
from play.forms import EVERY_WAY
from play.test_pointing import FILES, dealt, pick
from tablegame.engine.record import Record
from tablegame.play.picks import Pick
from tablegame.play.view.animation import backward, forward, highlights
from tablegame.play.view.scene import scene_of
from tablegame.play.words.narration import Narrator
from tablegame.ruleset.catalog import bundled_rulesets
from tablegame.table.events import Changed, Shuffled
from tablegame.table.position import DOWN, index_of


def places(position):
    return [Pick(n, at) for n, pile in enumerate(position.piles) for at in range(len(pile))]


def check_frame(before, frame, *, same_pieces):
    origins = {now: frame.origins.get(now, now) for now in places(frame.position)}
    assert sorted(origins.values()) == places(before)
    for now, was in origins.items() if same_pieces else ():
        codes = frame.position.piles[now.zone][now.at], before.piles[was.zone][was.at]
        assert any(code & DOWN for code in codes) or len({*map(index_of, codes)}) == 1


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_piece_comes_from_where_it_was_and_goes_back_there(path):
    record, chooser = dealt(path), random.Random(1)
    while record.standing.legal and len(record.turns) < 25:
        before, turn = record.position, record.play(chooser.choice(list(record.standing.legal)))
        events = [event for step in turn.steps for event in step.events]
        same = not any(isinstance(event, Changed | Shuffled) for event in events)
        for frame in forward(record):
            check_frame(before, frame, same_pieces=same)
            before = frame.position
        assert before == record.position
        record.undo()
        check_frame(before, backward(record), same_pieces=same)
        record.redo()


def test_nothing_that_is_shown_depends_on_where_a_shuffle_put_the_hidden_pieces():
    by_sight, first = {}, dealt(EVERY_WAY)
    for chance in range(30):
        record = Record(first.referee, first.deal._replace(chance=chance))
        record.play("new")
        record.play("restart")
        frames = [(scene_of(record, each.position), each.origins) for each in forward(record)]
        shown = (frames, highlights(record), Narrator(record, typed=False).latest())
        by_sight.setdefault(scene_of(record).spots[2].pieces, []).append((shown, record.position))
    for games in by_sight.values():
        assert len({position.piles for _, position in games}) == 2
        assert all(shown == games[0][0] for shown, _ in games)


def test_highlights_tell_the_move_from_what_followed():
    record = dealt(bundled_rulesets()["aquarius"])
    while not (record.turns and record.turns[-1].steps[1:]):
        assert not highlights(record).followed
        record.play(next(iter(record.standing.legal)))
    move, marked = record.turns[-1].move, highlights(record)
    assert marked.moved == {Pick(move.target, len(record.position.piles[move.target]) - 1)}
    assert Pick(move.source, 0) in marked.followed
    assert marked.left == {move.source}


def test_a_run_that_leaves_by_itself_is_marked_and_animated_whole():
    record = small("suits", "pile4", pile1="1y 3x 2x", pile2="1x", pile3="3y 2y")._record
    record.play("pile2 pile1")
    assert len(highlights(record).followed) == 3
    assert [len(frame.position.piles[0]) for frame in forward(record)] == [4, 1]


def test_cards_that_only_close_a_gap_glide_but_are_not_marked():
    record = dealt(bundled_rulesets()["accordion"])
    record.play("tableau2 tableau1")
    assert forward(record)[-1].origins[pick(record, "tableau2", 0)] == pick(record, "tableau3", 0)
    assert highlights(record)[:2] == ({pick(record, "tableau1", 0)}, {pick(record, "discard", 0)})
