"""C arrays for the kernels. A struct keeps alive whatever is assigned to its pointers."""

import ctypes
import mmap
import struct
from array import array
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from tablegame.solver.native.structs.fields import CHECKED, MARK

_HUGE = 1 << 22
_HEAD = 16 * CHECKED


def _head(length: int) -> bytes:
    return struct.pack("qq", MARK, length)[:_HEAD]


def blank_row(item: Any, count: int) -> Any:
    memory = bytearray(_head(count) + bytes(ctypes.sizeof(item) * max(1, count)))
    return (item * max(1, count)).from_buffer(memory, _HEAD)


def row(item: Any, values: Iterable[Any]) -> Any:
    listed = list(values)
    items = blank_row(item, len(listed))
    items[: len(listed)] = listed
    return items


def byte_row(values: Iterable[int]) -> Any:
    data = bytes(values)
    memory = bytearray(_head(len(data)) + (data or b"\0"))
    return (ctypes.c_uint8 * max(1, len(data))).from_buffer(memory, _HEAD)


def int_row(values: Iterable[int]) -> Any:
    numbers = array("i", values) or array("i", [0])
    memory = bytearray(_head(len(numbers)) + numbers.tobytes())
    return (ctypes.c_int32 * len(numbers)).from_buffer(memory, _HEAD)


def long_row(values: Iterable[int]) -> Any:
    return row(ctypes.c_int64, values)


def fill(items: Any, values: Iterable[int]) -> None:
    """Write the start of an array that lies within a struct."""
    listed = list(values)
    items[: len(listed)] = listed


def read(items: Any, count: int) -> list[int]:
    return list(items[:count])


def zeroes(item: Any, count: int, *, dense: bool = False) -> Any:
    """An array that takes up memory only as it is used. A dense one will soon be used all over."""
    size = _HEAD + ctypes.sizeof(item) * max(1, count)
    private: dict[str, Any] = {"flags": mmap.MAP_PRIVATE} if hasattr(mmap, "MAP_PRIVATE") else {}
    try:
        pages = mmap.mmap(-1, size, **private)
    except OSError as error:
        raise MemoryError from error
    if size >= _HUGE and hasattr(mmap, "MADV_HUGEPAGE"):
        with suppress(OSError):
            pages.madvise(mmap.MADV_HUGEPAGE, 0 if dense else _HUGE // 2)
    if CHECKED:
        pages[:_HEAD] = _head(count)
    # An array type of each new length would be cached for ever, and ctypes.cast makes a cycle.
    return ctypes.pointer(item.from_buffer(pages, _HEAD))
