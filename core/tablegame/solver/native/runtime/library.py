"""Finds the compiled kernels on disk, has them compiled if they are not there, and loads them."""

import atexit
import hashlib
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from threading import Event, Lock, Thread
from typing import Any

from tablegame import extras
from tablegame.solver.native.structs.fields import CHECKED
from tablegame.store import files
from tablegame.text import one_line

Addresses = Callable[[str], int]
"""Of the entries, by the names that they are linked under."""

_SOURCE = Path(__file__).parents[2]
_DIGEST = hashlib.sha256().digest_size


def target_machine() -> Any:
    """For any processor of this family, since the machines of a cluster may share one cache."""
    import llvmlite.binding as llvm  # type: ignore[import-untyped]

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    return target.create_target_machine(opt=2, jit=True)


def sources(source: Path = _SOURCE) -> list[Path]:
    """All that is compiled. A strategy's kernels and structs are found by being in its folder."""
    patterns = ("**/kernels/**/*.py", "**/kernels.py", "**/structs/*.py", "**/structs.py")
    return sorted(path.relative_to(source) for each in patterns for path in source.glob(each))


def file_name(source: Path = _SOURCE) -> str:
    """It changes with any kernel's source, so a stale file is never found."""
    digest = hashlib.sha256(f"{sys.platform} {platform.machine()} {CHECKED}".encode())
    for path in (*sources(source), Path(__file__).with_name("linking.py")):
        digest.update((source / path).read_bytes())
    return f"kernels-{digest.hexdigest()[:20]}.bin"


def folders() -> list[Path]:
    """Beside the package; or, where that is read-only, the user's.

    A file within the package would outlast an uninstall, and Python would import its folder as an
    empty package. No folder with a dot in its name can be imported.
    """
    import platformdirs

    home = os.environ.get("TABLEGAME_HOME")
    own = Path(home, "cache") if home else platformdirs.user_cache_path("tablegame", False)
    return [_SOURCE.parent.with_name("tablegame.cache"), own]


def read_code(path: Path) -> bytes | None:
    """None unless the file is whole: damaged machine code would crash the process."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    return data[_DIGEST:] if hashlib.sha256(data[_DIGEST:]).digest() == data[:_DIGEST] else None


def write_code(path: Path, code: bytes) -> None:
    files.replace(path, hashlib.sha256(code).digest() + code)


def writable_folder(choices: list[Path]) -> Path:
    for folder in choices:
        with suppress(OSError):
            return files.writable(folder)
    last_resort = tempfile.mkdtemp(prefix="tablegame-")
    atexit.register(shutil.rmtree, last_resort, ignore_errors=True)
    return Path(last_resort)


def _obstacle() -> str:
    """Why no machine code can run here; empty if it can. Loading it regardless would crash."""
    try:
        import llvmlite.binding as llvm
    except (ImportError, OSError) as error:
        return f"llvmlite does not load: {one_line(str(error))}"
    try:
        llvm.check_jit_execution()
    except OSError:
        return "this system forbids executable memory"
    return ""


def _detached() -> int:
    if sys.platform == "win32":
        return subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    return 0


def compile_ahead() -> None:
    """For a command that may want the kernels later. It says nothing, and loads nothing."""
    if not extras.installed("solve"):
        return
    name = file_name()
    if any(os.path.exists(folder / name) for folder in folders()):  # noqa: PTH110 (never raises)
        return
    for folder in folders():
        with suppress(OSError):
            Thread(target=_run, args=[files.writable(folder) / name], daemon=True).start()
            return


def _run(path: Path) -> str:
    """In a process of its own, which finishes the job even if this one quits. Gives any fault."""
    try:
        ended = subprocess.run(
            [sys.executable, "-P", "-m", "tablegame.solver.native.runtime.linking", str(path)],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            # Ctrl-C must not reach it. Windows ignores the first of these.
            start_new_session=True,
            creationflags=_detached(),
        )
    except OSError as error:
        return str(error)
    said = ended.stderr.decode(errors="replace").strip().splitlines()
    return said[-1] if said else f"the compiler ended with {ended.returncode}"


class Library:
    def __init__(self, choices: list[Path]) -> None:
        self._folders, self._name = choices, file_name()
        self._lock, self._started, self.done = Lock(), False, Event()
        self._addresses: Addresses | None = None
        self.failure = ""

    def load(
        self, notify: Callable[[str], object], *, wait: bool = True, stop: Event | None = None
    ) -> Addresses | None:
        """The kernels; or None if they are still being compiled, or if that failed."""
        with self._lock:
            started, self._started = self._started, True
            if not started:
                self.failure = _obstacle()
            if not started and (self.failure or self._open_cached()):
                self.done.set()
            elif not started:
                Thread(target=self._compile, daemon=True).start()
                meanwhile = "" if wait else " It is weaker until then."
                notify(f"Compiling the solver. This is done once, in about 30 s.{meanwhile}")
        while wait and not self.done.wait(0.05) and not (stop and stop.is_set()):
            pass
        return self._addresses

    def _open_cached(self) -> bool:
        return any(self._open(folder / self._name) for folder in self._folders)

    def _compile(self) -> None:
        try:
            path = writable_folder(self._folders) / self._name
            fault = _run(path)
            self.failure = "" if self._open(path) else fault
        except OSError as error:
            self.failure = str(error)
        finally:
            self.done.set()

    def _open(self, path: Path) -> bool:
        code = read_code(path)
        if code is None:
            return False
        import llvmlite.binding as llvm

        machine = target_machine()
        engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), machine)
        engine.add_object_file(llvm.ObjectFileRef.from_data(code))
        engine.finalize_object()
        self._addresses = engine.get_function_address  # This keeps the code in memory too.
        return True


@cache
def library() -> Library:
    return Library(folders())


if hasattr(os, "register_at_fork"):
    # A forked process has none of the threads, and would wait for ever for one that compiles.
    os.register_at_fork(after_in_child=library.cache_clear)
