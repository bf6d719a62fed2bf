"""A Python child process for native code that may crash, and the pipe to it.

Both sides send JSON objects, one a line. The child is a plain `python -m`, so that it never
imports the parent's main script as multiprocessing would.
"""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

Packet = dict[str, Any]

_POLL_SECONDS = 0.02
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)
# SIGKILL is how the kernel ends a process for want of memory; the other is Windows' status.
_OUT_OF_MEMORY = (-9, 0xC0000017)


class ChildDied(Exception):
    """The message is the cause, in words for the user."""


class Child:
    def __init__(self, module: str, *arguments: str) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self._packets: SimpleQueue[Packet | None] = SimpleQueue()
        self._outgoing: SimpleQueue[Packet | None] = SimpleQueue()
        self._threads = [Thread(target=job, daemon=True) for job in (self._read, self._write)]
        for thread in self._threads:
            thread.start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def send(self, packet: Packet) -> None:
        """Never blocks. If the child has died, `receive` says so."""
        self._outgoing.put(packet)

    def receive(self) -> Packet | None:
        """The next packet, or None after a moment without one."""
        try:
            packet = self._packets.get(timeout=_POLL_SECONDS)
        except Empty:
            return None
        if packet is None:
            self._packets.put(None)
            raise ChildDied(_cause(self._process.wait()))
        return packet

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        for thread in self._threads:
            thread.join()

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                with suppress(ValueError):  # A dying child leaves half a line.
                    self._packets.put(json.loads(line))
        self._packets.put(None)
        self._outgoing.put(None)

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            for packet in iter(self._outgoing.get, None):
                pipe.write(json.dumps(packet).encode() + b"\n")
                pipe.flush()


def _cause(status: int) -> str:
    if status in _ILLEGAL_INSTRUCTION:
        return "this processor lacks instructions that llama.cpp was built to use (AVX2)"
    if status in _OUT_OF_MEMORY:
        return "the system ended it, most likely for lack of memory"
    return f"it crashed ({(status < 0 and signal.strsignal(-status)) or f'status {status}'})"


def connect(on_packet: Callable[[Packet], None] = lambda _: None) -> Callable[[Packet], None]:
    """The child's side. Returns the function that sends a packet to the parent."""
    # Ctrl-C reaches the whole process group; the parent decides what it means.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # What native code prints must not land among the packets.

    def listen() -> None:
        # The pipe closes however the parent ends, so no child outlives it.
        with os.fdopen(os.dup(0), "rb") as lines, suppress(ValueError):
            for line in lines:
                on_packet(json.loads(line))
        os._exit(0)

    def send(packet: Packet) -> None:
        pipe.write(json.dumps(packet).encode() + b"\n")
        pipe.flush()

    Thread(target=listen, daemon=True).start()
    return send
