"""A thread that runs jobs in order and hands each result to the UI thread."""

import logging
import traceback
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from shiboken6 import isValid

from vade.errors import Cancelled, VadeError
from vade.translation import retold, tr

T = TypeVar("T")


def explain(error: Exception) -> str:
    if isinstance(error, VadeError | OSError):
        return retold(str(error))
    # Only the stack is logged: an exception's message may hold the words of a question.
    stack = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger(__name__).error("%s\n%s", type(error).__name__, stack)
    return tr("Something went wrong inside Vade ({error}).").format(
        error=f"{type(error).__name__}: {error}"
    )


class Worker(QObject):
    """Jobs never touch widgets. They return a value, or `post` a call to the UI thread."""

    problem = Signal(str)
    """A job failed, and had no `failed` of its own."""
    _posted = Signal(object)

    def __init__(self, parent: QObject, name: str) -> None:
        super().__init__(parent)
        self._thread = ThreadPoolExecutor(1, f"vade-{name}")
        self._latest: dict[object, Event] = {}
        self._closed = False
        self.pending = 0
        self._posted.connect(self._call, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        work: Callable[[], T],
        done: Callable[[T], object] = lambda _: None,
        failed: Callable[[str], object] | None = None,
        *,
        latest: object = None,
        owner: QObject | None = None,
    ) -> None:
        """A job is dropped once a newer one has the same `latest`, or its `owner` is deleted."""
        if self._closed:
            return
        dropped = Event()
        if latest is not None:
            self.drop(latest)
            self._latest[latest] = dropped

        def conclude(outcome: Callable[[], object]) -> None:
            self.pending -= 1
            if self._latest.get(latest) is dropped:
                del self._latest[latest]
            if not dropped.is_set() and (owner is None or isValid(owner)):
                outcome()

        def job() -> None:
            try:
                if dropped.is_set():
                    raise Cancelled
                result = work()
            except Cancelled:
                self.post(lambda: conclude(lambda: None))
            except Exception as error:
                message = explain(error)
                self.post(lambda: conclude(lambda: (failed or self.problem.emit)(message)))
            else:
                self.post(lambda: conclude(lambda: done(result)))

        self.pending += 1
        self._thread.submit(job)

    def drop(self, latest: object) -> None:
        if dropped := self._latest.pop(latest, None):
            dropped.set()

    def post(self, call: Callable[[], object]) -> None:
        self._posted.emit(call)

    def close(self, *, complete: bool = False) -> None:
        """Wait for the running job and, if `complete`, the queued ones. Nothing is delivered."""
        self._closed = True
        self._thread.shutdown(cancel_futures=not complete)

    def _call(self, call: Callable[[], object]) -> None:
        if not self._closed:
            call()
