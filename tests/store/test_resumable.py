"""Which games `resume` finds."""

import os

import pytest

from commandline import tablegame
from kit import aquarius, load
from tablegame import SaveError
from tablegame.store import resumable
from tablegame.store.slots import Slot, new_slot


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEGAME_HOME", str(tmp_path / "home"))


def shelved(when, game=None, slot=None):
    record = (game or load("aquarius").deal(1))._record
    slot = slot or new_slot(record)
    slot.write(record)
    resumable.remember(slot.path)
    os.utime(slot.path, (when, when))
    return slot.path


def test_there_is_nothing_to_resume_at_first():
    assert list(resumable.unfinished()) == []


def test_each_new_game_gets_its_own_file_and_the_last_played_comes_first():
    second, third, first = shelved(20), shelved(10), shelved(30)
    assert list(resumable.unfinished()) == [first, second, third]


def test_a_game_that_is_over_is_left_out():
    shelved(10, aquarius(main1="FFWW"))
    assert list(resumable.unfinished()) == []


def test_a_game_saved_elsewhere_is_found_while_its_file_exists(tmp_path):
    path = shelved(10, slot=Slot(tmp_path / "mine.json"))
    assert list(resumable.unfinished()) == [path.resolve()]
    path.unlink()
    assert list(resumable.unfinished()) == []


def test_a_damaged_save_is_reported_and_hides_no_other():
    sound = shelved(10)
    shelved(20).write_text("{")
    error, path = resumable.unfinished()
    assert (type(error), path) == (SaveError, sound)


def test_a_game_whose_file_is_taken_can_save_beside_it():
    taken = shelved(10)
    beside = shelved(20, slot=Slot(taken).beside())
    assert list(resumable.unfinished()) == [beside, taken]


def test_the_list_has_only_unfinished_games():
    playing = [shelved(when) for when in (30, 20, 10)]
    for when in (40, 50):
        shelved(when, aquarius(main1="FFWW"))
    assert tablegame("resume", "--list").stdout.splitlines() == list(map(str, playing))
    assert next(resumable.unfinished()) == playing[0]


def test_a_save_that_is_damaged_within_is_passed_over():
    sound, damaged = shelved(10), shelved(20)
    damaged.write_text(damaged.read_text().replace('"seed": 1', '"seed": "one"'))
    error, path = resumable.unfinished()
    assert (type(error), path) == (SaveError, sound)
