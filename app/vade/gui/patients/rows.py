"""A plain table whose rows each stand for something that can be opened."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from vade.gui.widgets import tooltip

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


@dataclass(frozen=True)
class Row:
    cells: tuple[str, ...]
    meaning: Any


class _Cells(QAbstractTableModel):
    def __init__(self, parent: QObject, heads: Sequence[str]) -> None:
        super().__init__(parent)
        self._heads = heads
        self.rows: Sequence[Row] = ()

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: _Index = _ROOT) -> int:
        return len(self._heads)

    def headerData(self, section: int, way: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        named = role == _Role.DisplayRole and way is Qt.Orientation.Horizontal
        return self._heads[section] if named else None

    def data(self, index: _Index, role: int = _Role.DisplayRole) -> Any:
        if role not in (_Role.DisplayRole, _Role.ToolTipRole):
            return None
        text = self.rows[index.row()].cells[index.column()]
        return tooltip(text) if role == _Role.ToolTipRole else text


class Rows(QTableView):
    opened = Signal(object)

    def __init__(self, name: str, heads: Sequence[str], wide: int) -> None:
        """`wide` is the column that takes the spare room."""
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(name)
        self._cells = _Cells(self, heads)
        self.setModel(self._cells)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.verticalHeader().hide()
        head = self.horizontalHeader()
        head.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        head.setHighlightSections(False)
        head.setResizeContentsPrecision(100)
        head.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        head.setSectionResizeMode(wide, QHeaderView.ResizeMode.Stretch)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)

    @property
    def rows(self) -> Sequence[Row]:
        return self._cells.rows

    @property
    def chosen(self) -> Any:
        picked = self.selectionModel().selectedRows()
        return self.rows[picked[0].row()].meaning if picked else None

    def show_rows(self, rows: Sequence[Row], containing: str = "") -> None:
        words = containing.casefold().split()
        self._cells.beginResetModel()
        self._cells.rows = [
            row for row in rows if all(word in " ".join(row.cells).casefold() for word in words)
        ]
        self._cells.endResetModel()

    def _open(self, index: QModelIndex) -> None:
        if index.isValid():
            self.selectRow(index.row())
            self.opened.emit(self.rows[index.row()].meaning)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._open(self.currentIndex())
        else:
            super().keyPressEvent(event)
