"""Compiles each module once, and keeps the result for the next visit.

It is installed as `sitecustomize`, so that it also serves Pyodide's own start, most of which goes
to compiling the standard library. Left alone, `zipimport` compiles each of those modules twice.
"""

import gc
import marshal
import os
import sys
import zipimport
from collections.abc import Callable
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, SourceFileLoader
from types import CodeType

FILE = "/compiled"
"""The worker fills it before Python starts, and stores it after `write`."""

_codes: dict[str, bytes] = {}
_fresh: dict[str, CodeType | None] = {}
"""Compiled since the last `write`."""


def _code(name: str, compiled: Callable[[str], CodeType | None]) -> CodeType:
    if name not in _codes and name not in _fresh:
        _fresh[name] = compiled(name)
    code: CodeType = _fresh.get(name) or marshal.loads(_codes[name])
    return code


class _Zipped(zipimport.zipimporter):
    def get_code(self, fullname: str) -> CodeType:
        return _code(fullname, super().get_code)

    def get_filename(self, fullname: str) -> str:
        return self.get_code(fullname).co_filename


class _Source(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        return _code(fullname, super().get_code)


def write() -> bool:
    """Whether there was anything new to write."""
    if _fresh:
        _codes.update((name, marshal.dumps(code)) for name, code in _fresh.items())
        with open(FILE, "wb") as file:  # noqa: PTH123 (pathlib would be imported too early)
            marshal.dump(_codes, file)
    news = bool(_fresh)
    _fresh.clear()
    return news


def _install() -> None:
    # Starting makes many objects and little garbage. The host turns this on again.
    gc.disable()
    sys.dont_write_bytecode = True
    if os.access(FILE, os.R_OK):
        with open(FILE, "rb") as file:  # noqa: PTH123
            _codes.update(marshal.loads(file.read()))
        os.unlink(FILE)  # noqa: PTH108
    sys.path_hooks[:] = [_Zipped, FileFinder.path_hook((_Source, SOURCE_SUFFIXES))]
    sys.path_importer_cache.clear()


if __name__ == "sitecustomize":
    _install()
