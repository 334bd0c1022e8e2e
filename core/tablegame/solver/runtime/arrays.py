"""C arrays for the kernels. A struct keeps alive whatever is assigned to its pointers."""

import ctypes
import mmap
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

_HUGE = 1 << 22


def row(item: Any, values: Iterable[Any]) -> Any:
    listed = list(values)
    return (item * max(1, len(listed)))(*listed)


def byte_row(values: Iterable[int]) -> Any:
    data = bytes(values) or b"\0"
    return (ctypes.c_uint8 * len(data)).from_buffer_copy(data)


def int_row(values: Iterable[int]) -> Any:
    return row(ctypes.c_int32, values)


def fill(array: Any, values: Iterable[int]) -> None:
    """Write the start of an array that lies within a struct."""
    listed = list(values)
    array[: len(listed)] = listed


def zeroes(item: Any, count: int, *, dense: bool = False) -> Any:
    """An array that takes up memory only as it is used. A dense one will soon be used all over."""
    size = ctypes.sizeof(item) * max(1, count)
    private: dict[str, Any] = {"flags": mmap.MAP_PRIVATE} if hasattr(mmap, "MAP_PRIVATE") else {}
    try:
        pages = mmap.mmap(-1, size, **private)
    except OSError as error:
        raise MemoryError from error
    if dense and size >= _HUGE and hasattr(mmap, "MADV_HUGEPAGE"):
        with suppress(OSError):
            pages.madvise(mmap.MADV_HUGEPAGE)
    # An array type of each new length would be cached for ever, and ctypes.cast makes a cycle.
    return ctypes.pointer(item.from_buffer(pages))
