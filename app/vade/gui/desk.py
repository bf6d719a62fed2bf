"""What the screens share: the engine, the threads that call it, and news of what changed."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from vade.engine import Vade
from vade.gui.activity import Activity
from vade.gui.theme import Theme
from vade.gui.viewer.drawing import Drawing
from vade.gui.worker import Worker

T = TypeVar("T")


class Desk(QObject):
    """There is a thread for each kind of wait, so that no kind queues behind another."""

    library_changed = Signal()
    history_changed = Signal()
    bin_emptied = Signal()
    models_changed = Signal()
    closing = Signal()
    problem = Signal(str)
    study_changed = Signal()
    quality_changed = Signal()
    attention = Signal(str, int, str)
    """A screen's name, how many things wait there, and those things in words."""
    screen_wanted = Signal(str)

    def __init__(self, window: QWidget, vade: Vade) -> None:
        super().__init__(window)
        self.vade = vade
        self.theme = Theme(window, *map(vade.library.setting, ("theme", "text_size")))
        self.drawing = Drawing()
        self.questions = Worker(self, "questions")
        self.reads = Worker(self, "reads")
        self.writes = Worker(self, "writes")
        self.draws = Worker(self, "draws")
        self.finds = Worker(self, "finds")
        self.looks = Worker(self, "looks")
        self.imports = Activity(self, "imports")
        self.installs = Activity(self, "installs")
        self._workers: list[Worker] = self.findChildren(Worker)
        self._activities = [self.imports, self.installs]
        for worker in self._workers:
            worker.problem.connect(self.problem)

    def activity(self, name: str) -> Activity:
        """A thread for one screen's long work, which is stopped when the window closes."""
        made = Activity(self, name)
        made.worker.problem.connect(self.problem)
        self._activities.append(made)
        self._workers.append(made.worker)
        return made

    @property
    def idle(self) -> bool:
        return not any(worker.pending for worker in self._workers)

    def change_library(
        self, work: Callable[[], T], done: Callable[[T], object] = lambda _: None
    ) -> None:
        def changed(result: T) -> None:
            done(result)
            self.library_changed.emit()

        self.writes.run(work, changed)

    def close(self) -> None:
        self.closing.emit()
        for activity in self._activities:
            activity.stop()
        self.drawing.close()
        for worker in self._workers:
            # An edit or an answer still waiting to be saved is the user's work.
            worker.close(complete=worker is self.writes)
