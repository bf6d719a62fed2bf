"""The evidence table. A cell opens its source.

A study's conclusion and effect sizes are sentences, so each has a row of the table's whole width.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QTextDocument
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from vade.gui.reviews import words
from vade.gui.theme import Theme
from vade.gui.widgets import tooltip
from vade.system.templates import render
from vade.translation import tr
from vade.workspaces.reviews.interface import name, vancouver
from vade.workspaces.reviews.records import Cell, Study

_LINES = Qt.ItemDataRole.UserRole
_AT_ONCE = 50
_SHARES = 39, 19, 23, 19  # hundredths of the width
_NARROWEST = 64  # digits
_Index = QModelIndex | QPersistentModelIndex


class _Run(NamedTuple):
    words: str
    colour: str
    bold: bool = False


class _Entry(NamedTuple):
    """A cell as it is shown."""

    lines: list[list[_Run]]
    cell: Cell | None = None


class _Cells(QStyledItemDelegate):
    """Sets a cell's lines in their own colours, and never cuts a quote short."""

    def __init__(self, table: QTableWidget, theme: Theme) -> None:
        super().__init__(table)
        self._table, self._theme = table, theme

    def _set(self, index: _Index) -> QTextDocument:
        table, colour = self._table, self._theme.colour
        page = QTextDocument(documentMargin=5, defaultFont=table.font())
        lines = index.data(_LINES) or ()
        coloured = (
            [(text, colour(ink).name(), bold) for text, ink, bold in runs] for runs in lines
        )
        page.setHtml(render("window", "lines", coloured))
        wide = table.columnSpan(index.row(), index.column()) > 1
        page.setTextWidth(
            table.horizontalHeader().length() if wide else table.columnWidth(index.column())
        )
        return page

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._set(index).size().toSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        box, state = option.rect, option.state
        painter.save()
        opens_study = self._table.columnSpan(index.row(), 0) == 1
        if state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, self._theme.colour("accent_soft"))
        elif opens_study:
            painter.fillRect(box, self._theme.colour("ground"))
        focused = state & QStyle.StateFlag.State_HasFocus
        painter.setPen(self._theme.colour("accent" if focused else "line"))
        if focused:
            painter.drawRect(box.adjusted(0, 0, -1, -1))
        elif opens_study:
            painter.drawLine(box.topLeft(), box.topRight())
        painter.translate(box.topLeft())
        self._set(index).drawContents(painter, QRectF(0, 0, box.width(), box.height()))
        painter.restore()


class EvidenceTable(QTableWidget):
    opened = Signal(object)
    """A quote, or for a cell without one the paper's entry."""

    def __init__(self, theme: Theme, title: str) -> None:
        super().__init__(0, len(_SHARES))
        self.setAccessibleName(title)
        heads = tr("Study"), tr("Design"), tr("Population"), tr("Size")
        self.setHorizontalHeaderLabels(heads)
        self.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setHighlightSections(False)
        self.verticalHeader().hide()
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(20)
        self.setItemDelegate(_Cells(self, theme))
        self._studies: list[tuple[str, Study]] = []
        self._rows: list[tuple[Study, list[_Entry]]] = []
        self._unfitted: list[int] = []
        # A few rows a turn: fitting a thousand at once would hold the window for seconds.
        self.fitting = QTimer(self, interval=0)
        self.fitting.timeout.connect(self._fit_some)
        self.cellClicked.connect(self._open)
        theme.changed.connect(self._fit)

    @property
    def study(self) -> Study | None:
        return self._rows[self.currentRow()][0] if self.currentRow() >= 0 else None

    def show_studies(self, studies: Sequence[tuple[str, Study]]) -> None:
        """Each comes with the number by which it is cited, if it has one."""
        if list(studies) == self._studies:
            return
        self._studies = list(studies)
        self._rows = [(study, row) for mark, study in studies for row in _rows(mark, study)]
        self.clearSpans()
        self.setRowCount(len(self._rows))
        for number, (study, entries) in enumerate(self._rows):
            if len(entries) == 1:
                self.setSpan(number, 0, 1, len(_SHARES))
            for column in range(len(_SHARES)):
                lines, cell = entries[column] if column < len(entries) else _Entry([])
                item = QTableWidgetItem("\n".join("".join(r.words for r in runs) for runs in lines))
                item.setData(_LINES, [list(map(tuple, runs)) for runs in lines])
                if len(entries) > 1:
                    said = cell.quote.text if cell and cell.quote else vancouver(study.paper)
                    item.setToolTip(tooltip(said))
                self.setItem(number, column, item)
        self._fit()

    def _open(self, row: int, column: int) -> None:
        study, entries = self._rows[row]
        cell = entries[min(column, len(entries) - 1)].cell
        self.opened.emit(cell.quote if cell and cell.quote else study.paper.copies[0])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.study:
            self._open(self.currentRow(), self.currentColumn())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit()

    def _fit(self) -> None:
        # In a narrow window it scrolls sideways, since a column of single words cannot be read.
        width = max(self.viewport().width(), _NARROWEST * self.fontMetrics().horizontalAdvance("0"))
        for column, share in enumerate(_SHARES):
            self.setColumnWidth(column, width * share // 100)
        if self.hasFocus():
            self.scrollTo(self.currentIndex())  # Opening its source must not push a cell away.
        top = max(self.rowAt(0), 0)
        self._unfitted = [*range(top, self.rowCount()), *range(top)]
        self.fitting.start()

    def _fit_some(self) -> None:
        top, shown = max(self.rowAt(0), 0), self.currentIndex()
        offset = self.rowViewportPosition(top)
        in_view = self.viewport().rect().intersects(self.visualRect(shown))
        rows, self._unfitted = self._unfitted[:_AT_ONCE], self._unfitted[_AT_ONCE:]
        for row in rows:
            cells = (self.model().index(row, n) for n in range(len(self._rows[row][1])))
            self.setRowHeight(row, max(self.sizeHintForIndex(cell).height() for cell in cells))
        # Rows above have changed their height, and the reader's place must not move with them.
        self.updateGeometries()
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + self.rowViewportPosition(top) - offset)
        if in_view and shown.row() in rows:
            self.scrollTo(shown)
        if not self._unfitted:
            self.fitting.stop()


def _rows(mark: str, study: Study) -> list[list[_Entry]]:
    about = study.paper.about
    ink = "muted" if study.retracted else "text"

    def entry(cell: Cell | None, *lines: list[_Run]) -> _Entry:
        return _Entry([runs for runs in lines if any(run.words for run in runs)], cell)

    def stated(cell: Cell | None, more: str = "") -> _Entry:
        text, remark = words.cell(cell)
        return entry(cell, [_Run(text, ink)], [_Run(remark, "muted")], [_Run(more, "muted")])

    def said(title: str, cell: Cell, runs: Sequence[tuple[str, bool]]) -> list[_Entry]:
        own = (_Run(text, ink, bold) for text, bold in runs)
        remark = _Run(words.cell(cell)[1], "muted")
        return [entry(cell, [_Run(f"{title} ", "muted"), *own], [remark])]

    flags = [[_Run(f, "danger" if study.retracted else "accent", True)] for f in words.flags(study)]
    who = f"{mark} {name(study.paper)} {about.year or ''}".strip()
    first = entry(None, *flags, [_Run(who, ink, True)], [_Run(about.title, ink)])
    design = stated(study.design, words.level(study))
    rows = [[first, design, stated(study.population), stated(study.size)]]
    title = tr("Conclusion:") if study.labelled else tr("Closing words:")
    rows += [said(title, cell, [(cell.words, False)]) for cell in study.conclusion]
    rows += [said(tr("Result:"), result.cell, result.runs) for result in study.results]
    if lacking := words.lacking(study):
        rows.append([entry(None, [_Run(lacking, "muted")])])
    return rows
