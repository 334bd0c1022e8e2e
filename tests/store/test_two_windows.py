"""One save that is open in two places, and deals that were never played."""

import pytest

from commandline import states, tablegame
from kit import load
from tablegame.hooks.registry import Registry
from tablegame.store import files, resumable, saves
from tablegame.store.session import Session
from tablegame.store.slots import Slot
from tablegame.store.statistics import log_file


def reopened(session):
    slot, record = Slot.open(session.autosave.path, Registry())
    return Session(record, slot)


@pytest.fixture
def first():
    session = Session(load("golf").deal(1)._record)
    session.play("draw")
    return session


@pytest.mark.parametrize("idle", [Session.leave, Session.note_hint])
def test_a_copy_that_is_behind_and_makes_no_move_writes_nothing(first, idle):
    stale, path = reopened(first), first.autosave.path
    first.play("draw")
    before = path.read_bytes(), log_file().read_bytes()
    idle(stale)
    assert list(resumable.unfinished()) == [path]
    assert (path.read_bytes(), log_file().read_bytes()) == before
    assert "moved on in another window" in stale.news()


def test_a_copy_that_is_behind_and_moves_goes_on_in_a_new_file(first):
    stale = reopened(first)
    first.play("draw")
    stale.leave()
    stale.undo()
    assert sorted(len(saves.read_data(path)["moves"]) for path in resumable.unfinished()) == [0, 2]


def test_a_hint_in_one_window_counts_but_does_not_cost_the_other_its_file(first):
    reopened(first).note_hint()
    first.play("draw")
    (path,) = resumable.unfinished()
    data = saves.read_data(path)
    assert (data["moves"], data["notes"]["hints"], first.news()) == (["draw"] * 2, True, "")


def test_leaving_a_game_whose_file_was_ruined_saves_it_beside_that(first):
    first.autosave.path.write_text("ruined")
    first.leave()
    assert saves.read_data(first.autosave.path)["moves"] == ["draw"]


def test_a_new_deal_never_discards_a_deal_that_was_begun_elsewhere():
    idle = Session(load("golf").deal(1)._record)
    reopened(idle).play("draw")
    path = idle.autosave.path
    fresh = idle.new_deal()
    assert list(resumable.unfinished()) == [path, fresh.autosave.path]


def test_an_unmoved_deal_does_not_take_over_resume_and_says_how_to_open_it(first):
    said = tablegame("run", "golf", "--seed", 2).stdout
    played, unmoved = resumable.unfinished()
    assert (played, states("resume")[0]["seed"]) == (first.autosave.path, 1)
    assert f"`tablegame resume {unmoved}`" in said


def test_a_lock_keeps_out_a_second_holder_and_leaves_nothing_in_the_folder(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    with files.locked(folder), pytest.raises(TimeoutError), files.locked(folder, wait=False):
        pass
    with files.locked(folder, wait=False):
        assert list(folder.iterdir()) == []


def test_a_game_is_saved_elsewhere_when_the_home_cannot_be_written(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("TABLEGAME_HOME", str(tmp_path / "file" / "home"))
    load("golf").deal(3).save(tmp_path / "save.json")
    assert saves.read_data(tmp_path / "save.json")["seed"] == 3
