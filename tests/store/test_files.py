"""Writing a file whole, also as Windows behaves."""

import os
import stat
import sys
import tempfile
from pathlib import Path

import pytest

import tablegame
from tablegame.solver.native.runtime.library import writable_folder
from tablegame.store import files

has_modes = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@has_modes
@pytest.mark.parametrize(("umask", "wanted"), [(0o022, 0o644), (0o002, 0o664), (0o077, 0o600)])
def test_a_new_save_follows_the_umask(tmp_path, umask, wanted):
    before = os.umask(umask)
    try:
        tablegame.load("golf").deal(1).save(tmp_path / "game.json")
    finally:
        os.umask(before)
    assert mode(tmp_path / "game.json") == wanted


@has_modes
@pytest.mark.parametrize("kept", [0o600, 0o666, 0o750])
def test_a_file_keeps_its_mode_and_its_draft_is_never_more_open(tmp_path, monkeypatch, kept):
    path, seen = tmp_path / "mine.yaml", []
    path.touch()
    path.chmod(kept)
    monkeypatch.setattr(os, "fsync", lambda handle: seen.append(os.fstat(handle).st_mode))
    files.replace(path, b"new")
    assert (path.read_bytes(), mode(path)) == (b"new", kept)
    assert [stat.S_IMODE(each) & ~kept for each in seen] == [0]


def held_open(monkeypatch, tries):
    """As on Windows, while something reads the file for so many tries."""
    real, left = Path.replace, iter(range(tries))

    def replace(draft, path):
        if next(left, None) is None:
            return real(draft, path)
        error = PermissionError(13, "Access is denied")
        error.winerror = 5
        raise error

    monkeypatch.setattr(Path, "replace", replace)
    monkeypatch.setattr(files.time, "sleep", lambda seconds: None)


def test_a_reader_is_waited_for(tmp_path, monkeypatch):
    held_open(monkeypatch, 4)
    files.replace(tmp_path / "game.json", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"new"]


def test_a_reader_that_never_lets_go_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    (tmp_path / "game.json").write_bytes(b"old")
    held_open(monkeypatch, 1000)
    with pytest.raises(PermissionError):
        files.replace(tmp_path / "game.json", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.fixture
def forbidden(tmp_path, monkeypatch):
    """A folder that looks writable, as on Windows, but refuses each new file."""
    folder, real, tries = tmp_path / "forbidden", os.open, []
    folder.mkdir()

    def refusing(path, *arguments, **options):
        if folder not in (Path(path), *Path(path).parents):
            return real(path, *arguments, **options)
        tries.append(path)
        assert len(tries) < 10, "it goes on trying"
        raise PermissionError(13, "Access is denied")

    class Windows:
        name = "nt"

        def __getattr__(self, name):
            return getattr(os, name)

    monkeypatch.setattr(os, "open", refusing)
    monkeypatch.setattr(tempfile, "_os", Windows())
    return folder


def test_a_forbidden_folder_is_given_up_at_once(forbidden, tmp_path):
    with pytest.raises(PermissionError):
        files.replace(forbidden / "game.json", b"new")
    assert writable_folder([forbidden, tmp_path]) == tmp_path


def test_no_lock_is_waited_for_in_a_forbidden_home(forbidden, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEGAME_HOME", str(forbidden))
    monkeypatch.setattr("filelock.FileLock", lambda *_, **__: pytest.fail("Windows would wait"))
    tablegame.load("golf").deal(1).save(tmp_path / "game.json")
    assert tablegame.resume(tmp_path / "game.json").seed == 1
