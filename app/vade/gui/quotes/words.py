"""A run of a section's lines: as tall as its words, with lists as lists and tables as tables."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from math import ceil

from PySide6.QtCore import QMimeData, Qt
from PySide6.QtGui import QFontMetricsF, QResizeEvent, QShowEvent, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QSizePolicy

from vade.answer.paper.printout import Extract, Part, Printout
from vade.document import CELL, Kind, Location
from vade.gui.desk import Desk
from vade.gui.paper.actions import clipboard_data, plain_data
from vade.gui.quotes.selection import selected
from vade.gui.viewer.typeset import PADDING, Typeset
from vade.search.section import Line, Section
from vade.translation import tr

_TABLE_TYPE = 1, 0.88
"""The sizes at which a table is tried, before each cell is set beside its head."""


class Words(Typeset):
    def __init__(self, desk: Desk, section: Section, marked: Sequence[Location]) -> None:
        super().__init__(desk, tr("Words of the section"))
        self.setProperty("look", "words")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(1)
        self._section, self._marked = section, marked
        self._lines: Sequence[Line] = ()
        desk.theme.changed.connect(self._set)

    def show_lines(self, lines: Sequence[Line]) -> None:
        if lines != self._lines:
            self._lines = lines
            self._set()
        self.setVisible(bool(lines))

    def bottom_of(self, places: Sequence[Location]) -> int | None:
        """How far down the last of these words is, if any is here."""
        return max((self.cursorRect(end).bottom() for end in self._cursors(places)), default=None)

    def createMimeDataFromSelection(self) -> QMimeData:
        """A few words go as they are. More keep their form, their heads and their citation."""
        places = sorted((run.position, run.text) for runs in self._runs.values() for run in runs)
        lines = selected(self.textCursor(), self._lines, [at for at, text in places if text])
        if len(lines) < 2 and not (lines and CELL in lines[0].text):
            return plain_data(
                lines[0].text if lines else self.textCursor().selection().toPlainText()
            )
        section = replace(self._section, lines=lines, begins_earlier=False, goes_on=False)
        return clipboard_data(self._desk, Printout("", (Part(extracts=(Extract(section),)),)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._set()

    def _set(self) -> None:
        if not self.isVisible():  # Its width and its font are not known yet.
            return
        self.clear()
        self._runs = {}
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        for table, group in groupby(self._lines, lambda line: line.table):
            if table is None:
                for line in group:
                    self._paragraph(cursor, line)
            else:
                self._rows(cursor, list(group))
        cursor.endEditBlock()
        self._fill_marked_cells()
        self._colour(mark=self._marked)
        self.setFixedHeight(ceil(self.document().size().height()) + 2)

    def showEvent(self, event: QShowEvent) -> None:
        self._set()

    def _paragraph(self, cursor: QTextCursor, line: Line) -> None:
        leads = line.kind in (Kind.HEADING, Kind.CAPTION)
        self._begin(cursor, line, 9 if leads else 3 if line.kind is Kind.ITEM else 6)
        self._insert(cursor, line, self._type(bold=leads))

    def _rows(self, cursor: QTextCursor, rows: Sequence[Line]) -> None:
        heads = rows[0].heads
        if heads and len(heads) != rows[0].text.count(CELL) + 1:
            # A cell under the wrong head is worse than a cell under none.
            self._remark(cursor, CELL.join(heads))
            rows = [replace(row, heads=()) for row in rows]
        if len(rows[0].heads) == 1:
            self._beside_heads(cursor, [(row.heads[0], row) for row in rows])
            return
        for size in _TABLE_TYPE:
            if shares := self._shares(rows, size):
                self._table(cursor, rows, size, shares)
                return
        for row in rows:
            pairs = zip(row.heads or [""] * len(row.text), row.cells(), strict=False)
            self._beside_heads(cursor, [pair for pair in pairs if pair[1].text])

    def _shares(self, rows: Sequence[Line], size: float) -> list[float]:
        """The columns' widths, or none if a word would be cut: half a number is another number."""
        body, bold = (self._type(size), self._type(0.9 * size, bold=True))
        columns = list(zip(*(row.text.split(CELL) for row in rows), strict=True))
        wide, head_wide = (QFontMetricsF(s.font()).horizontalAdvance for s in (body, bold))
        widths, wanted = [], []
        for head, texts in zip(rows[0].heads or [""] * len(columns), columns, strict=True):
            word = max(*map(wide, _unbroken(" ".join(texts))), *map(head_wide, _unbroken(head)))
            widths.append(word + 2 * PADDING + 4)
            wanted.append(max(word + 1, head_wide(head) / 2, *map(wide, texts)) - word)
        spare = 0.99 * self.viewport().width() - 6 - sum(widths)
        if spare < (0 if size == _TABLE_TYPE[-1] else sum(wanted) / 3):
            return []
        if spare >= sum(wanted):
            return [least + more for least, more in zip(widths, wanted, strict=True)]
        # Short cells, which are the bands and the doses, get a whole line first.
        waiting = sorted(range(len(columns)), key=wanted.__getitem__)
        while waiting:
            fair = spare / len(waiting)
            share = spare * wanted[waiting[0]] ** 0.7 / sum(wanted[n] ** 0.7 for n in waiting)
            place = waiting.pop(0)
            given = max(share, wanted[place]) if wanted[place] <= fair else share
            widths[place] += given
            spare -= given
        return widths

    def _beside_heads(self, cursor: QTextCursor, pairs: Sequence[tuple[str, Line]]) -> None:
        if not pairs:
            return
        headed = any(head for head, _ in pairs)
        table = self._grid(cursor, len(pairs), 1 + headed, [2, 3] if headed else [1])
        for number, (head, cell) in enumerate(pairs):
            if headed:
                self._head(table, number, 0, head, 1)
            self._insert(
                table.cellAt(number, int(headed)).firstCursorPosition(), cell, self._type()
            )

    def _insert(self, cursor: QTextCursor, line: Line, style: QTextCharFormat) -> None:
        """A list within a cell stays a list."""
        super()._insert(cursor, replace(line, text=line.text.replace(" •", "\u2028•")), style)

    def _fill_marked_cells(self) -> None:
        """So that the patient's row is one band of colour. Qt finds no table within an edit."""
        for cursor in self._cursors(self._marked):
            table = cursor.currentTable()
            if table is not None and cursor.selectedText() == cursor.block().text():
                shape = (cell := table.cellAt(cursor)).format()
                shape.setBackground(self._desk.theme.colour("mark"))
                cell.setFormat(shape)


def _unbroken(text: str) -> list[str]:
    """Qt wraps at a space, or after a slash that a letter follows."""
    return re.split(r" |(?<=/)(?=[^\W\d])", text)
