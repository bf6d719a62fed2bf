"""Starts Qt, and keeps a window open on the library."""

import signal
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from vade.engine import Vade
from vade.errors import Damaged, VadeError
from vade.folders import library_folder, models_folder
from vade.gui.dialogs import Sheet, inform
from vade.gui.language import translate_qt
from vade.gui.theme import Theme, icon
from vade.gui.widgets import label
from vade.gui.window import Window
from vade.gui.worker import Worker
from vade.translation import retold, tr

if TYPE_CHECKING:
    from vade.gui.transfer.restore import RestoreSheet


class Opener(QObject):
    """Shows one thing at a time: the window, a restore, or why the library does not open."""

    def __init__(self, vade: Vade | None = None) -> None:
        super().__init__()
        self._lent = vade
        self._library = vade.library.folder if vade else library_folder()
        self._models = vade.models.folder if vade else models_folder()
        self._held = ExitStack()
        self._identity: str | None = None
        self._restoring: RestoreSheet | None = None
        self.shown: QWidget | None = None
        self._poll = QTimer(self, interval=1000)
        self._poll.timeout.connect(self._look_for_restore)

    def open(self) -> None:
        self._close()
        try:
            self._show(self._window())
        except (VadeError, OSError) as error:
            self._close()
            self._show(self._refusal(error))

    def close(self) -> None:
        self._close()
        self._show(None)

    def _window(self) -> Window:
        vade = self._lent or self._held.enter_context(Vade(self._library, self._models))
        if not self._held.enter_context(vade.claim_window()):
            raise VadeError(
                tr(
                    "Vade is already open on the library in {folder}. Use that window; it "
                    "may be minimised or behind another."
                ).format(folder=self._library)
            )
        self._identity = vade.identity
        window = Window(vade)
        if window.height() > 0.9 * window.screen().availableSize().height():
            # Only the system knows how much of a laptop's screen its title bar takes.
            window.setWindowState(Qt.WindowState.WindowMaximized)
        self._held.callback(window.close)
        window.restore_wanted.connect(self._restore_soon)
        self._poll.start()
        return window

    def _refusal(self, error: Exception) -> QWidget:
        """Started from a desktop icon, there is no terminal to print to."""
        from vade.gui.transfer.restore import offer_backup

        sheet = Sheet(
            None, tr("Vade cannot open your library"), label(retold(str(error)), copyable=True)
        )
        Theme(sheet, None)
        sheet.offer(tr("Close"), sheet.close).setFocus()
        if isinstance(error, Damaged):
            reads = Worker(sheet, "reads")
            choose = partial(offer_backup, sheet, reads, self._restore_soon)
            sheet.offer(tr("Restore a backup…"), choose, "primary")
        return sheet

    def _restore_soon(self, source: Path) -> None:
        """Not at once, as it closes the window that asks."""
        QTimer.singleShot(0, self, lambda: self._restore(source))

    def _restore(self, source: Path) -> None:
        from vade.gui.transfer.restore import RestoreSheet

        def ended(tell: Callable[[QWidget], object]) -> None:
            self.open()
            assert self.shown
            tell(self.shown)

        sheet = RestoreSheet(self.shown.desk.theme if isinstance(self.shown, Window) else None)
        sheet.ended.connect(ended)
        self._close()
        self._show(sheet)
        self._restoring = sheet
        sheet.start(self._library, source)

    def _look_for_restore(self) -> None:
        """After `vade restore`, every document id that the window holds may mean another."""

        def is_over() -> bool:
            if desk.vade.identity in (None, self._identity):
                return False
            # It goes on to build the indexes, and a new window's import would be refused.
            return importing or not desk.vade.library.is_importing()

        def reopen() -> None:

            self.open()
            assert self.shown
            inform(
                self.shown, tr("The library was restored"), tr("This window now shows the backup.")
            )

        if isinstance(self.shown, Window):
            desk, importing = self.shown.desk, bool(self.shown.desk.imports.tasks)
            desk.reads.run(
                is_over,
                lambda over: QTimer.singleShot(0, self, reopen) if over else None,
                lambda _: None,
                latest=self,
            )

    def _close(self) -> None:
        self._poll.stop()
        QApplication.setQuitOnLastWindowClosed(False)
        self._held.close()
        QApplication.setQuitOnLastWindowClosed(True)

    def _show(self, widget: QWidget | None) -> None:
        before, self.shown = self.shown, widget
        if widget:
            widget.show()
        if self._restoring:
            self._restoring.finish()
            self._restoring = None
        if before:
            before.hide()
            before.deleteLater()


def run(vade: Vade | None = None, question: str | None = None) -> int:
    """A `vade` that is passed in stays open; one made here is closed with the window."""
    # The style sheet is written for Fusion. `setStyle` would first wrap all of QStyle, slowly.
    app = QApplication.instance() or QApplication(["vade", "-style", "fusion"])
    translate_qt(app)
    QApplication.setApplicationName("Vade")
    QApplication.setDesktopFileName("vade")
    QApplication.setWindowIcon(icon("vade"))
    # Python's own handler would not run until the next Python slot, and then only break that slot.
    interrupt = signal.signal(signal.SIGINT, signal.SIG_DFL)
    opener = Opener(vade)
    try:
        opener.open()
        if question and isinstance(opener.shown, Window):
            opener.shown.ask.ask(question)
        return app.exec() or int(not isinstance(opener.shown, Window))
    finally:
        opener.close()
        signal.signal(signal.SIGINT, interrupt)
