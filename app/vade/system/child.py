"""The one way to run a child process, for native code that may crash, hang or hold the GIL.

Both sides send pickles over pipes, so nothing that passes between them reaches a disk. The child
is a plain `python -m`, and so never imports the parent's main script as multiprocessing would.
"""

import atexit
import os
import pickle
import pkgutil
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO, Any, TypeVar, cast

from vade.errors import VadeError

T = TypeVar("T")

_ENDED = object()
_ILLEGAL_INSTRUCTION = (-signal.SIGILL, 0xC000001D)
# SIGKILL is how the kernel ends a process for want of memory; the other is Windows' status.
_OUT_OF_MEMORY = (-9, 0xC0000017)


class ChildDied(Exception):
    """The message is the cause, in words for the user."""


class Child:
    """Runs `job`, given as "module:function", with a `Parent` and the arguments."""

    def __init__(self, job: str = "vade.system.child:answer_calls", *arguments: object) -> None:
        self._incoming: SimpleQueue[Any] = SimpleQueue()
        self._outgoing: SimpleQueue[bytes | None] = SimpleQueue()
        self.send(arguments)
        self._process = _started(job)
        self.pid = self._process.pid
        atexit.register(self._process.kill)  # One that is stuck never sees its pipe close.
        self._threads = [Thread(target=work, daemon=True) for work in (self._read, self._write)]
        for thread in self._threads:
            thread.start()

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def send(self, message: object) -> None:
        """Never blocks. If the child has died, `receive` says so."""
        self._outgoing.put(pickle.dumps(message))

    def receive(self, seconds: float | None = 0.02) -> Any:
        """The next message, or None after that long without one."""
        try:
            message = self._incoming.get(timeout=seconds)
        except Empty:
            return None
        if message is _ENDED:
            self._incoming.put(_ENDED)
            raise ChildDied(_cause(self._process.wait()))
        return message

    def call(
        self,
        function: Callable[..., T],
        *arguments: object,
        seconds: float | None = None,
        check: Callable[[], None] = lambda: None,
    ) -> T:
        """Runs a function in a child that was given no job. Its failure is a `VadeError`.

        `check` is called while it waits. If that raises, the child must be closed.
        """
        self.send((function, arguments))
        started = monotonic()
        while not (reply := self.receive(0.1)):
            check()
            if seconds is not None and monotonic() - started > seconds:
                self.close()
                raise ChildDied(f"it gave no answer in {seconds:g} seconds")
        if "error" in reply:
            raise VadeError(reply["error"])
        return cast(T, reply["result"])

    def close(self) -> None:
        """Also wakes a thread that is waiting for it."""
        self._process.kill()
        self._process.wait()
        atexit.unregister(self._process.kill)
        for thread in self._threads:
            thread.join()

    def _read(self) -> None:
        assert self._process.stdout
        _listen(self._process.stdout, self._incoming)
        self._incoming.put(_ENDED)
        self._outgoing.put(None)

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            for message in iter(self._outgoing.get, None):
                pipe.write(message)
                pipe.flush()


class Parent:
    """The child's end of the pipes."""

    def __init__(self) -> None:
        self._incoming: SimpleQueue[Any] = SimpleQueue()
        pipe, self._pipe = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        # What native code prints may quote a document, and must not land among the messages.
        silence = os.open(os.devnull, os.O_RDWR)
        os.dup2(silence, 0)
        os.dup2(silence, 1)

        def listen() -> None:
            _listen(pipe, self._incoming)
            os._exit(0)  # The pipe closes however the parent ends, so no child outlives it.

        Thread(target=listen, daemon=True).start()

    def send(self, message: object) -> None:
        self._pipe.write(pickle.dumps(message))
        self._pipe.flush()

    def receive(self) -> Any:
        return self._incoming.get()


def answer_calls(parent: Parent) -> None:
    while True:
        function, arguments = parent.receive()
        try:
            parent.send({"result": function(*arguments)})
        except Exception as error:  # A native library's errors do not all survive pickling.
            parent.send({"error": str(error) or type(error).__name__})


def _started(job: str) -> "subprocess.Popen[bytes]":
    program, given = sys.executable, {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
    with ExitStack() as restore:
        if sys.platform != "win32":
            # Ctrl-C reaches the whole process group, and the parent decides what it means. The
            # child inherits this thread's mask, so that it is not caught even half started.
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
            restore.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
        elif sys.prefix != sys.base_prefix:
            # A virtual environment's python.exe only starts the real one, which must be watched.
            program, given["__PYVENV_LAUNCHER__"] = vars(sys)["_base_executable"], program
        return subprocess.Popen(
            [program, "-P", "-m", "vade.system.child", job],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | given,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


def _listen(pipe: IO[bytes], into: SimpleQueue[Any]) -> None:
    # A dying process leaves half a message, and pickle has no one error for that.
    with pipe, suppress(Exception):
        while True:
            into.put(pickle.load(pipe))


def _cause(status: int) -> str:
    if status in _ILLEGAL_INSTRUCTION:
        return "this processor lacks instructions that it was built to use (AVX2)"
    if status in _OUT_OF_MEMORY:
        return "the system ended it, most likely for lack of memory"
    return f"it crashed ({(status < 0 and signal.strsignal(-status)) or f'status {status}'})"


if __name__ == "__main__":
    _parent = Parent()
    _arguments = _parent.receive()  # First, as unpickling imports too, on another thread.
    pkgutil.resolve_name(sys.argv[1])(_parent, *_arguments)
