"""What this computer has to run models with."""

import os
import platform
from functools import cache

from vade.translation import tr_later

TOO_OLD = tr_later("this processor is too old for written answers, which need AVX2")


def cores() -> int:
    """Physical cores that this process may use. Matrix work gains nothing from hyperthreads."""
    import psutil  # Not at the top, where the window would wait for it.

    physical = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    if hasattr(os, "sched_getaffinity"):
        return min(physical, len(os.sched_getaffinity(0)))
    return physical


def memory() -> int:
    import psutil

    return psutil.virtual_memory().total


@cache
def runs_writer() -> bool:
    """llama.cpp is built for x86-64-v3 (AVX2, FMA, F16C and BMI2), or for any 64-bit Arm."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return True
    import numpy as np

    extensions = np.show_config(mode="dicts")["SIMD Extensions"]
    return "X86_V3" in (*extensions["baseline"], *extensions.get("found", ()))
