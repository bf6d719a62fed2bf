"""A file chooser that remembers nothing: a patient's folder often bears the patient's name."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDir, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from vade.gui.dialogs import fit


class Chooser(QFileDialog):
    """Qt's own, since the system's keeps recent files and cannot be closed when the vault locks."""

    def __init__(
        self, parent: QWidget, title: str, kinds: str, chosen: Callable[[list[Path]], object]
    ) -> None:
        super().__init__(parent, title)
        self.setOption(QFileDialog.Option.DontUseNativeDialog)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setNameFilter(kinds)
        self.setFileMode(QFileDialog.FileMode.ExistingFiles)
        self.setDirectory(QDir.home())
        fit(self, 820, 480)
        self._before = self.history(), self.sidebarUrls()
        self._chosen = chosen

    def done(self, result: int) -> None:
        paths = [Path(name) for name in self.selectedFiles()]
        # Qt writes all three to its own settings file when the dialog is deleted.
        self.setDirectory(QDir.home())
        self.setHistory(self._before[0])
        self.setSidebarUrls(self._before[1])
        super().done(result)
        if result:
            self._chosen(paths)
