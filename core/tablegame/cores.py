"""Counts the cores."""

import math
import os
from contextlib import suppress
from pathlib import Path


def cores() -> int:
    """How many this process may use; a container often has fewer than it sees."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with suppress(OSError, ValueError):
        quota, period = map(int, Path("/sys/fs/cgroup/cpu.max").read_text().split())
        return min(count or 1, math.ceil(quota / period))
    return count or 1
