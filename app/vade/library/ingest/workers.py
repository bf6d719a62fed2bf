"""Runs readers in processes of their own, so that a bad file costs only itself."""

import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from threading import Event

import psutil

from vade import readers
from vade.errors import Cancelled, ReadError
from vade.library.ingest.worker import Outcome, Read, Sign, Task
from vade.system.child import Child, ChildDied
from vade.translation import tr_later

TICK = 0.05
MEGABYTE = 2**20
SECONDS_TO_START = 60.0
"""A new process has this long to start before its first file is timed."""


@dataclass(frozen=True)
class Reading:
    """How files are read, and within what limits. Time spent yielding to a question is free."""

    read: Read = readers.read
    memory_bytes: int = 2048 * MEGABYTE
    silent_seconds: float = 120
    """The longest wait for the next page or record."""
    seconds: float = 600
    seconds_per_megabyte: float = 120
    seconds_per_page: float = 60
    """With the two before it, the time allowed for a whole file."""
    processes: int = 0
    """Zero: one a core, as far as memory allows."""


class Workers:
    """A pool in which each thread starts, feeds and watches one process at a time."""

    def __init__(self, reading: Reading, paused: Callable[[], bool]) -> None:
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        # Layout and OCR take most of a gigabyte a process.
        room = max(2, psutil.virtual_memory().available // (1024 * MEGABYTE))
        self.size = reading.processes or min(cores, room)
        self.signs: dict[Task, Sign] = {}
        """The latest from each task that is being read."""
        self._reading = reading
        self._paused = paused
        self._threads = ThreadPoolExecutor(self.size, "reader")
        self._idle: list[_Process] = []
        self._closing = Event()

    def submit(self, task: Task) -> Future[Sign]:
        """The future raises `ReadError` with the reason if the file cannot be read."""
        return self._threads.submit(self._run, task)

    def release_idle(self) -> None:
        with suppress(IndexError):
            while True:
                self._idle.pop().close()

    def close(self) -> None:
        self._closing.set()
        self._threads.shutdown(cancel_futures=True)
        self.release_idle()

    def _run(self, task: Task) -> Sign:
        try:
            process = self._idle.pop()
        except IndexError:
            process = _Process(self._reading.read)
        reusable = False
        try:
            outcome = self._watch(process, task)
            # What one file has left in memory must not count against the next.
            reusable = process.stats.memory_info().rss < self._reading.memory_bytes / 2
        except (ChildDied, psutil.NoSuchProcess):
            raise ReadError(
                tr_later("The reader crashed on it. Save or download it again.")
            ) from None
        finally:
            self.signs.pop(task, None)
            if reusable:
                self._idle.append(process)
            else:
                process.close()
        if isinstance(outcome, str):
            raise ReadError(outcome)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _watch(self, process: "_Process", task: Task) -> Outcome:
        limits, sign = self._reading, Sign()
        allowed = limits.seconds
        with suppress(OSError):  # The reader will name the cause.
            allowed += limits.seconds_per_megabyte * task.path.stat().st_size / MEGABYTE
        process.send(task)
        spent = silent = 0.0 if process.used else -SECONDS_TO_START
        while not self._closing.is_set():
            if self._paused():
                process.stats.suspend()
                while self._paused() and not self._closing.wait(TICK):
                    pass
                process.stats.resume()
            before = time.monotonic()
            message: Outcome | None = process.receive(TICK)
            # Capped, as some platforms' clocks run on while a laptop sleeps.
            waited = min(time.monotonic() - before, 1)
            spent, silent = spent + waited, silent + waited if message is None else 0
            if message is not None:
                if not isinstance(message, Sign) or message.finished:
                    return message
                self.signs[task] = sign = message
                spent, process.used = max(spent, 0), True
            if process.stats.memory_info().rss > limits.memory_bytes:
                raise ReadError(
                    f"Reading it takes more than {limits.memory_bytes // MEGABYTE:,} MB of "
                    "memory. Split it into smaller files."
                )
            if silent > limits.silent_seconds:
                raise ReadError(
                    tr_later(
                        "Reading it made no progress for {seconds} seconds. Save or download it "
                        "again."
                    ).format(seconds=f"{limits.silent_seconds:g}")
                )
            if spent > allowed + limits.seconds_per_page * sign.pages:
                raise ReadError(
                    tr_later(
                        "Reading it had not ended after {seconds} seconds. Split it into smaller "
                        "files."
                    ).format(seconds=f"{spent:.0f}")
                )
        raise Cancelled


class _Process(Child):
    def __init__(self, read: Read) -> None:
        super().__init__("vade.library.ingest.worker:serve", read)
        self.used = False
        self.stats = psutil.Process(self.pid)
