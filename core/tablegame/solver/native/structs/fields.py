"""Lays classes out as C structs, which Python fills in and the kernels read."""

import ctypes
import os
import typing
from typing import Annotated, Any, Protocol, TypeVar

T = TypeVar("T")

CHECKED = bool(os.environ.get("TABLEGAME_CHECK_BOUNDS"))
"""For tests: a build of the kernels that ends the process at an index outside its array.

An array that is pointed to then has two words before it: MARK, and its length.
"""
MARK = 0x7AB1E6A3E0B0D5


class Row(Protocol[T]):
    """An array. `Annotated[Row[...], n]` holds n items in place; without n it is a pointer."""

    def __getitem__(self, index: int, /) -> T: ...

    def __setitem__(self, index: int, value: T, /) -> None: ...


Int32 = Annotated[int, ctypes.c_int32]
Bytes = Annotated[Row[int], ctypes.c_uint8]
Int32s = Annotated[Row[int], ctypes.c_int32]
Int64s = Annotated[Row[int], ctypes.c_int64]
Struct = ctypes.Structure
S = TypeVar("S", bound=Struct)


def struct(cls: type[S]) -> type[S]:
    cls._fields_ = [(name, c_type(hint)) for name, hint in cls.__annotations__.items()]
    return cls


def c_type(hint: Any) -> Any:
    extras: list[Any] = []
    if typing.get_origin(hint) is Annotated:
        hint, *extras = typing.get_args(hint)
    width: Any = next((extra for extra in extras if isinstance(extra, type)), ctypes.c_int64)
    if typing.get_origin(hint) is not Row:
        return width if hint in (int, bool) else hint
    (item,) = typing.get_args(hint)
    item = width if item is int else item
    return item * extras[-1] if extras and isinstance(extras[-1], int) else ctypes.POINTER(item)
