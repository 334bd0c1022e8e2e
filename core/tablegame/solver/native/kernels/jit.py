"""Teaches numba our structs, and collects the kernels.

In a kernel a struct or an array is a bare pointer and every number is an int64, so there is no
reference counting and a call costs nothing. Kernels call each other by name, as C functions do:
numba translates each one once, and LLVM inlines them when they are linked.
"""

# mypy: allow-untyped-defs, allow-untyped-calls, allow-untyped-decorators, allow-subclassing-any

import ctypes
import operator
from collections.abc import Callable
from typing import Any, TypeVar, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending, types
from numba.core import cgutils
from numba.core.typeconv.castgraph import Conversion
from numba.core.typing.templates import AttributeTemplate

from tablegame.solver.native.structs.fields import CHECKED, MARK, Bytes, c_type

F = TypeVar("F", bound=Callable[..., Any])

KERNELS: dict[str, tuple[Callable[..., Any], Any]] = {}
"""Each kernel's function and signature, by the name that it is linked under."""
ENTRIES: set[str] = set()
"""Those that Python calls."""
_BYTE, _WORD = ir.IntType(8), ir.IntType(64)


class StructType(types.Type):
    def __init__(self, layout):
        self.layout, self.fields = layout, dict(layout._fields_)
        # numba takes types with one name for one type, and two structs may share theirs.
        super().__init__(f"{layout.__module__}.{layout.__name__}")


class RowType(types.Type):
    def __init__(self, item, length=None):
        self.item, self.length = item, length
        super().__init__(f"Row({item.__module__}.{item.__name__}, {length})")

    def can_convert_to(self, context, other):
        return Conversion.safe if other == RowType(self.item) else None


@extending.lower_cast(RowType, RowType)
def _forget_length(context, builder, was, now, value):
    return value


extending.register_model(StructType)(extending.models.OpaqueModel)
extending.register_model(RowType)(extending.models.OpaqueModel)


def _numba_type(layout):
    if issubclass(layout, ctypes.Structure):
        return StructType(layout)
    if issubclass(layout, ctypes.Array | ctypes._Pointer):
        return RowType(layout._type_, getattr(layout, "_length_", None) if CHECKED else None)
    return types.int64


def _slot(builder, address, layout):
    pointer = issubclass(layout, ctypes._Pointer)
    kind = _BYTE.as_pointer() if pointer else ir.IntType(8 * ctypes.sizeof(layout))
    return builder.bitcast(address, kind.as_pointer()), kind


def _load(builder, address, layout):
    if issubclass(layout, ctypes.Structure | ctypes.Array):
        return address
    value = builder.load(_slot(builder, address, layout)[0])
    if issubclass(layout, ctypes._Pointer):
        return value
    return (builder.zext if layout is ctypes.c_uint8 else builder.sext)(value, _WORD)


def _store(context, builder, address, layout, value, value_type):
    slot, kind = _slot(builder, address, layout)
    if not isinstance(value_type, RowType):
        value = builder.trunc(context.cast(builder, value, value_type, types.int64), kind)
    builder.store(value, slot)


def _field(builder, owner, value, name):
    return builder.gep(value, [_WORD(getattr(owner.layout, name).offset)], inbounds=True)


def _check_index(builder, row, address, index):
    """An array within a struct has no mark, so once passed to a kernel it is held to a pile's."""
    length = _WORD(row.length or 0)
    if row.length is None:
        words = builder.bitcast(address, _WORD.as_pointer())
        mark, marked = (builder.load(builder.gep(words, [_WORD(n)])) for n in (-2, -1))
        length = builder.select(builder.icmp_unsigned("==", mark, _WORD(MARK)), marked, _WORD(256))
    with builder.if_then(builder.icmp_unsigned(">=", index, length), likely=False):
        cgutils.printf(builder, f"%lld is outside {row} in {builder.function.name}\n", index)
        for name, arguments in (("fflush", [_BYTE.as_pointer()(None)]), ("abort", [])):
            signature = ir.FunctionType(ir.VoidType(), [each.type for each in arguments])
            builder.call(cgutils.get_or_insert_function(builder.module, signature, name), arguments)


def _item(context, builder, signature, args):
    index = context.cast(builder, args[1], signature.args[1], types.int64)
    if CHECKED:
        _check_index(builder, signature.args[0], args[0], index)
    offset = builder.mul(index, _WORD(ctypes.sizeof(signature.args[0].item)))
    return builder.gep(args[0], [offset], inbounds=True)


@extending.infer_getattr
class _Fields(AttributeTemplate):
    key = StructType

    def generic_resolve(self, owner, name):  # type: ignore[override]
        return _numba_type(owner.fields[name])


@extending.lower_getattr_generic(StructType)
def _get_field(context, builder, owner, value, name):
    return _load(builder, _field(builder, owner, value, name), owner.fields[name])


@extending.lower_setattr_generic(StructType)
def _set_field(context, builder, signature, args, name):
    owner, value_type = signature.args
    address = _field(builder, owner, args[0], name)
    _store(context, builder, address, owner.fields[name], args[1], value_type)


@extending.type_callable(operator.getitem)
def _type_get_item(context):
    return lambda row, index: _numba_type(row.item) if isinstance(row, RowType) else None


@extending.type_callable(operator.setitem)
def _type_set_item(context):
    return lambda row, index, value: types.none if isinstance(row, RowType) else None


@extending.lower_builtin(operator.getitem, RowType, types.Any)
def _get_item(context, builder, signature, args):
    return _load(builder, _item(context, builder, signature, args), signature.args[0].item)


@extending.lower_builtin(operator.setitem, RowType, types.Any, types.Any)
def _set_item(context, builder, signature, args):
    row, _, value_type = signature.args
    _store(
        context, builder, _item(context, builder, signature, args), row.item, args[2], value_type
    )
    return context.get_dummy_value()


def kernel(function: F) -> F:
    """Mark a function for compiling. Its annotations are its signature."""
    name = f"tablegame_{function.__name__}"
    assert name not in KERNELS, f"two kernels are named {function.__name__}"
    KERNELS[name] = function, _signature(function)
    return declared(function)


def declared(function: F) -> F:
    """Stands for the kernel of that name, in a module that can't import it."""
    return cast(F, types.ExternalFunction(f"tablegame_{function.__name__}", _signature(function)))


def _signature(function):
    hints = dict(function.__annotations__)
    result = types.void if hints.pop("return") is None else types.int64
    return result(*(_numba_type(c_type(hint)) for hint in hints.values()))


def entry(function: F) -> F:
    """A kernel that Python may call too, by its name, with `runtime.calls.run`."""
    ENTRIES.add(f"tablegame_{function.__name__}")
    return kernel(function)


def _instruction(emit: Callable[..., Any]) -> Callable[[int, int], int]:
    def typer(context, a, b):
        signature = types.int64(types.int64, types.int64)
        return signature, lambda context, builder, signature, args: emit(builder, *args)

    return cast(Callable[[int, int], int], extending.intrinsic(typer))


def _high_product(builder, a, b):
    wide = ir.IntType(128)
    product = builder.mul(builder.zext(a, wide), builder.zext(b, wide))
    return builder.trunc(builder.lshr(product, wide(64)), _WORD)


def _call(builder, address, argument):
    function = ir.FunctionType(_WORD, [_WORD]).as_pointer()
    return builder.call(builder.inttoptr(address, function), [argument])


call = _instruction(_call)
"""Calls the C function at an address."""

# Arithmetic on 64 unsigned bits. With + and *, LLVM may assume that nothing overflows.
plus = _instruction(ir.IRBuilder.add)
minus = _instruction(ir.IRBuilder.sub)
times = _instruction(ir.IRBuilder.mul)
shifted = _instruction(ir.IRBuilder.lshr)
high_product = _instruction(_high_product)
common_bits = _instruction(lambda builder, a, b: builder.ctpop(builder.and_(a, b)))
bit_length = _instruction(
    lambda builder, a, b: builder.sub(_WORD(64), builder.ctlz(builder.and_(a, b), ir.IntType(1)(0)))
)
first_common_bit = _instruction(
    lambda builder, a, b: builder.cttz(builder.and_(a, b), ir.IntType(1)(0))
)


def _word(context, builder, signature, args):
    if CHECKED:
        _item(context, builder, signature, (args[0], builder.add(args[1], _WORD(7))))
    return builder.bitcast(_item(context, builder, signature, args), _WORD.as_pointer())


def _type_word_at(context, row, index):
    def emit(context, builder, signature, args):
        return builder.load(_word(context, builder, signature, args), align=1)

    return types.int64(row, types.int64), emit


def _type_set_word(context, row, index, value):
    def emit(context, builder, signature, args):
        builder.store(args[2], _word(context, builder, signature, args), align=1)
        return context.get_dummy_value()

    return types.none(row, types.int64, types.int64), emit


# Eight bytes of a row at once, the first lowest: most piles then need no loop.
word_at = cast(Callable[[Bytes, int], int], extending.intrinsic(_type_word_at))
set_word = cast(Callable[[Bytes, int, int], None], extending.intrinsic(_type_set_word))
