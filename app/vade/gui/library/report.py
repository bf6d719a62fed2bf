"""What came of an import, with each file that failed and why."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from vade.gui.layouts import Panel, column, row
from vade.gui.widgets import PlainList, label, tool
from vade.library.records import AddReport, Failure, KeptOut
from vade.translation import retold, tr, trn


class ImportReport(Panel):
    """Failures stay listed, through later imports, until they are dismissed."""

    def __init__(self) -> None:
        super().__init__("card")
        self.summary = label(look="strong")
        self.failures = PlainList(tr("Files that could not be read"))
        self.failures.setWordWrap(True)
        self.failures.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._outcome = ""
        dismiss = tool("close", tr("Dismiss the report"), self._dismiss)
        head = row(self.summary, dismiss, grow=0)
        self.setLayout(column(head, self.failures, gap=4, margin=(12, 8)))
        self.hide()

    def show_report(self, report: AddReport) -> None:
        added, known = report.added, report.unchanged
        parts = [
            trn("Added {n} file.", "Added {n} files.", added) if added else "",
            trn("{n} already in your library.", "{n} already in your library.", known)
            if known
            else "",
        ]
        nothing = "" if report.failed else tr("No file of a kind that Vade reads was found there.")
        self._outcome = " ".join(filter(None, parts)) or nothing
        self.show_failures(report.failed)

    def show_failures(self, failures: Sequence[Failure]) -> None:
        """Without the patients' records, which have a card of their own."""
        unread = (failure for failure in failures if not isinstance(failure, KeptOut))
        self.failures.addItems([f"{failure.file}: {retold(failure.reason)}" for failure in unread])
        total = self.failures.count()
        failed = trn("{n} file could not be read:", "{n} files could not be read:", total)
        self.summary.setText(f"{self._outcome} {failed if total else ''}".strip())
        self.failures.setMaximumHeight((min(total, 4) + 1) * (self.fontMetrics().height() + 10))
        self.failures.setVisible(bool(total))
        self.setVisible(bool(self.summary.text()))

    def _dismiss(self) -> None:
        self._outcome = ""
        self.failures.clear()
        self.hide()
