"""The open patient: a banner that says who it is, the record, and the source beside it."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QPushButton

from vade.gui.desk import Desk
from vade.gui.dialogs import confirm
from vade.gui.language import tr
from vade.gui.layouts import Sides, column, frame, refill, row
from vade.gui.patients.earlier_vaults import follow_up
from vade.gui.patients.export import ExportDialog
from vade.gui.patients.letter import LetterDialog
from vade.gui.patients.note import NoteDialog
from vade.gui.patients.record import SUMMARY, RecordView
from vade.gui.patients.roster import ask_name, lock_button
from vade.gui.patients.today import date_question
from vade.gui.patients.wording import described
from vade.gui.viewer.held import Held
from vade.gui.viewer.pane import SourcePane
from vade.gui.widgets import ElidedLabel, button, empty_state, menu_of, shortcut
from vade.gui.worker import Worker
from vade.readers.suffixes import is_paged
from vade.search.quote import Quote
from vade.system.clock import ClockBehind
from vade.workspaces.patients.interface import Erasure
from vade.workspaces.patients.record.model import Patient, Record, Source


class PatientScreen(QFrame):
    left = Signal()
    files_wanted = Signal()
    lock_wanted = Signal()
    failed = Signal(str)
    told = Signal(str)

    def __init__(self, desk: Desk, worker: Worker) -> None:
        super().__init__()
        self._desk, self._vault, self._worker = desk, desk.patients.vault, worker
        self.reviews = desk.activity("medicine-review")
        self.patient: Patient | None = None
        self.view: RecordView | None = None
        self._visit = object()
        """Changes with the patient. A result from another visit is dropped."""
        self._stated: tuple[date, date] | None = None
        """What the clock said when the user gave the date, and that date."""
        self.name, self.about = ElidedLabel("title"), ElidedLabel("muted")
        self._holder = column()
        left = frame(self._holder)
        left.setMinimumWidth(460)
        self.source = SourcePane(desk, self._close_source)
        sides = Sides((left, 55), (self.source, 45))
        self.source.hide()
        self.setLayout(column(self._make_banner(), sides, gap=0, grow=1))
        shortcut(self, "Ctrl+N", self._write_note)
        shortcut(self, "Alt+Left", self.left.emit)
        shortcut(self, "Esc", self.source.escape)

    def _make_banner(self) -> QFrame:
        more = button(tr("More"), look="menu", name=tr("More for this patient"))
        self.menu = menu_of(more)
        self._writing = self.menu.addAction(tr("Referral letter…"), self._write_letter)
        self._exporting = self.menu.addAction(tr("Export without identifiers…"), self._export)
        self.menu.addAction(tr("Rename…"), self._rename)
        self.menu.addAction(tr("Remove this patient…"), self._remove)
        back = button(
            tr("‹ All patients"), self.left.emit, "quiet", name=tr("All patients (Alt+Left)")
        )
        who = column(self.name, self.about, gap=0)
        note, add = self._adding()
        parts = back, who, note, add, more, lock_button(self.lock_wanted.emit)
        self.setFocusProxy(back)
        self._back = back
        return frame(row(*parts, gap=10, margin=(12, 6), grow=1), "banner")

    def _adding(self, look: str = "") -> list[QPushButton]:
        return [
            button(tr("Write a note…"), self._write_note, name=tr("Type or paste a note (Ctrl+N)")),
            button(tr("Add files…"), self.files_wanted.emit, look, name=tr("Add files (Ctrl+O)")),
        ]

    def _write_note(self) -> None:
        if self.view:
            dialog = NoteDialog(self, self._desk.patients, self._worker, self.view.record)
            dialog.accepted.connect(partial(self.read_again, from_top=True))
            dialog.open()

    def show_patient(self, patient: Patient | None) -> None:
        """Whoever was open is gone from the screen before this returns."""
        self._visit, self.patient = object(), patient
        self._drop_view()
        self.name.setText(patient.name if patient else "")
        self.about.setText("")
        if patient:
            self.read_again()

    def read_again(self, *, from_top: bool = False) -> None:
        """An answer goes too: it was checked against the record as it was."""
        assert self.patient
        number, patients, stated = self.patient.id, self._desk.patients, self._stated
        shown = self.view.tabs.currentIndex() if self.view and not from_top else SUMMARY
        typed = self.view.question.text() if self.view else ""
        self._drop_view()
        self._holder.addWidget(empty_state("", tr("Reading the record…")))

        def read() -> Record | ClockBehind:
            try:
                today = patients.today()
            except ClockBehind as doubt:
                if not stated or stated[0] != date.today():
                    return doubt
                today = patients.today(stated[1])
            return patients.record(number, today)

        def show(record: Record | ClockBehind) -> None:
            self._drop_view()
            if isinstance(record, ClockBehind):
                self.about.setText("")
                self._holder.addWidget(date_question(record.seen, self._take_date))
                return
            self.patient = record.patient
            self.name.setText(record.patient.name)
            self.about.setText(described(record, record.today or date.today()))
            adding = [] if record.sources else self._adding("primary")
            self.view = view = RecordView(self._desk, record, self.reviews, adding)
            view.opened.connect(partial(self._open, view))
            view.source_outdated.connect(self._close_source)
            view.removal_wanted.connect(self._remove_file)
            view.tabs.setCurrentIndex(shown)
            view.question.setText(typed)
            self._holder.addWidget(view)
            self._writing.setEnabled(True)
            self._exporting.setEnabled(bool(record.sources))
            focused = self.hasFocus()
            self.setFocusProxy(view)
            if focused:
                self.setFocus()

        def failed(message: str) -> None:
            self._drop_view()
            self._holder.addWidget(empty_state(tr("This record cannot be read"), message))

        self._worker.run(read, show, failed, latest=self)

    def _take_date(self, today: date) -> None:
        self._stated = date.today(), today
        self.read_again()

    def _drop_view(self) -> None:
        self._worker.drop(self)
        focused = self.isAncestorOf(self.window().focusWidget() or self.window())
        self.setFocusProxy(self._back)
        if focused:
            self.setFocus()
        if self.view:
            self.view.abandon()
        self.view = None
        self._writing.setEnabled(False)
        self._exporting.setEnabled(False)
        self._close_source()
        refill(self._holder)

    def _open(self, view: RecordView, target: Quote | Source) -> None:
        self._worker.drop(self.source)
        quote = target if isinstance(target, Quote) else None
        source = target if isinstance(target, Source) else view.record.source(target)
        view.mark_open(quote)
        self.source.show()
        if not source:
            assert quote
            self.source.open_source(quote)
            return
        number, paged = view.record.patient.id, is_paged(source.file)

        def load() -> Held:
            pdf = self._vault.original(number, source.sha256) if paged else None
            return Held(source.file, source.document.blocks, pdf, source.file)

        def show(held: Held) -> None:
            self.source.open_held(held, *((quote.locations, quote.highlights) if quote else ()))

        self._worker.run(load, show, self.source.blank, latest=self.source)

    def _close_source(self) -> None:
        self._worker.drop(self.source)
        self.source.put_away(self)
        if self.view:
            self.view.mark_open(None)

    def _change(self, work: Callable[[], object], then: Callable[[], object]) -> None:
        """The change is always made. What follows it is shown only beside the same patient."""
        visit = self._visit
        self._worker.run(
            work,
            lambda _: then() if visit is self._visit else None,
            lambda message: self.failed.emit(message) if visit is self._visit else None,
        )

    def _rename(self) -> None:
        assert self.patient
        number = self.patient.id

        def rename(name: str) -> None:
            self._change(partial(self._vault.rename, number, name), self.read_again)

        ask_name(self, tr("Rename the patient"), tr("Rename"), rename, self.patient.name)

    def _remove(self) -> None:
        assert self.patient
        text = tr("Remove {name} and every file of theirs from the vault? This cannot be undone.")
        work = partial(self._vault.remove, self.patient.id)
        agreed = partial(self._erase, work, self._removed)
        confirm(self, text.format(name=self.patient.name), tr("Remove"), agreed)

    def _removed(self) -> None:
        self.left.emit()
        self.told.emit(
            tr("The patient was removed. Backups made before now still hold the record.")
        )

    def _erase(self, work: Callable[[], Erasure], then: Callable[[], object]) -> None:
        visit = self._visit

        def done(erasure: Erasure) -> None:
            if visit is self._visit:
                then()
            follow_up(self.window(), self._worker, self._vault, erasure)

        self._worker.run(work, done, self.failed.emit)

    def _remove_file(self, source: Source) -> None:
        assert self.patient
        text = tr("Remove {file} from the record of {name}? This cannot be undone.")
        work = partial(self._vault.remove_file, self.patient.id, source.sha256)
        agreed = partial(self._erase, work, self.read_again)
        confirm(self, text.format(file=source.file, name=self.patient.name), tr("Remove"), agreed)

    def _write_letter(self) -> None:
        assert self.view
        LetterDialog(self, self._desk, self._worker, self.view.record).open()

    def _export(self) -> None:
        assert self.view
        record, desk = self.view.record, self._desk
        made = partial(desk.patients.deidentified, record)
        dialog = ExportDialog(self, desk.theme, self._worker, record.patient.name, made)
        saved = tr("The export was saved as {file}.")
        dialog.accepted.connect(lambda: self.told.emit(saved.format(file=dialog.saved)))
        dialog.open()
