"""The cache of compiled kernels."""

import ctypes
import json
import math
import os
import re
import shutil
import subprocess
import sys
import threading
from types import FunctionType, SimpleNamespace
from unittest.mock import Mock

import pytest

from commandline import states
from simulation.course import PUTT
from tablegame import load
from tablegame.solver import solving
from tablegame.solver.native.runtime import library as module
from tablegame.solver.native.runtime.library import Library, file_name, folders, library, read_code
from tablegame.solver.players.planner.planner import plan_game
from tablegame.solver.results import Limits

pytestmark = pytest.mark.compile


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
        allowed.options = options
        allowed.wait(60)
        shutil.copy(built, command[-1])
        return subprocess.CompletedProcess(command, 0, b"", b"")

    monkeypatch.setattr(module.subprocess, "run", run)
    yield allowed
    allowed.set()


def test_a_change_to_any_kernel_file_changes_the_name(tmp_path):
    source = shutil.copytree(module._SOURCE, tmp_path / "solver")
    names = {file_name(source)}
    assert names == {file_name()}
    paths = [
        path
        for path in source.rglob("*.py")
        if re.search(r"(?m)^@(kernel|struct)$", path.read_text())
    ]
    for path in paths:
        path.write_text(path.read_text() + "\n")
        names.add(file_name(source))
    assert len(names) == 1 + len(paths) > 40


def test_no_compiled_file_is_left_where_python_would_import_its_folder():
    package, beside = module._SOURCE.parent, folders()[0]
    assert beside.parent == package.parent
    assert not beside.name.isidentifier()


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


@pytest.fixture
def new_installation(tmp_path, compiler, monkeypatch):
    fresh = Library([tmp_path])
    monkeypatch.setattr(solving, "library", lambda: fresh)
    return fresh


def test_an_easy_deal_is_solved_while_the_kernels_compile(new_installation):
    assert load(PUTT).deal(1).solve(time_limit=60).verdict != "unknown"
    assert not new_installation.done.is_set()


@pytest.mark.parametrize(("name", "seed"), [("tripeaks", 3), ("freecell", 3)])
def test_a_quick_win_is_a_true_one_and_proves_nothing(name, seed):
    game = load(name).deal(seed)
    solver, limits = solving.Solver(game._record.referee), Limits(math.inf, 1 << 28, None, True)
    found = solver._quick_win(game._record.position, limits._replace(states=6000))
    for move in found.line.moves:
        game.play(move)
    assert (game.status, found.complete) == ("won", False)


def test_a_hard_deal_goes_on_with_the_kernels_once_they_are_ready(new_installation, compiler):
    threading.Timer(0.1, compiler.set).start()
    game = load("freecell", shuffle="microsoft").deal(11982)
    assert game.solve(time_limit=600).verdict == "unwinnable"
    assert new_installation.done.is_set()


def test_the_planner_waits_for_the_kernels(new_installation, compiler):
    threading.Timer(0.1, compiler.set).start()
    plan_game(solving.Solver(load("golf")._referee), 1, seconds=0.01, memory=1 << 24, max_moves=3)
    assert new_installation.done.is_set()


def test_compiling_ahead_starts_only_where_nothing_is_compiled(tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(module, "folders", lambda: [tmp_path])
    monkeypatch.setattr(module, "Thread", lambda args, **_: started.append(args) or Mock())
    module.compile_ahead()
    (tmp_path / file_name()).touch()
    module.compile_ahead()
    assert started == [[tmp_path / file_name()]]


def test_a_unit_is_named_by_all_that_its_translation_reads():
    from tablegame.solver.native.kernels.jit import StructType, types
    from tablegame.solver.native.runtime.fingerprints import fingerprint

    def sample(outer):
        return outer.inner.count + LIMIT + callee()  # noqa: F821

    def name(limit=1, width=ctypes.c_int64, result=types.int64):
        inner = type("Inner", (ctypes.Structure,), {"_fields_": [("count", width)]})
        outer = type("Outer", (ctypes.Structure,), {"_fields_": [("inner", inner)]})
        known = {"LIMIT": limit, "callee": types.ExternalFunction("callee", result())}
        return fingerprint(FunctionType(sample.__code__, known), types.int64(StructType(outer)))

    names = [name(), name(), name(limit=2), name(width=ctypes.c_int32), name(result=types.void)]
    assert names[0] == names[1]
    assert len(set(names)) == 4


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
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    broken = Library([tmp_path])
    assert broken.load(print) is None
    assert broken.failure == "ImportError: numba is broken"
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    missing = Library([tmp_path])
    assert missing.load(print) is None
    assert "no-python" in missing.failure


def test_on_windows_the_compiler_is_kept_from_the_consoles_ctrl_c(tmp_path, compiler, monkeypatch):
    fresh = Library([tmp_path])
    monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32", executable="python"))
    monkeypatch.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
    monkeypatch.setattr(subprocess, "CREATE_NO_WINDOW", 0x8000000, raising=False)
    compiler.set()
    assert fresh.load(print)
    assert compiler.options["creationflags"] == 0x8000200


def test_an_llvmlite_that_does_not_load_is_named(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "llvmlite.binding", None)
    broken = Library([tmp_path])
    assert broken.load(print) is None
    assert broken.failure.startswith("llvmlite does not load: ")


WITHOUT_EXECUTABLE_MEMORY = """
import ctypes, sys
PR_SET_MDWE, REFUSE_EXEC_GAIN = 65, 1
if ctypes.CDLL(None).prctl(PR_SET_MDWE, REFUSE_EXEC_GAIN, 0, 0, 0):
    sys.exit(77)
from tablegame.cli import main
main()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="uses prctl")
def test_where_executable_memory_is_forbidden_python_searches(built):
    arguments = ["solve", str(PUTT), "--seed", "3"]
    command = [sys.executable, "-c", WITHOUT_EXECUTABLE_MEMORY, *arguments, "--json"]
    ended = subprocess.run(command, capture_output=True, text=True, check=False)
    if ended.returncode == 77:
        pytest.skip("Linux can forbid it from 6.3 on")
    assert ended.returncode == 0
    assert "Using the Python engine" in ended.stderr
    assert "this system forbids executable memory" in ended.stderr
    assert json.loads(ended.stdout)["verdict"] == states(*arguments)[0]["verdict"]
