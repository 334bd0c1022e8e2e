"""Compiles the kernels into one object file. Run it with `python -m`, and give it the path.

Loading that file takes milliseconds and needs neither numba nor numpy, where numba's own cache
takes most of a second in every process, and misses changes to the kernels that a kernel calls.

Each kernel is first translated alone, on any core, into a *unit*. The units are kept, so that
after an edit only those that it bears on are translated again.
"""

import gc
import multiprocessing
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

# LLVM optimizes once, when the kernels are linked.
os.environ |= {"NUMBA_OPT": "0", "NUMBA_DISABLE_JIT": "0", "NUMBA_BOUNDSCHECK": "0"}

import llvmlite.binding as llvm  # type: ignore[import-untyped]
import numba
from filelock import FileLock
from llvmlite import ir

from tablegame.cores import cores
from tablegame.solver.native.kernels.jit import ENTRIES, KERNELS
from tablegame.solver.native.runtime.fingerprints import fingerprint
from tablegame.solver.native.runtime.library import read_code, sources, target_machine, write_code
from tablegame.solver.native.structs.fields import CHECKED

_WORD, _STATUS, _POINTER = ir.IntType(64), ir.IntType(32), ir.PointerType()
_RETURNED, _RETURNED_NONE = _STATUS(0), _STATUS(-2)
"""The statuses with which numba's functions end, unless they raise."""
_MOST_PROCESSES = 8
"""Each takes about 200 MB."""
_UNIT = "checked-unit" if CHECKED else "unit"


@cache
def _collect() -> None:
    for path in (p for p in sources() if p.stem != "__init__"):
        # Importing a module collects its kernels.
        import_module(".".join(("tablegame.solver", *path.with_suffix("").parts)))
    for name in KERNELS:
        # numba wants an address for each callee, though what it builds here is never run.
        llvm.add_symbol(name, 1)
    # Python would spend much of the time looking for garbage among numba's own objects.
    gc.freeze()
    gc.set_threshold(100_000)


def translate(name: str) -> bytes:
    """One kernel as LLVM bitcode, under the name by which the others call it."""
    _collect()
    function, signature = KERNELS[name]
    options: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
    compiled = numba.cfunc(signature, **options)(function)
    module = llvm.parse_assembly(compiled.inspect_llvm())
    wrapper = _wrapper(name, compiled.native_name.removeprefix("cfunc."), signature)
    module.link_in(llvm.parse_assembly(str(wrapper)))
    # numba numbers its helpers anew in each process, so no two units may share one.
    _optimize(module, {name}, level=1)
    return bytes(module.as_bitcode())


def _optimize(module: llvm.ModuleRef, exported: set[str], level: int) -> None:
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in exported:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=level)
    # Piles are short: setting up a vector or an unrolled loop costs more than it saves.
    tuning.loop_vectorization = tuning.loop_unrolling = False
    passes = llvm.create_pass_builder(target_machine(), tuning)
    passes.getModulePassManager().run(module, passes)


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


def units(folder: Path) -> list[bytes]:
    """One for each kernel: from the folder, or else translated and left there."""
    _collect()
    paths = {name: folder / f"{_UNIT}-{fingerprint(*KERNELS[name])}.bin" for name in KERNELS}
    found = {name: code for name, path in paths.items() if (code := read_code(path))}
    missing = [name for name in KERNELS if name not in found]
    for name, code in zip(missing, _translated(missing), strict=True):
        write_code(paths[name], code)
        found[name] = code
    for stale in {*folder.glob(f"{_UNIT}-*.bin")} - {*paths.values()}:
        with suppress(OSError):
            stale.unlink()
    return [found[name] for name in KERNELS]


def _translated(names: list[str]) -> Iterator[bytes]:
    processes = min(cores(), _MOST_PROCESSES, len(names) // 8)
    pool = None
    if processes > 1:
        start = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        with suppress(OSError, NotImplementedError):  # Some systems have no semaphores.
            pool = ProcessPoolExecutor(processes, start)
    with pool or nullcontext():
        yield from pool.map(translate, names) if pool else map(translate, names)


def link(units: list[bytes]) -> bytes:
    machine = target_machine()
    whole = llvm.parse_assembly("")
    whole.triple, whole.data_layout = machine.triple, str(machine.target_data)
    for unit in units:
        whole.link_in(llvm.parse_bitcode(unit))
    _optimize(whole, ENTRIES, level=3)
    # numba's runtime will not be there when this code is loaded.
    needed = [f.name for f in whole.functions if f.name.startswith(("numba_", "NRT_", "Py"))]
    if needed:
        raise RuntimeError(f"the kernels call {needed[0]}")
    return bytes(machine.emit_object(whole))


def build(path: Path) -> None:
    # Where several processes start at once, one compiles and the rest wait for it.
    with FileLock(path.with_name("kernels.lock")):
        if read_code(path) is None:
            write_code(path, link(units(path.parent)))


if __name__ == "__main__":
    build(Path(sys.argv[1]))
