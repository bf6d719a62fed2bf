"""The fields that say where the user's own server is."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QCheckBox, QFrame, QLineEdit

from vade.engine import UNMOVED, Server
from vade.errors import VadeError
from vade.gui.layouts import column
from vade.gui.widgets import field, form, label, say
from vade.translation import tr


class ServerForm(QFrame):
    edited = Signal()
    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.address = field(
            tr("Server address"), tr("localhost:8080, or localhost:11434 for Ollama")
        )
        self.model = field(tr("Server model"), tr("Only if the server has several"))
        self.key = field(tr("Server key"), "")
        self._saved = Server("")
        self.key.setEchoMode(QLineEdit.EchoMode.Password)
        self._warning, self._unmoved = label(look="danger"), label(look="warning")
        self.allow = QCheckBox(tr("Allow this other computer"))
        lines = form(
            (tr("Address"), self.address), (tr("Model"), self.model), (tr("Key"), self.key)
        )
        for entry in self.address, self.model, self.key:
            entry.textEdited.connect(self._edit)
            entry.returnPressed.connect(self.entered)
        self.setLayout(column(lines, self._unmoved, self._warning, self.allow))
        self.setContentsMargins(28, 0, 0, 0)
        # Consent is for one address and model.
        for entry in self.address, self.model:
            entry.textEdited.connect(lambda: self.allow.setChecked(False))
        self.allow.toggled.connect(self._edit)
        self._warn()

    @property
    def server(self) -> Server:
        address, model, key = (e.text().strip() for e in (self.address, self.model, self.key))
        # A saved key goes only to the address that it was given for.
        entry = self._saved.key_entry if address == self._saved.address else ""
        return Server(address, model, key, self.allow.isChecked(), entry)

    def fill(self, server: Server) -> None:
        self._saved = server
        self.address.setText(server.address)
        self.model.setText(server.model)
        self.key.setText(server.key)
        with QSignalBlocker(self):
            self.allow.setChecked(server.allow_remote)
        self._warn()

    def _edit(self) -> None:
        self._warn()
        self.edited.emit()

    def _warn(self) -> None:
        kept = tr("Saved in the system’s keyring")
        self.key.setPlaceholderText(
            kept if self.server.key_entry else tr("Only if the server asks for one")
        )
        say(self._unmoved, UNMOVED if self._saved.key else "")
        try:
            warning = self.server.warning
        except VadeError:  # Half typed.
            warning = ""
        say(self._warning, warning)
        self.allow.setAccessibleDescription(warning)
        self.allow.setVisible(bool(warning))
