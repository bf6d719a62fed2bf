"""What the screens share: the engine, the threads that call it, and news of what changed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QObject, Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from vade.answer.answer import Answer
from vade.engine import Vade
from vade.gui.activity import Activity
from vade.gui.drawing import Drawing
from vade.gui.theme import Theme
from vade.gui.worker import Worker
from vade.workspaces import Workspaces

T = TypeVar("T")


@dataclass(frozen=True)
class _Change:
    """Makes a change on the thread that writes, and tells the screens."""

    writes: Worker
    news: SignalInstance

    def __call__(
        self,
        work: Callable[[], object],
        done: Callable[[], object] = lambda: None,
        failed: Callable[[str], object] | None = None,
        owner: QObject | None = None,
    ) -> None:
        def changed(_: object) -> None:
            done()
            self.news.emit()

        self.writes.run(work, changed, failed, owner=owner)


class Desk(QObject, Workspaces):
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
    document_wanted = Signal(object)
    """An `Entry` to read at full width where it was left, a `Quote` to open, or a `Visit`."""
    document_asked = Signal(object)
    """The `Entry` that the next questions are for."""
    annotations_changed = Signal()
    cards_wanted = Signal(object)
    """The quotes to make cards of."""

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
        self.printing = Activity(self, "printing")
        self.change_library = _Change(self.writes, self.library_changed)
        self.change_study = _Change(self.writes, self.study_changed)
        self.change_quality = _Change(self.writes, self.quality_changed)
        self.change_annotations = _Change(self.writes, self.annotations_changed)
        self._workers: list[Worker] = self.findChildren(Worker)
        self._activities = [self.imports, self.installs, self.printing]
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

    def follow(
        self, news: SignalInstance, read: Callable[[], T], show: Callable[[T], object]
    ) -> None:
        """Reads now and after each change, for a view that lasts as long as the window."""
        news.connect(refresh := lambda: self.reads.run(read, show, latest=show))
        refresh()

    def reload_models(self) -> None:
        """On the questions thread, so that no answer has its models swapped from under it."""
        self.questions.run(self.vade.reload_models, lambda _: self.models_changed.emit())

    def write(
        self,
        answer: Answer,
        stop: Event,
        grown: Callable[[Answer], object],
        ended: Callable[[str], object],
        latest: object,
    ) -> None:
        """Hands over each fuller answer until it is stopped. `ended` gets why it failed, or ""."""

        def deliver(fuller: Answer) -> None:
            if not stop.is_set():
                grown(fuller)

        def stream() -> None:
            for fuller in self.vade.write(answer, stop):
                self.questions.post(partial(deliver, fuller))

        self.questions.run(stream, lambda _: ended(""), ended, latest=latest)

    def close(self) -> None:
        self.closing.emit()
        for activity in self._activities:
            activity.stop()
        self.drawing.close()
        for worker in self._workers:
            # An edit or an answer still waiting to be saved is the user's work.
            worker.close(complete=worker is self.writes)
