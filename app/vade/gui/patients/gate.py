"""Making the vault, unlocking it, and changing its passphrase."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QWidget

from vade.gui.dialogs import Sheet
from vade.gui.layouts import centred, column, frame, row
from vade.gui.widgets import button, field, label, notice, picture, say
from vade.gui.worker import Worker
from vade.translation import tr
from vade.workspaces.patients.interface import Vault


def _secret(name: str, entered: Callable[[], object]) -> QLineEdit:
    made = field(name, name)
    made.returnPressed.connect(entered)
    made.setEchoMode(QLineEdit.EchoMode.Password)
    return made


def _irrecoverable() -> QWidget:
    text = tr(
        "A lost passphrase cannot be recovered, by you or by anyone else, and the records are lost "
        "with it. Use four or more unrelated words: one that is easy to guess is refused."
    )
    return label(text, "warning")


def _mismatch() -> str:
    return tr("The two passphrases differ. Type them again.")


class Gate(QFrame):
    opened = Signal()

    def __init__(self, vault: Vault, worker: Worker) -> None:
        super().__init__()
        self._vault, self._worker = vault, worker
        self._new = False
        self._title, self._advice = label(look="title"), label(look="muted")
        self._warning = _irrecoverable()
        self.passphrase = _secret(tr("Passphrase"), self._submit)
        self.again = _secret(tr("Passphrase again"), self._submit)
        self.problem = label(look="problem")
        self._go = button("", self._submit, "primary")
        parts = column(
            row(picture("lock", 24), self._title, grow=1),
            *(self._advice, self._warning, self.passphrase, self.again, self.problem),
            row(None, self._go),
            gap=12,
            margin=(24, 22),
        )
        self.setLayout(column(None, centred(frame(parts, "card"), 480), None, margin=(20, 20)))
        self.setFocusProxy(self.passphrase)
        self.reset()

    def reset(self, why: str = "") -> None:
        self._worker.drop(self)
        self._new = not self._vault.exists
        if self._new:
            self._title.setText(tr("Create your patient vault"))
            advice = tr(
                "Notes and FHIR bundles are kept here, apart from your library, encrypted under a "
                "passphrase that you choose."
            )
        else:
            self._title.setText(tr("The vault is locked"))
            advice = tr("Enter your passphrase to see your patients.")
        self._advice.setText(why or advice)
        self._go.setText(tr("Create the vault") if self._new else tr("Unlock"))
        self._go.setEnabled(True)
        for part in self._warning, self.again:
            part.setVisible(self._new)
        for secret in self.passphrase, self.again:
            secret.setText("")
        say(self.problem, "")

    def refuse(self, message: str) -> None:
        self.reset()
        say(self.problem, message)
        self.passphrase.setFocus()

    def _submit(self) -> None:
        passphrase = self.passphrase.text()
        if not passphrase or not self._go.isEnabled():
            self.passphrase.setFocus()
        elif self._new and not self.again.text():
            self.again.setFocus()
        elif self._new and passphrase != self.again.text():
            self.refuse(_mismatch())
        else:
            self.passphrase.setFocus()
            self._go.setEnabled(False)
            self._go.setText(tr("Opening…"))
            work = partial(self._vault.create if self._new else self._vault.unlock, passphrase)
            self._worker.run(work, lambda _: self._open(), self.refuse, latest=self)

    def _open(self) -> None:
        self.reset()
        self.opened.emit()


class PassphraseSheet(Sheet):
    def __init__(self, parent: QWidget, vault: Vault, worker: Worker) -> None:
        backups = tr("Backups made before now still open with the old passphrase.")
        super().__init__(parent, tr("Change the passphrase"), _irrecoverable())
        self._vault, self._worker = vault, worker
        names = tr("Present passphrase"), tr("New passphrase"), tr("New passphrase again")
        self.secrets = [_secret(name, self._submit) for name in names]
        self.problem = notice("problem")
        for part in *self.secrets, label(backups, "small"), self.problem:
            self.add(part)
        self._cancel = self.offer(tr("Cancel"), self.reject)
        self._go = self.offer(tr("Change it"), self._submit, "primary")
        self.secrets[0].setFocus(Qt.FocusReason.OtherFocusReason)

    def _submit(self) -> None:
        old, new, again = (secret.text() for secret in self.secrets)
        if empty := [secret for secret in self.secrets if not secret.text()]:
            empty[0].setFocus()
        elif new != again:
            self._refuse(_mismatch())
        elif self._go.isEnabled():
            for action in self._go, self._cancel:
                action.setEnabled(False)
            work = partial(self._vault.change_passphrase, old, new)
            self._worker.run(work, lambda _: self.accept(), self._refuse, owner=self)

    def reject(self) -> None:
        """Not once the change is under way, or Esc would seem to have stopped it."""
        if self._go.isEnabled():
            super().reject()

    def _refuse(self, message: str) -> None:
        say(self.problem, message)
        for action in self._go, self._cancel:
            action.setEnabled(True)
        for secret in self.secrets:
            secret.setText("")
        self.secrets[0].setFocus()
