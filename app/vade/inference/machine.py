"""What this computer has to run models with."""

import os

import psutil


def cores() -> int:
    """Physical cores that this process may use. Matrix work gains nothing from hyperthreads."""
    physical = psutil.cpu_count(logical=False) or os.cpu_count() or 1
    if hasattr(os, "sched_getaffinity"):
        return min(physical, len(os.sched_getaffinity(0)))
    return physical


def memory() -> int:
    return psutil.virtual_memory().total
