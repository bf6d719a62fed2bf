"""The list that each part of the Quality screen chooses from."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget

from vade.gui.widgets import shortcut


class Lines(QListWidget):
    """Plain text that wraps. `chosen` is a click or Enter, and not a move with the arrows."""

    chosen = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setResizeMode(self.ResizeMode.Adjust)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.itemClicked.connect(self._choose)
        for keys in "Return", "Enter":
            shortcut(self, keys, self._choose, focused=True)

    def fill(self, texts: Iterable[str], current: int = -1) -> None:
        """Without a signal for the row."""
        self.blockSignals(True)
        self.clear()
        self.addItems(list(texts))
        self.setCurrentRow(min(current, self.count() - 1))
        self.blockSignals(False)

    def _choose(self) -> None:
        if self.currentRow() >= 0:
            self.chosen.emit(self.currentRow())
