"""Long work with progress, time left and a way to stop it."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFrame, QProgressBar

from vade.errors import Cancelled
from vade.gui.layouts import row
from vade.gui.widgets import ElidedLabel, button, label
from vade.gui.worker import Worker
from vade.progress import Progress, Watch
from vade.translation import retold, tr, trn

T = TypeVar("T")
_STEPS = 1000  # A progress bar counts in 32 bits, and a download's bytes do not fit.


class Pace:
    """Time left, from the rate since the stage began. Work resumed from earlier is not counted."""

    def __init__(self) -> None:
        self._first: tuple[Progress, float] | None = None

    def left(self, progress: Progress, now: float) -> str:
        first, began = self._first or (None, now)
        if not first or first.stage != progress.stage or first.done > progress.done:
            self._first = progress, now
            return ""
        if progress.done == first.done or progress.done >= progress.total or now - began < 3:
            return ""
        seconds = (now - began) / (progress.done - first.done) * (progress.total - progress.done)
        if seconds < 50:
            return tr("under a minute left")
        if seconds < 90 * 60:
            return trn("about {n} min left", "about {n} min left", max(round(seconds / 60), 1))
        return trn("about {n} hour left", "about {n} hours left", round(seconds / 3600))


@dataclass(eq=False)
class Task:
    watch: Watch
    progress: Progress
    pace: Pace


class Activity(QObject):
    """Runs long tasks one after another."""

    changed = Signal()

    def __init__(self, parent: QObject, name: str) -> None:
        super().__init__(parent)
        self.worker = Worker(self, name)
        self.tasks: list[Task] = []

    def start(
        self,
        title: str,
        work: Callable[[Watch], T],
        done: Callable[[T], object],
        failed: Callable[[str], object],
        stopped: Callable[[], object] = lambda: None,
    ) -> Task:
        # Progress is stored, not signalled: a million records would flood the event queue.
        watch = Watch(lambda progress: setattr(task, "progress", progress))
        task = Task(watch, Progress(title, 0, 0), Pace())

        def attempt() -> Callable[[], object]:
            try:
                watch.check()
                result = work(watch)
            except Cancelled:
                return stopped
            return lambda: done(result)

        def end(outcome: Callable[[], object]) -> None:
            self.tasks.remove(task)
            outcome()
            self.changed.emit()

        self.tasks.append(task)
        self.worker.run(attempt, end, lambda message: end(lambda: failed(message)))
        self.changed.emit()
        return task

    def stop(self) -> None:
        for task in self.tasks:
            task.watch.stop.set()


class ActivityBar(QFrame):
    """Shows an activity's running task, and hides while there is none."""

    def __init__(self, activity: Activity, stop: Callable[[], object], look: str = "bar") -> None:
        super().__init__()
        self.setProperty("look", look)
        self._activity = activity
        self.stage = label(wrap=False)
        self._item = ElidedLabel("small")
        self._left = label(look="small", wrap=False)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setMaximumWidth(160)
        self._bar.setAccessibleName(tr("Progress"))
        self.stop = button(tr("Stop"), stop, "quiet", name=tr("Stop this work"))
        parts = self.stage, self._item, self._left, self._bar, self.stop
        self.setLayout(row(*parts, gap=12, margin=(16, 3), grow=1))
        self._timer = QTimer(self, interval=200)
        self._timer.timeout.connect(self._refresh)
        activity.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        self.setVisible(bool(self._activity.tasks))
        if not self._activity.tasks:
            self._timer.stop()
            return
        self._timer.start()
        task = self._activity.tasks[0]
        progress = task.progress
        self.stage.setText(tr("Stopping…") if task.watch.stop.is_set() else retold(progress.stage))
        self._item.setText(progress.item)
        self._left.setText(task.pace.left(progress, time.monotonic()))
        self._bar.setMaximum(_STEPS if progress.total else 0)
        if progress.total:
            self._bar.setValue(min(progress.done * _STEPS // progress.total, _STEPS))
