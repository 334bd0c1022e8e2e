"""C arrays for the kernels. A struct keeps alive whatever is assigned to its pointers."""

import ctypes
import mmap
import struct
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from tablegame.solver.kernels.structs import CHECKED, MARK

_HUGE = 1 << 22
_HEAD = 16 * CHECKED


def _head(length: int) -> bytes:
    return struct.pack("qq", MARK, length)[:_HEAD]


def row(item: Any, values: Iterable[Any]) -> Any:
    listed = list(values)
    memory = bytearray(_head(len(listed)) + bytes(ctypes.sizeof(item) * max(1, len(listed))))
    array = (item * max(1, len(listed))).from_buffer(memory, _HEAD)
    array[: len(listed)] = listed
    return array


def byte_row(values: Iterable[int]) -> Any:
    data = bytes(values)
    memory = bytearray(_head(len(data)) + (data or b"\0"))
    return (ctypes.c_uint8 * max(1, len(data))).from_buffer(memory, _HEAD)


def int_row(values: Iterable[int]) -> Any:
    return row(ctypes.c_int32, values)


def long_row(values: Iterable[int]) -> Any:
    return row(ctypes.c_int64, values)


def fill(array: Any, values: Iterable[int]) -> None:
    """Write the start of an array that lies within a struct."""
    listed = list(values)
    array[: len(listed)] = listed


def zeroes(item: Any, count: int, *, dense: bool = False) -> Any:
    """An array that takes up memory only as it is used. A dense one will soon be used all over."""
    size = _HEAD + ctypes.sizeof(item) * max(1, count)
    private: dict[str, Any] = {"flags": mmap.MAP_PRIVATE} if hasattr(mmap, "MAP_PRIVATE") else {}
    try:
        pages = mmap.mmap(-1, size, **private)
    except OSError as error:
        raise MemoryError from error
    if dense and size >= _HUGE and hasattr(mmap, "MADV_HUGEPAGE"):
        with suppress(OSError):
            pages.madvise(mmap.MADV_HUGEPAGE)
    if CHECKED:
        pages[:_HEAD] = _head(count)
    # An array type of each new length would be cached for ever, and ctypes.cast makes a cycle.
    return ctypes.pointer(item.from_buffer(pages, _HEAD))
