"""A dialog in which words about a patient are written. The vault keeps them until saved."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from vade.gui.dialogs import Dialog, confirm
from vade.gui.language import tr
from vade.gui.widgets import label, say
from vade.gui.worker import Worker
from vade.workspaces.patients.interface import Vault

_PAUSE = 300  # ms


@dataclass(frozen=True)
class Shelf:
    """Where one patient's unfinished note or letter is kept."""

    vault: Vault
    worker: Worker
    patient: int
    kind: str


class DraftDialog(Dialog):
    """`reject` closes it unasked, as the vault's lock must. The user's ways out all ask first."""

    def __init__(
        self, parent: QWidget, name: str, question: str, shelf: Shelf, size: tuple[int, int]
    ) -> None:
        """`name` is the text's, and `question` is put before changes are lost."""
        super().__init__(parent, "Vade", *size)
        self._question, self._kept = question, ""
        self.text = QPlainTextEdit(tabChangesFocus=True)
        self.text.setAccessibleName(name)
        self.text.setAcceptDrops(False)
        self.resumed = label(look="strong")
        self.resumed.hide()
        self._shelf = shelf
        # As it is typed, since the key is gone by the time that a lock closes this.
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._shelve)

    def _begin(self, text: str, resumed: str) -> None:
        """`resumed` is said if an unfinished one takes the place of this text."""
        self._kept, shelf = text, self._shelf
        self.text.setPlainText(text)
        self.text.textChanged.connect(self._pause.start)

        def resume(draft: str) -> None:
            if draft and self.text.toPlainText() == text:
                self.text.setPlainText(draft)
                self.text.moveCursor(QTextCursor.MoveOperation.End)
                say(self.resumed, resumed)

        find = partial(shelf.vault.draft, shelf.patient, shelf.kind)
        shelf.worker.run(find, resume, self.warn, owner=self)

    def _shelve(self) -> None:
        self._pause.stop()
        text, shelf = self.text.toPlainText(), self._shelf
        keep = partial(
            shelf.vault.keep_draft, shelf.patient, shelf.kind, text * (text != self._kept)
        )
        shelf.worker.run(keep, lambda _: None, self.warn, owner=self)

    def _settle(self, text: str) -> None:
        """That text has been saved or given up, and need be kept no longer."""
        self._kept = text
        self._shelve()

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
            self._discard()
        else:
            confirm(self, self._question, tr("Discard"), self._discard)

    def _discard(self) -> None:
        self._settle(self.text.toPlainText())
        self.reject()
