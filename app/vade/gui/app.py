"""Starts Qt and opens the window."""

import signal
from contextlib import nullcontext

from PySide6.QtWidgets import QApplication, QMessageBox

from vade.engine import Vade
from vade.errors import VadeError
from vade.gui.theme import icon
from vade.gui.widgets import message_box
from vade.gui.window import Window


def run(vade: Vade | None = None, question: str | None = None) -> int:
    """A `vade` that is passed in stays open; one made here is closed with the window."""
    app = QApplication.instance() or QApplication(["vade"])
    QApplication.setApplicationName("Vade")
    QApplication.setDesktopFileName("vade")
    QApplication.setWindowIcon(icon("vade"))
    # Python's own handler would not run until the next Python slot, and then only break that slot.
    interrupt = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        with nullcontext(vade) if vade else Vade() as engine:
            window = Window(engine)
            window.show()
            if question:
                window.ask.ask(question)
            try:
                return app.exec()
            finally:
                window.close()
    except VadeError as error:
        # Started from a desktop icon, there is no terminal to print to.
        box = message_box(None, "Vade cannot start", str(error))
        box.setStandardButtons(QMessageBox.StandardButton.Close)
        box.exec()
        return 1
    finally:
        signal.signal(signal.SIGINT, interrupt)
