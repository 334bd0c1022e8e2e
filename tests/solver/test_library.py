"""The cache of compiled kernels."""

import shutil
import sys
import threading

import pytest

from tablegame.solver.compiled import library as module
from tablegame.solver.compiled.library import Library, file_name, folders, library, read_code


@pytest.fixture
def built():
    """The compiled file."""
    assert library().load(print)
    return next(path for folder in folders() if (path := folder / file_name()).exists())


@pytest.fixture
def compiler(monkeypatch, built):
    """Stands in for the compiler. It copies the compiled file, once it is allowed to."""
    allowed = threading.Event()

    def run(command, **options):
        allowed.wait()
        shutil.copy(built, command[-1])

    monkeypatch.setattr(module.subprocess, "run", run)
    yield allowed
    allowed.set()


def test_a_change_to_any_kernel_file_changes_the_name(tmp_path):
    source = shutil.copytree(module._SOURCE, tmp_path / "kernels")
    names = {file_name(source)}
    assert names == {file_name()}
    for path in source.glob("*.py"):
        path.write_text(path.read_text() + "\n")
        names.add(file_name(source))
    assert len(names) == 1 + len(list(source.glob("*.py")))


def test_compiling_is_announced_once_and_need_not_be_waited_for(tmp_path, compiler):
    said, fresh, stop = [], Library([tmp_path]), threading.Event()
    assert fresh.load(said.append, wait=False) is None
    stop.set()
    assert fresh.load(said.append, stop=stop) is None
    compiler.set()
    assert fresh.load(said.append)
    assert Library([tmp_path]).load(said.append)
    assert len(said) == 1
    assert "Compiling" in said[0]


def test_where_the_package_is_read_only_the_users_cache_is_used(tmp_path, compiler):
    compiler.set()
    (tmp_path / "package").touch()
    assert Library([tmp_path / "package" / "cache", tmp_path / "user"]).load(print)
    assert read_code(tmp_path / "user" / file_name())
    assert Library([tmp_path / "package" / "cache"]).load(print)


def test_a_damaged_file_is_compiled_again(tmp_path, built, compiler):
    compiler.set()
    (tmp_path / file_name()).write_bytes(built.read_bytes()[:-100])
    said = []
    assert Library([tmp_path]).load(said.append)
    assert said


def test_a_compiler_that_fails_is_quoted(tmp_path, monkeypatch):
    (tmp_path / "numba.py").write_text("raise ImportError('numba is broken')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    broken = Library([tmp_path])
    assert broken.load(print) is None
    assert broken.failure == "ImportError: numba is broken"
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    missing = Library([tmp_path])
    assert missing.load(print) is None
    assert "no-python" in missing.failure
