"""The kinds of dialog: one that is filled in, a sheet that asks or tells, and a confirmation."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QLayout, QMessageBox, QPlainTextEdit, QPushButton, QWidget

from vade.gui.layouts import Part, column, frame, row
from vade.gui.theme import scaled
from vade.gui.widgets import button, label, notice, say, shortcut
from vade.translation import tr


def fit(dialog: QWidget, width: int, height: int) -> None:
    """Sizes a dialog for the text, and for the screen with room left for a title bar."""
    room = dialog.screen().availableSize() - QSize(16, 48)
    dialog.resize(QSize(scaled(width), scaled(height)).boundedTo(room))


class Dialog(QDialog):
    def __init__(self, parent: QWidget, title: str, width: int, height: int) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fit(self, width, height)
        self.problem = notice("problem")

    def warn(self, problem: str) -> None:
        say(self.problem, problem)


class NoteDialog(Dialog):
    """It closes only once the note is saved, so that a failure loses nothing."""

    def __init__(
        self,
        parent: QWidget,
        change: Callable[..., object],
        note: str,
        save: Callable[[str], object],
    ) -> None:
        super().__init__(parent, tr("Your note"), 520, 300)
        self._change, self._save = change, save
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setPlainText(note)
        self.text.moveCursor(self.text.textCursor().MoveOperation.End)
        self.text.setAccessibleName(tr("Your note"))
        advice = label(tr("Notes are not encrypted. Leave patients’ details out."), "small")
        keep = button(tr("Save"), self._submit, "primary", name=tr("Save the note (Ctrl+Enter)"))
        buttons = row(advice, button(tr("Cancel"), self.reject), keep, grow=0)
        self.setLayout(column(self.text, self.problem, buttons, margin=(18, 16)))
        shortcut(self, "Ctrl+Return", self._submit)

    def _submit(self) -> None:
        work = partial(self._save, self.text.toPlainText())
        self._change(work, self.accept, self.warn, self)


def confirm(
    parent: QWidget, text: str, verb: str, agreed: Callable[[], object], title: str = ""
) -> QMessageBox:
    box = QMessageBox(parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setWindowTitle(title or verb)
    box.setText(text)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.addButton(verb, QMessageBox.ButtonRole.DestructiveRole).clicked.connect(lambda: agreed())
    box.setDefaultButton(box.addButton(tr("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.open()
    return box


WIDTH = 520


class Sheet(QDialog):
    """A heading, some parts and a row of buttons. It is as tall as what it shows."""

    def __init__(self, parent: QWidget | None, heading: str, *parts: Part) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, parent is not None)
        self.setWindowTitle("Vade")
        self.setAccessibleName(heading)
        self._buttons = row(None)
        self._buttons.setContentsMargins(0, 8, 0, 0)
        self._parts = column(label(heading, "title"), *parts, gap=12)
        body = frame(column(self._parts, self._buttons, gap=12))
        body.setFixedWidth(min(scaled(WIDTH), self.screen().availableSize().width() - 64))
        layout = column(body, margin=(24, 20))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self.setLayout(layout)

    def add(self, part: QWidget) -> None:
        self._parts.addWidget(part)

    def offer(self, text: str, pressed: Callable[[], object], look: str = "") -> QPushButton:
        self._buttons.addWidget(made := button(text, pressed, look))
        return made

    def ask(self, verb: str, agreed: Callable[[], object], *, grave: bool = False) -> QPushButton:
        """Enter agrees, unless that is `grave`."""
        cancel, go = self.offer(tr("Cancel"), self.reject), self.offer(verb, self.accept, "primary")
        self.accepted.connect(agreed)
        (cancel if grave else go).setDefault(True)
        (cancel if grave else go).setFocus()
        self.open()
        return go


def inform(parent: QWidget, heading: str, text: str, notes: Sequence[str] = ()) -> Sheet:
    warnings = (label(note, "warning", copyable=True) for note in notes)
    sheet = Sheet(parent, heading, label(text, copyable=True), *warnings)
    sheet.offer(tr("Close"), sheet.accept, "primary").setFocus()
    sheet.open()
    return sheet
