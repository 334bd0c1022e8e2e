"""Names a kernel by all that its translation depends on, which is not what its callees do."""

import ctypes
import hashlib
import inspect
import platform
import sys
from collections.abc import Callable
from enum import EnumMeta
from functools import cache
from pathlib import Path
from typing import Any

import numba

from tablegame.solver.native.kernels import jit
from tablegame.solver.native.structs.fields import CHECKED


def fingerprint(function: Callable[..., Any], signature: Any) -> str:
    names = function.__code__.co_names
    known = function.__globals__
    parts = (
        _translator(),
        inspect.getsource(function),
        signature,
        [
            _layout(
                each.layout if isinstance(each, jit.StructType) else getattr(each, "item", None)
            )
            for each in signature.args
        ],
        [(name, _meaning(known[name])) for name in names if name in known],
    )
    return _digest(parts)


def _digest(parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


@cache
def _translator() -> str:
    here = Path(__file__)
    code = [path.read_bytes() for path in (Path(jit.__file__), here, here.with_name("linking.py"))]
    return _digest(
        (sys.version, sys.platform, platform.machine(), numba.__version__, CHECKED, code)
    )


@cache
def _layout(kind: Any) -> str:
    if kind is None:
        return ""
    if issubclass(kind, ctypes.Structure):
        fields = [(name, _layout(each)) for name, each, *_ in kind._fields_]
        return _digest((kind.__name__, fields))
    if issubclass(kind, ctypes.Array | ctypes._Pointer):
        return _digest((getattr(kind, "_length_", None), _layout(kind._type_)))
    return str(kind.__name__)


def _meaning(value: Any) -> object:
    """Of a global. One that is not known here may show its address, and so never match again."""
    if isinstance(value, EnumMeta):
        return list(value.__members__.items())
    if isinstance(value, numba.types.ExternalFunction):
        return value.symbol, value.sig
    # An intrinsic is told from the others by its name in `jit`.
    intrinsic = isinstance(value, numba.core.extending._Intrinsic)
    return [name for name, each in vars(jit).items() if intrinsic and each is value] or value
