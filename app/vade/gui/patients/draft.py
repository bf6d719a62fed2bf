"""A dialog in which words about a patient are written, and held nowhere else."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from vade.gui.dialogs import Dialog, confirm
from vade.translation import tr


class DraftDialog(Dialog):
    """`reject` closes it unasked, as the vault's lock must. The user's ways out all ask first."""

    def __init__(self, parent: QWidget, name: str, question: str, size: tuple[int, int]) -> None:
        """`name` is the text's, and `question` is put before changes are lost."""
        super().__init__(parent, "Vade", *size)
        self._question, self._kept = question, ""
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(name)
        self.text.setAcceptDrops(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._leave()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        if event.spontaneous():
            event.ignore()
            self._leave()
        else:
            super().closeEvent(event)

    def _leave(self) -> None:
        if self.text.toPlainText() == self._kept:
            self.reject()
        else:
            confirm(self, self._question, tr("Discard"), self.reject)
