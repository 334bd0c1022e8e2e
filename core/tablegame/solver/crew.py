"""Searches one position on several cores. The kernels leave Python's lock free, so threads do."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress

from tablegame.solver.compiled_path import CompiledPath
from tablegame.solver.native.runtime.calls import NeedsEngineError
from tablegame.solver.results import Finding, Limits, Stop
from tablegame.table.position import Position

_HEAD_START = 0.1
"""Seconds for which the first searches alone, so that an easy deal always gets the same line."""
_LEAST_MEMORY = 1 << 24
"""For each of the others, which share a quarter. Proofs are mostly the first's, and need more."""
_MOST = 16


def side_by_side(path: CompiledPath, position: Position, limits: Limits) -> Finding:
    """The first to settle the matter stops the rest. Counted work keeps to one core."""
    others = min(min(limits.cores, _MOST) - 1, limits.memory // 4 // _LEAST_MEMORY)
    if others < 1 or limits.states is not None:
        return path.search(position, limits)
    scoring, over = path.tables.scoring, Stop()
    shared = limits._replace(stop=Stop(limits.stop, over))

    def settles(found: Finding) -> bool:
        return found.complete or (found.won and (limits.first_win or not scoring.sought))

    def help_out(member: int) -> Finding:
        found = Finding(None, False, 0)
        own = shared._replace(member=member, memory=limits.memory // 4 // others, closest=False)
        # They start in turn, since each needs Python's lock to get ready.
        if not (over.wait(_HEAD_START * (1 + member) / 2) or own.reached()):
            with suppress(NeedsEngineError, MemoryError):
                found = path.fellow(member).search(position, own)
        if settles(found):
            over.set()
        return found

    with ThreadPoolExecutor(others) as pool:
        try:
            helping = [pool.submit(help_out, member) for member in range(1, 1 + others)]
            first = path.search(position, shared._replace(memory=limits.memory * 3 // 4))
            if not (first.line or first.complete or limits.reached()):
                wait(helping)  # It may only have run out of memory.
        finally:
            over.set()
    found, *rest = sorted(
        [first, *(each.result() for each in helping)], key=lambda f: not f.complete
    )
    for each in rest:
        found = found.joined(each, scoring.sign)
    if found.line or found.complete or limits.reached():
        return found
    return path.search(position, limits).joined(found, scoring.sign)
