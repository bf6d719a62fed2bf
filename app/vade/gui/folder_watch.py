"""Looks at the watched folders while the window is open."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from vade.gui.desk import Desk
from vade.gui.intake import Intake
from vade.library.records import AddReport
from vade.progress import Watch
from vade.translation import tr

_EVERY = 15
_AFTER_TROUBLE = 600
"""Seconds. An import that was stopped, or met a full disk, must not come straight back."""


class FolderWatch(QObject):
    looked = Signal()

    def __init__(self, desk: Desk, intake: Intake) -> None:
        super().__init__(intake)
        self._desk, self._intake = desk, intake
        self._busy = False
        self._watch = Watch()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.look)
        for end in self._watch.stop.set, self._timer.stop:
            desk.closing.connect(end)

    def look(self) -> None:
        if self._busy:
            self.looked.emit()
            return
        self._busy, watching = True, self._desk.vade.watching

        def survey() -> tuple[Callable[[Watch], AddReport] | None, float]:
            began, files = time.monotonic(), watching.look(self._watch)
            return partial(watching.take, files) if files else None, time.monotonic() - began

        def found(take: Callable[[Watch], AddReport] | None, seconds: float) -> None:
            if take:
                halted = partial(self._rest, _AFTER_TROUBLE)
                self._intake.interpose(tr("Adding from watched folders"), take, self._taken, halted)
            else:
                # A large or slow folder is looked at less often.
                self._rest(max(watching.still_for if watching.waiting else _EVERY, 20 * seconds))

        def failed(message: str) -> None:
            self._desk.problem.emit(message)
            self._rest(_AFTER_TROUBLE)

        self._desk.looks.run(survey, lambda got: found(*got), failed)

    def _taken(self, report: AddReport) -> None:
        if report.added or report.failed:
            self._intake.added.emit(AddReport(report.added, 0, report.failed))
        self._rest(self._desk.vade.watching.still_for)

    def _rest(self, seconds: float) -> None:
        self._busy = False
        self._timer.start(round(1000 * seconds) + 100)
        self.looked.emit()
