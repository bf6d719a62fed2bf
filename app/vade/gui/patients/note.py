"""A note that is typed or pasted, and goes straight into the vault."""

from functools import partial

from PySide6.QtWidgets import QWidget

from vade.gui.dialogs import confirm
from vade.gui.layouts import column, row
from vade.gui.patients.draft import DraftDialog, Shelf
from vade.gui.widgets import button, label, shortcut
from vade.gui.worker import Worker
from vade.library.records import AddReport
from vade.translation import retold, tr
from vade.workspaces.patients.interface import OTHER_PERSON, Patients
from vade.workspaces.patients.record.model import Record


class NoteDialog(DraftDialog):
    """It stays open, with its words, until they are stored."""

    def __init__(self, parent: QWidget, patients: Patients, worker: Worker, record: Record) -> None:
        question = tr("Close the note? It has not been saved, and will be lost.")
        shelf = Shelf(patients.vault, worker, record.patient.id, "note")
        super().__init__(parent, tr("The note"), question, shelf, (680, 480))
        self._patients, self._worker, self._record = patients, worker, record
        heading = tr("Note for {name}").format(name=record.patient.name)
        self.setAccessibleName(heading)
        advice = tr(
            "Type or paste it. It is encrypted with the rest of the record. "
            "If it gives no date of its own, it is dated today."
        )
        self._save = button(tr("Save"), self._store, "primary", name=tr("Save (Ctrl+Enter)"))
        foot = row(None, button(tr("Cancel"), self._leave), self._save)
        parts = label(heading, "title"), label(advice, "muted"), self.resumed, self.text
        self.setLayout(column(*parts, self.problem, foot, margin=(20, 14), grow=3))
        self._begin("", tr("You had begun this note. It is not in the record until you save it."))
        shortcut(self, "Ctrl+Return", self._save.click)
        self.text.setFocus()

    def _store(self, *, anyway: bool = False) -> None:
        self._save.setEnabled(False)
        text = self.text.toPlainText()
        work = partial(self._patients.add_note, self._record, text, same_person=anyway)
        self._worker.run(work, self._stored, self._refused, owner=self)

    def _stored(self, report: AddReport) -> None:
        if not report.failed:
            self._settle(self.text.toPlainText())
            self.accept()
            return
        self._refused(retold(reason := report.failed[0].reason))
        if reason.endswith(OTHER_PERSON):
            confirm(self, retold(reason), tr("Add anyway"), partial(self._store, anyway=True))

    def _refused(self, reason: str) -> None:
        self._save.setEnabled(True)
        self.warn(reason)
