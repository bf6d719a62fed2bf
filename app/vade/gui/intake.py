"""Adds documents, then finishes reading them in the background."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from vade.gui.activity import Task
from vade.gui.desk import Desk
from vade.library.records import AddReport, Failure
from vade.library.transfer.parts import is_pack
from vade.progress import Watch
from vade.translation import tr

T = TypeVar("T")


class Intake(QObject):
    """Finishing resumes where it stopped, so it gives way to anything the user asks for."""

    added = Signal(AddReport)
    failed = Signal(tuple)
    """The files that the full reading could not read."""
    sample_ready = Signal(str)
    pack_found = Signal(object)
    """A path that was given to `add` and is a pack."""
    paused_changed = Signal(bool)

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        self._finishing: Task | None = None
        self._generation: int | None = None
        self._news = QTimer(self, interval=2000)
        self._news.timeout.connect(self._look_for_news)
        self._news.start()
        desk.models_changed.connect(self.resume)

    def add(
        self, paths: Sequence[Path], collection: str | None = None, *, teaching_case: bool = False
    ) -> None:
        def add(packs: set[Path]) -> None:
            for pack in sorted(packs):
                self.pack_found.emit(pack)
            if files := [path for path in paths if path not in packs]:
                work = partial(
                    self._desk.vade.add,
                    files,
                    collection=collection,
                    quick=True,
                    teaching_case=teaching_case,
                )
                self.interpose(
                    tr("Adding documents"), lambda watch: work(watch=watch), self.added.emit
                )

        self._desk.reads.run(lambda: set(filter(is_pack, paths)), add)

    def add_sample(self) -> None:
        self.interpose(tr("Adding the sample"), self._desk.vade.add_sample, self.sample_ready.emit)

    def interpose(
        self,
        title: str,
        work: Callable[[Watch], T],
        done: Callable[[T], object] = lambda _: None,
        cut_short: Callable[[], object] = lambda: None,
        warn: Callable[[str], object] | None = None,
    ) -> None:
        """Run a change to the library ahead of the finishing, which then carries on."""
        self._interrupt()

        def then(outcome: Callable[[], object]) -> None:
            self._desk.library_changed.emit()
            outcome()
            self.resume()

        def failed(message: str) -> None:
            cut_short()
            then(partial(warn or self._desk.problem.emit, message))

        def stopped() -> None:
            cut_short()
            self._halted()

        self._desk.imports.start(
            title, work, lambda result: then(lambda: done(result)), failed, stopped
        )

    def erase(self, title: str, work: Callable[[Watch], object]) -> None:
        def erase(watch: Watch) -> None:
            self._desk.drawing.release()  # Windows will not delete a file that is open.
            work(watch)

        # Stopped late, it has erased the documents all the same.
        erased = self._desk.bin_emptied.emit
        self.interpose(title, erase, lambda _: erased(), erased)

    def resume(self) -> None:
        self._interrupt()
        self.paused_changed.emit(False)
        vade = self._desk.vade
        self._desk.imports.worker.run(lambda: vade.unfinished, self._finish, latest=self)

    def pause(self) -> None:
        self._desk.imports.worker.drop(self)
        self._desk.imports.stop()

    def _interrupt(self) -> None:
        self._desk.imports.worker.drop(self)
        if self._finishing:
            self._finishing.watch.stop.set()
            self._finishing = None

    def _finish(self, unfinished: bool) -> None:
        if not unfinished:
            return

        def done(failures: tuple[Failure, ...]) -> None:
            self._desk.library_changed.emit()
            if failures:
                self.failed.emit(failures)

        def failed(message: str) -> None:
            self._desk.problem.emit(message)
            self._halted()

        def stopped() -> None:
            if self._finishing is task:
                self._halted()

        imports, vade = self._desk.imports, self._desk.vade
        task = self._finishing = imports.start(tr("Reading"), vade.finish, done, failed, stopped)

    def _halted(self) -> None:
        self._desk.library_changed.emit()
        vade = self._desk.vade
        self._desk.imports.worker.run(
            lambda: vade.unfinished, self.paused_changed.emit, latest=self
        )

    def _look_for_news(self) -> None:
        """Documents become ready one by one, and the command line may be adding some too."""

        def compare(generation: int) -> None:
            seen, self._generation = self._generation, generation
            if seen not in (None, generation):
                self._desk.library_changed.emit()

        library = self._desk.vade.library
        self._desk.reads.run(lambda: library.generation, compare, latest=self._news)
