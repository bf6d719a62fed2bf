"""Runs the user's test questions again after a change, and shows the alert on every screen."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QTimer, Signal

from vade.gui.activity import Task
from vade.gui.desk import Desk
from vade.gui.layouts import Panel, row
from vade.gui.widgets import announce, button, label
from vade.progress import Watch
from vade.translation import tr, trn

T = TypeVar("T")
SETTLING = 3000
"""Milliseconds without a change before a run. Its first look waits as long after start-up."""


class AlertBar(Panel):
    """The core is imported on other threads, and only once the window is up."""

    details_wanted = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__("bar")
        self._desk = desk
        self.activity = desk.activity("quality")
        self._rerun: Task | None = None
        self.text = label(look="alarm")
        show = button(tr("Show"), self._show_details, "link", name=tr("Show the quality alert"))
        accept = button(
            tr("Accept"), self._accept, "link", name=tr("Accept these results as the new normal")
        )
        self.setLayout(row(self.text, show, accept, margin=(16, 6), grow=0))
        self.hide()

        self._timer = QTimer(self, singleShot=True, interval=SETTLING)
        self._timer.timeout.connect(self._look)
        self._timer.start()
        for change in desk.library_changed, desk.models_changed:
            change.connect(self._postpone)
        for work in desk.imports, desk.installs:
            work.changed.connect(self._postpone)
        desk.quality_changed.connect(self._timer.start)
        desk.quality_changed.connect(self._read)
        desk.closing.connect(self._timer.stop)

    @property
    def settled(self) -> bool:
        return not (self._timer.isActive() or self.activity.worker.pending)

    @property
    def running_on_request(self) -> bool:
        return any(task is not self._rerun for task in self.activity.tasks)

    def user_waits(self) -> bool:
        """Any thread may ask."""
        return self._desk.questions.pending > 0

    def run(self, work: Callable[[Watch], T], done: Callable[[T], object]) -> None:
        """A run that the user asked for goes before one that nobody did."""

        def ended(outcome: T) -> None:
            self._desk.quality_changed.emit()
            done(outcome)

        self._postpone()
        self.activity.start(tr("Running test questions"), work, ended, self._desk.problem.emit)

    def _postpone(self) -> None:
        if self._rerun:
            self._rerun.watch.stop.set()
        self._timer.start()

    def _look(self) -> None:
        desk = self._desk

        def due() -> bool | None:
            if not desk.quality.is_due():
                return False
            return None if desk.vade.library.is_importing() else True

        def rerun(watch: Watch) -> None:
            desk.quality.rerun(watch, self.user_waits)

        def start(needed: bool | None) -> None:
            if needed is None:
                self._timer.start()
            elif needed and not self._timer.isActive():
                title, changed = tr("Running test questions"), desk.quality_changed.emit
                self._rerun = self.activity.start(
                    title, rerun, lambda _: changed(), desk.problem.emit
                )
                self.activity.changed.emit()  # Only now is it known to be unasked for.

        self._read()
        if any(work.worker.pending for work in (desk.imports, desk.installs, self.activity)):
            self._timer.start()
        else:
            self.activity.worker.run(due, start)

    def _read(self) -> None:
        def read() -> tuple[list[str], int]:
            from vade.workspaces.quality.descriptions import alert_text

            quality = self._desk.quality
            return list(map(alert_text, quality.runs.alerts())), quality.marks.waiting()

        self._desk.reads.run(read, lambda got: self._announce(*got), latest=self)

    def _announce(self, alerts: list[str], waiting: int) -> None:
        text = tr("Quality alert: {alerts}").format(alerts=" ".join(alerts)) if alerts else ""
        if text and text != self.text.text():
            announce(self, text)
        self.text.setText(text)
        self.setVisible(bool(alerts))
        queue = trn("{n} answer to review", "{n} answers to review", waiting) if waiting else ""
        self._desk.attention.emit("Quality", len(alerts) + waiting, f"{text} {queue}".strip())

    def _show_details(self) -> None:
        self._desk.screen_wanted.emit("Quality")
        self.details_wanted.emit()

    def _accept(self) -> None:
        self._desk.change_quality(self._desk.quality.runs.accept)
