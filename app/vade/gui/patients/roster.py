"""The list of patients, and the sheets that name one."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCompleter, QFrame, QPushButton, QWidget

from vade.gui.dialogs import Sheet
from vade.gui.language import tr, trn
from vade.gui.layouts import centred, column, frame, row, stack
from vade.gui.patients.rows import Row, Rows
from vade.gui.widgets import button, empty_state, field, label, menu_of
from vade.workspaces.patients.record.model import Patient

_LONGEST_NAME = 200
IDLE_MINUTES = 2, 5, 10, 30


def lock_button(pressed: Callable[[], object]) -> QPushButton:
    return button(tr("Lock"), pressed, glyph="lock", name=tr("Lock the vault (Ctrl+Shift+L)"))


def ask_name(
    parent: QWidget,
    heading: str,
    verb: str,
    named: Callable[[str], object],
    name: str = "",
    known: Sequence[str] | None = None,
) -> None:
    """With `known`, the name may be one of them, and the sheet says whether it is."""
    typed = field(tr("The patient’s name"), tr("The patient’s name"), longest=_LONGEST_NAME)
    typed.setText(name)
    advice = tr("If two patients share a name, add a date of birth or a record number to it.")
    outcome = label(look="strong")
    sheet = Sheet(parent, heading, typed, outcome, label(advice, "small"))
    outcome.setVisible(known is not None)
    go = sheet.ask(verb, lambda: named(typed.text()))
    completer = QCompleter(list(known or ()), typed)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    completer.setFilterMode(Qt.MatchFlag.MatchContains)
    typed.setCompleter(completer)

    def judge(text: str) -> None:
        go.setEnabled(bool(text.strip()))
        if any(text.casefold().split() == each.casefold().split() for each in known or ()):
            outcome.setText(tr("This patient is in the vault already."))
        else:
            outcome.setText(tr("A new patient will be created.") if text.strip() else "")

    judge(name)
    typed.textChanged.connect(judge)
    typed.setFocus()
    typed.selectAll()


class Roster(QFrame):
    new_wanted = Signal()
    files_wanted = Signal()
    lock_wanted = Signal()
    passphrase_wanted = Signal()
    idle_chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.patients: Sequence[Patient] = ()
        self.idle_minutes = 0
        self.search = field(tr("Find a patient"), tr("Find a patient"))
        self.search.textChanged.connect(self._fill)
        self.search.returnPressed.connect(self._open_the_match)
        self.table = Rows(tr("Patients"), (tr("Name"), tr("Files")), 0)
        advice = tr(
            "Add a patient and type or paste a note, or drop their files (text, Word, PDF or "
            "FHIR) on this screen. They go into the encrypted vault, never into your library."
        )
        add = button(tr("Add files…"), self.files_wanted.emit)
        first = button(tr("Add your first patient…"), self.new_wanted.emit, "primary")
        nobody = empty_state(tr("No patients yet"), advice, first, add)
        self._shown = stack(frame(column(self.search, self.table)), nobody)
        options = button(tr("Vault"), look="menu", name=tr("Vault settings"))
        self.menu = menu_of(options)
        self.menu.aboutToShow.connect(self._fill_menu)
        head = row(
            label(tr("Patients"), "title", wrap=False),
            None,
            button(tr("Add patient…"), self.new_wanted.emit, name=tr("Add patient (Ctrl+N)")),
            options,
            lock_button(self.lock_wanted.emit),
        )
        self.setLayout(row(centred(frame(column(head, self._shown, gap=12, margin=(22, 16))), 820)))
        self.setFocusProxy(self.search)

    def show_patients(self, patients: Sequence[Patient] | None) -> None:
        """None while they are unknown, or must not be on screen."""
        self.patients = patients or ()
        self._shown.setCurrentIndex(patients is not None and not patients)
        if patients is None:
            self.search.setText("")  # Unlike clear(), it empties the undo history too.
        self._fill()

    def _fill(self) -> None:
        rows = [Row((each.name, f"{each.files:,}"), each) for each in self.patients]
        self.table.show_rows(rows, self.search.text())

    def _open_the_match(self) -> None:
        if len(self.table.rows) == 1:
            self.table.opened.emit(self.table.rows[0].meaning)
        else:
            self.table.setFocus()

    def _fill_menu(self) -> None:
        self.menu.clear()
        self.menu.addAction(tr("Change the passphrase…"), self.passphrase_wanted.emit)
        self.menu.addSeparator()
        for minutes in IDLE_MINUTES:
            text = trn("Lock after {n} idle minute", "Lock after {n} idle minutes", minutes)
            action = self.menu.addAction(text)
            action.setCheckable(True)
            action.setChecked(minutes == self.idle_minutes)
            action.triggered.connect(lambda _=False, n=minutes: self.idle_chosen.emit(n))
