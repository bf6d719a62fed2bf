"""The Patients screen: the locked vault, the list of patients, or one patient."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QDialog, QFrame, QToolTip, QWidget

from vade.gui.activity import ActivityBar
from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.layouts import column, stack
from vade.gui.library.personal import Handover
from vade.gui.patients.gate import Gate, PassphraseSheet
from vade.gui.patients.idle import IdleWatch
from vade.gui.patients.notice import Notice
from vade.gui.patients.patient import PatientScreen
from vade.gui.patients.roster import IDLE_MINUTES, Roster, ask_name
from vade.gui.private_chooser import Chooser
from vade.gui.widgets import shortcut
from vade.library.records import AddReport, Failure
from vade.progress import Watch
from vade.system.text import storable
from vade.translation import tr, trn
from vade.workspaces.patients.interface import SUFFIXES
from vade.workspaces.patients.record.model import Patient

_IDLE_SETTING = "vault_idle_minutes"


class PatientsPage(QFrame):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.vault = vault = desk.patients.vault
        self.imports = desk.activity("patient-imports")
        self._worker = desk.activity("vault").worker
        self._unseen: dict[int, AddReport] = {}
        """Reports on files that were added while another patient was open."""
        self._handed: dict[Path, Handover] = {}
        self._awaited: Path | None = None
        """A file from the Library that waits for the vault to be opened."""
        self.gate, self.roster = Gate(vault, self._worker), Roster()
        self.open = PatientScreen(desk, self._worker)
        self.notice = Notice()
        self._stages = stack(self.gate, self.roster, self.open)
        bar = ActivityBar(self.imports, self.imports.stop)
        self.setLayout(column(self._stages, self.notice, bar, gap=0, grow=0))
        self.setFocusProxy(self.gate)
        self._idle = IdleWatch(self, vault)
        chosen = {str(n): n for n in IDLE_MINUTES}.get(
            desk.vade.library.setting(_IDLE_SETTING) or ""
        )
        self._set_idle(chosen or int(vault.idle_seconds // 60))

        self.gate.opened.connect(self._unlocked)
        self._idle.locked.connect(self._locked_itself)
        self.roster.table.opened.connect(self.show_patient)
        self.roster.new_wanted.connect(self._add_patient)
        self.roster.passphrase_wanted.connect(self._change_passphrase)
        self.roster.idle_chosen.connect(self._choose_idle)
        self.open.left.connect(partial(self.show_patient, None))
        self.open.failed.connect(self.notice.warn)
        self.notice.insisted.connect(self._add_anyway)
        self.open.told.connect(self.notice.tell)
        for screen in self.roster, self.open:
            screen.files_wanted.connect(self.choose_files)
            screen.lock_wanted.connect(self.lock)
        desk.closing.connect(self.lock)
        shortcut(self, "Ctrl+Shift+L", self.lock)
        shortcut(self.roster, "Ctrl+N", self._add_patient)

    @property
    def locked(self) -> bool:
        return self._stages.currentWidget() is self.gate

    @property
    def drop_text(self) -> str:
        if self.locked:
            return tr("Unlock the vault before you drop a patient’s files")
        if self.open.patient:
            return tr("Drop to add to the record of {name}").format(name=self.open.patient.name)
        return tr("Drop to add to the encrypted vault")

    def lock(self, why: str = "") -> None:
        if self.imports.tasks:
            why = tr("It locked while files were being added. Unlock it and add them again.")
        was_open = not self.locked
        self._idle.stop()
        self.imports.stop()
        self.vault.lock()
        self._worker.run(self.vault.lock)  # Behind an unlocking that is still under way.
        self._unseen = {}
        self._forget()
        # Each thread may still be reading the record, and so filling the caches again.
        busy = self._worker, self.imports.worker, self.open.reviews.worker, self._desk.questions
        for worker in (worker for worker in busy if was_open and worker.pending):
            worker.run(self._desk.patients.forget)
        self.gate.reset(why)
        self._go(self.gate)

    def show_patient(self, patient: Patient | None) -> None:
        """Or, with None, the list."""
        self._forget()
        if patient:
            self.open.show_patient(patient)
            if report := self._unseen.pop(patient.id, None):
                self.notice.show_report(report)
        else:
            self._list()
        self._go(self.open if patient else self.roster)

    def choose_files(self) -> None:
        if self._admits_files():
            kinds = " ".join(f"*{suffix}" for suffix in sorted(SUFFIXES))
            named = tr("Notes and FHIR bundles ({kinds});;All files (*)").format(kinds=kinds)
            Chooser(self, tr("Add to the vault"), named, self.add).open()

    def receive(self, handover: Handover) -> None:
        """Always asks whose it is: the patient who happens to be open may be another."""
        self._handed[handover.path] = handover
        if self.locked:
            self._awaited = handover.path
            self.gate.reset(tr("Open the vault to add {file} to it.").format(file=handover.name))
        else:
            self.show_patient(None)
            self.add([handover.path])

    def add(self, paths: Sequence[Path]) -> None:
        if not paths or not self._admits_files():
            return
        if self.open.patient:
            self._add_to(self.open.patient, paths)
            return

        def ask(files: int, name: str) -> None:
            self.notice.tell()
            heading = trn("Whose file is this?", "Whose files are these?", files)
            known = [patient.name for patient in self.roster.patients]
            ask_name(self, heading, tr("Add"), file_under, name, known)

        def file_under(name: str) -> None:
            def find() -> Patient:
                return self.vault.patient(name) or self.vault.add_patient(name)

            self._worker.run(find, show, self.notice.warn, latest=self)

        def show(patient: Patient) -> None:
            self.show_patient(patient)
            self._add_to(patient, paths)

        self.notice.tell(tr("Looking for the patient’s name…"))
        look = partial(self._desk.patients.whose, paths)
        self._worker.run(look, lambda got: ask(*got), self.notice.warn, latest=self)

    def _admits_files(self) -> bool:
        if self.locked:
            self.gate.refuse(tr("Nothing was added. Open the vault first, then add the files."))
        return not self.locked

    def _add_anyway(self, refused: Sequence[Failure]) -> None:
        patient, paths = self.open.patient, [Path(each.file) for each in refused]
        assert patient
        text = tr(
            "Add these to the record of {name}, though they give another name or date of birth? "
            "Their weights, allergies and medicines will count as this patient’s.\n\n{files}"
        ).format(name=patient.name, files="\n".join(path.name for path in paths))
        confirm(self, text, tr("Add anyway"), partial(self._add_to, patient, paths, anyway=True))

    def _add_to(self, patient: Patient, paths: Sequence[Path], *, anyway: bool = False) -> None:
        unseen = self._unseen
        names = {path: self._handed[path].name for path in paths if path in self._handed}

        def work(watch: Watch) -> AddReport:
            # Without file names, since another patient may be open by then.
            unnamed = Watch(lambda now: watch.on_progress(replace(now, item="")), watch.stop)
            return self.vault.add(patient.id, paths, unnamed, same_person=anyway, names=names)

        def ended(report: AddReport | None) -> None:
            if unseen is not self._unseen:
                return  # The vault has been locked since.
            if self.open.patient and self.open.patient.id == patient.id:
                if not report or report.added:
                    self.open.read_again()
                if report:
                    self.notice.show_report(report)
                return
            if report and report.failed:
                unseen[patient.id] = report
                self.notice.warn(tr("Some files were not added. Open their patient to see why."))
            if not self.open.patient:
                self._list()

        def added(report: AddReport) -> None:
            refused = {failure.file for failure in report.failed}
            for path in names:
                if storable(str(path)) not in refused and path in self._handed:
                    self._handed.pop(path).arrived()
            ended(report)

        def failed(message: str) -> None:
            ended(AddReport(failed=(Failure(paths[0].name, message),)))

        self.imports.start(tr("Adding to the vault"), work, added, failed, partial(ended, None))

    def _forget(self) -> None:
        """Takes every patient's words off the screen, and drops the results still to come."""
        for key in self, self.roster:
            self._worker.drop(key)
        if popup := QApplication.activePopupWidget():
            popup.close()
        QToolTip.hideText()
        for dialog in reversed(self.findChildren(QDialog)):
            dialog.reject()
            dialog.hide()
            dialog.deleteLater()
        self.open.show_patient(None)
        self.roster.show_patients(None)
        self.notice.tell()

    def _go(self, stage: QWidget) -> None:
        self._stages.setCurrentWidget(stage)
        self.setFocusProxy(stage)
        if self.isVisible():
            stage.setFocus()

    def _list(self) -> None:
        show, failed = self.roster.show_patients, self.notice.warn
        self._worker.run(self.vault.patients, show, failed, latest=self.roster)

    def _unlocked(self) -> None:
        self._idle.start()
        self.show_patient(None)
        awaited, self._awaited = self._awaited, None
        self.add([awaited] if awaited else [])

    def _locked_itself(self, idle: bool) -> None:
        n = self.roster.idle_minutes
        why = trn("It locked after {n} idle minute.", "It locked after {n} idle minutes.", n)
        self.lock(why if idle else tr("The vault was changed elsewhere. Unlock it again."))

    def _add_patient(self) -> None:
        def make(name: str) -> None:
            work = partial(self.vault.add_patient, name)
            self._worker.run(work, self.show_patient, self.notice.warn, latest=self)

        ask_name(self, tr("Add a patient"), tr("Add"), make)

    def _change_passphrase(self) -> None:
        sheet = PassphraseSheet(self, self.vault, self._worker)
        sheet.accepted.connect(partial(self.notice.tell, tr("The passphrase has been changed.")))
        sheet.open()

    def _set_idle(self, minutes: int) -> None:
        self.vault.idle_seconds, self.roster.idle_minutes = minutes * 60, minutes

    def _choose_idle(self, minutes: int) -> None:
        self._set_idle(minutes)
        library = self._desk.vade.library
        self._desk.writes.run(partial(library.set_setting, _IDLE_SETTING, str(minutes)))
