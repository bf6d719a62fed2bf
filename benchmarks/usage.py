"""What a piece of work costs. On a busy computer, CPU seconds say more than the clock."""

import os
import statistics
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import memory
from trial import Row


def command(library: Path, *arguments: str | Path) -> Row:
    """Of one `vade` command, with all its processes."""
    before, start = _children(), time.perf_counter()
    peak = memory.peak(library, *arguments)["peak_mb"]
    return {"wall": time.perf_counter() - start, "cpu": _children() - before, "peak_mb": peak}


def call(work: Callable[[], object]) -> Row:
    before, start = time.process_time(), time.perf_counter()
    work()
    return {"wall": time.perf_counter() - start, "cpu": time.process_time() - before}


def median(runs: Sequence[Row]) -> Row:
    return {key: round(statistics.median(run[key] for run in runs), 3) for key in runs[0]}


def compared(runs: dict[str, list[Row]]) -> Row:
    """The medians of two sides, and the second's as a multiple of the first's."""
    sides = {name: median(side) for name, side in runs.items()}
    base, other = sides.values()
    return sides | {"ratio": {key: round(other[key] / base[key], 2) for key in base}}


def _children() -> float:
    times = os.times()
    return times.children_user + times.children_system
