"""What came of the last thing done. Not the window's own bar, which outlasts the lock."""

from pathlib import Path

from PySide6.QtCore import Qt, QTimer, Signal

from vade.gui.layouts import Panel, column, row
from vade.gui.widgets import announce, button, label, say, tool
from vade.library.records import AddReport, Failure
from vade.translation import retold, tr, trn
from vade.workspaces.patients.interface import OTHER_PERSON

_LISTED = 4


class Notice(Panel):
    insisted = Signal(list)
    """The listed files that name someone else, which the user says are this patient's."""

    def __init__(self) -> None:
        super().__init__("bar")
        self._news, self._problem = label(copyable=True), label(look="problem", copyable=True)
        self._failures: list[Failure] = []
        self._strangers: list[Failure] = []
        self._insist = button(tr("Same person…"), lambda: self.insisted.emit(self._strangers))
        self._next = button("", self._show_failures, "link")
        layout = row(
            column(self._news, self._problem, gap=2),
            self._insist,
            self._next,
            margin=(16, 6),
            grow=0,
        )
        dismiss = tool("close", tr("Dismiss"), self.tell)
        layout.addWidget(dismiss, alignment=Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)
        self._fading = QTimer(self, interval=8000, singleShot=True)
        self._fading.timeout.connect(self.tell)
        self.tell()

    def tell(self, news: str = "", problem: str = "") -> None:
        self._fading.stop()
        say(self._news, news)
        say(self._problem, problem)
        self._failures, self._strangers = [], []
        self._next.hide()
        self._insist.hide()
        self.setVisible(bool(news or problem))
        if news or problem:
            announce(self, f"{news} {problem}")

    def warn(self, problem: str) -> None:
        self.tell(problem=problem)

    def show_report(self, report: AddReport) -> None:
        added, same, failed = report.added, report.unchanged, len(report.failed)
        parts = [
            added and trn("Added {n} file to the vault.", "Added {n} files to the vault.", added),
            same and trn("{n} file was there already.", "{n} files were there already.", same),
            failed and trn("{n} file was not added:", "{n} files were not added:", failed),
        ]
        nothing = tr("No note or FHIR bundle was found there.")
        self.tell(" ".join(part for part in parts if isinstance(part, str)) or nothing)
        self._failures = list(report.failed)
        self._show_failures()
        if added and not failed:
            self._fading.start()

    def _show_failures(self) -> None:
        listed, self._failures = self._failures[:_LISTED], self._failures[_LISTED:]
        say(
            self._problem,
            "\n".join(f"{Path(each.file).name}: {retold(each.reason)}" for each in listed),
        )
        self._strangers = [each for each in listed if each.reason.endswith(OTHER_PERSON)]
        self._insist.setVisible(bool(self._strangers))
        self._next.setText(trn("{n} more", "{n} more", len(self._failures)))
        self._next.setVisible(bool(self._failures))
