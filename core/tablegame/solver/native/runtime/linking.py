"""Compiles the kernels into one object file. Run it with `python -m`, and give it the path.

Loading that file takes milliseconds and needs neither numba nor numpy, where numba's own cache
takes most of a second in every process, and misses changes to the kernels that a kernel calls.
"""

import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

# LLVM optimizes once, when the kernels are linked.
os.environ |= {"NUMBA_OPT": "0", "NUMBA_DISABLE_JIT": "0", "NUMBA_BOUNDSCHECK": "0"}

import llvmlite.binding as llvm  # type: ignore[import-untyped]
import numba
from filelock import FileLock
from llvmlite import ir

from tablegame.solver.native.kernels.jit import ENTRIES, KERNELS
from tablegame.solver.native.runtime.library import read_code, sources, target_machine, write_code

_WORD, _STATUS, _POINTER = ir.IntType(64), ir.IntType(32), ir.PointerType()
_RETURNED, _RETURNED_NONE = _STATUS(0), _STATUS(-2)
"""The statuses with which numba's functions end, unless they raise."""


def translate(name: str) -> llvm.ModuleRef:
    """One kernel as LLVM code, under the name by which the others call it."""
    function, signature = KERNELS[name]
    options: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
    compiled = numba.cfunc(signature, **options)(function)
    module = llvm.parse_assembly(compiled.inspect_llvm())
    wrapper = _wrapper(name, compiled.native_name.removeprefix("cfunc."), signature)
    module.link_in(llvm.parse_assembly(str(wrapper)))
    return module


def _wrapper(name: str, inner: str, signature: Any) -> ir.Module:
    """In place of numba's own, which can't be inlined, and needs Python to report exceptions."""
    module, void = ir.Module(), signature.return_type == numba.void
    types = [_WORD if each == numba.int64 else _POINTER for each in signature.args]
    callee = ir.Function(module, ir.FunctionType(_STATUS, [_POINTER, _POINTER, *types]), inner)
    function = ir.Function(module, ir.FunctionType(ir.VoidType() if void else _WORD, types), name)
    builder = ir.IRBuilder(function.append_basic_block())
    result, exception = builder.alloca(_WORD), builder.alloca(_WORD)
    status = builder.call(callee, [result, exception, *function.args])
    ends = (builder.icmp_signed("==", status, each) for each in (_RETURNED, _RETURNED_NONE))
    builder.assume(builder.or_(*ends))  # No kernel raises.
    builder.ret_void() if void else builder.ret(builder.load(result, typ=_WORD))
    return module


def link() -> bytes:
    for path in (p for p in sources() if p.stem != "__init__"):
        # Importing a module collects its kernels.
        import_module(".".join(("tablegame.solver", *path.with_suffix("").parts)))
    for name in KERNELS:
        # numba wants an address for each callee, though what it builds here is never run.
        llvm.add_symbol(name, 1)
    machine = target_machine()
    whole = llvm.parse_assembly("")
    whole.triple, whole.data_layout = machine.triple, str(machine.target_data)
    for name in KERNELS:
        whole.link_in(translate(name))
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name not in ENTRIES:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    # Piles are short: setting up a vector or an unrolled loop costs more than it saves.
    tuning.loop_vectorization = tuning.loop_unrolling = False
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(whole, passes)
    # numba's runtime will not be there when this code is loaded.
    needed = [f.name for f in whole.functions if f.name.startswith(("numba_", "NRT_", "Py"))]
    if needed:
        raise RuntimeError(f"the kernels call {needed[0]}")
    return bytes(machine.emit_object(whole))


def build(path: Path) -> None:
    # Where several processes start at once, one compiles and the rest wait for it.
    with FileLock(path.with_name("kernels.lock")):
        if read_code(path) is None:
            write_code(path, link())


if __name__ == "__main__":
    build(Path(sys.argv[1]))
