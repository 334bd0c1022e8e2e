"""Compiles the kernels into one object file. Run it with `python -m`, and give it the path.

Loading that file takes milliseconds and needs neither numba nor numpy, where numba's own cache
takes most of a second in every process, and misses changes to the kernels that a kernel calls.
"""

import os
import re
import sys
from pathlib import Path
from typing import Any

# LLVM optimizes once, when the kernels are linked.
os.environ |= {"NUMBA_OPT": "0", "NUMBA_DISABLE_JIT": "0", "NUMBA_BOUNDSCHECK": "0"}

import llvmlite.binding as llvm  # type: ignore[import-untyped]
import numba
from filelock import FileLock

from tablegame.solver.native.kernels import entry  # noqa: F401 (it collects the kernels)
from tablegame.solver.native.kernels.jit import KERNELS
from tablegame.solver.native.runtime.library import ENTRY, read_code, target_machine, write_code


def translate(name: str) -> llvm.ModuleRef:
    """One kernel as LLVM code, under the name by which the others call it."""
    function, signature = KERNELS[name]
    options: dict[str, Any] = {"error_model": "numpy", "_nrt": False}
    compiled = numba.cfunc(signature, **options)(function)
    text = re.sub(rf"(?m)^declare .*@{name}\(.*$", "", compiled.inspect_llvm())
    # No kernel raises an exception, so the code to report one, which starts with this call, can go.
    text = re.sub(
        r"declare (void @numba_gil_ensure\(.*\)).*", r"define internal \1 {unreachable}", text
    )
    # Unoptimized, numba forbids inlining.
    text = re.sub(r"\bnoinline\b", "nounwind", text)
    return llvm.parse_assembly(text.replace(compiled.native_name, name))


def link() -> bytes:
    for name in KERNELS:
        # numba wants an address for each callee, though what it builds here is never run.
        llvm.add_symbol(name, 1)
    machine = target_machine()
    whole = llvm.parse_assembly("")
    whole.triple, whole.data_layout = machine.triple, str(machine.target_data)
    for name in KERNELS:
        whole.link_in(translate(name))
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration and value.name != ENTRY:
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
