"""Asks for the passphrase of a replaced vault, so that an erasure can reach it."""

from PySide6.QtWidgets import QLineEdit, QWidget

from vade.gui.dialogs import Sheet, inform
from vade.gui.widgets import label, say
from vade.gui.worker import Worker
from vade.translation import tr
from vade.workspaces.patients.interface import Erasure, Vault


def follow_up(parent: QWidget, worker: Worker, vault: Vault, erasure: Erasure) -> None:
    """Shows nothing if the erasure has reached every vault."""
    if erasure.closed:
        _ask(parent, worker, vault, erasure)
    elif erasure.namesakes:
        why = tr(
            "A vault that a restore replaced holds someone of the same name, with none of the "
            "same files. That may be another person, so they were left in:"
        )
        inform(parent, tr("A namesake was left"), why, [*map(str, erasure.namesakes)])


def _ask(parent: QWidget, worker: Worker, vault: Vault, erasure: Erasure, wrong: str = "") -> None:
    why = tr(
        "A vault that a restore replaced may hold what you erased, but your passphrase does not "
        "open it. Give the passphrase that it had then. Its other patients stay."
    )
    typed, problem = QLineEdit(), label(look="danger")
    typed.setEchoMode(QLineEdit.EchoMode.Password)
    typed.setPlaceholderText(tr("Earlier passphrase"))
    typed.setAccessibleName(typed.placeholderText())
    places = (label(str(folder), "small", copyable=True) for folder in erasure.closed)
    sheet = Sheet(
        parent, tr("Erase from an earlier vault too?"), label(why), *places, typed, problem
    )
    say(problem, wrong)

    def erase() -> None:
        passphrase = typed.text()
        worker.run(
            lambda: vault.erase_earlier(erasure, passphrase),
            lambda rest: follow_up(parent, worker, vault, rest),
            lambda message: _ask(parent, worker, vault, erasure, message),
        )

    sheet.ask(tr("Erase"), erase)
    typed.setFocus()
