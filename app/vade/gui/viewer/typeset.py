"""Sets a document's lines and tables as text that can be selected, and marked by location.

Words are only ever inserted as plain text, so none of them can be taken for markup.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import (
    QFont,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
    QTextTableFormat,
)
from PySide6.QtWidgets import QTextEdit

from vade.document import CELL, Kind, Location
from vade.gui.desk import Desk
from vade.gui.theme import scaled
from vade.search.section import Line

PADDING = 4
_INDENT, _DEEPEST = 14, 4
_BULLET = "•  "


class _Run(NamedTuple):
    """Some of a block's text: where it starts in the block, and where in the Qt document."""

    start: int
    text: str
    position: int


def _units(text: str) -> int:
    """Qt counts UTF-16 units, so an emoji or a mathematical letter takes two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class Typeset(QTextEdit):
    def __init__(self, desk: Desk, name: str) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setAcceptDrops(False)
        self._desk = desk
        self._runs: dict[int, list[_Run]] = {}
        self._zoom = 1.0

    def _type(self, size: float = 1, *, bold: bool = False) -> QTextCharFormat:
        style, font = QTextCharFormat(), self.font()
        font.setPointSizeF((font.pointSizeF() + 0.5) * size * self._zoom)
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        style.setFont(font)
        return style

    def _begin(self, cursor: QTextCursor, line: Line | None, above: int) -> None:
        """A paragraph for the line, with its bullet."""
        step = scaled(_INDENT) * self._zoom
        hang = step * (line is not None and line.kind is Kind.ITEM)
        shape = QTextBlockFormat()
        shape.setTopMargin(above if cursor.position() else 0)
        shape.setLeftMargin(step * min(line.depth if line else 0, _DEEPEST) + hang)
        shape.setTextIndent(-hang)
        if cursor.block().length() > 1:
            cursor.insertBlock(shape)
        else:
            cursor.setBlockFormat(shape)
        if line and line.needs_bullet:
            cursor.insertText(_BULLET, self._type())

    def _remark(self, cursor: QTextCursor, text: str) -> None:
        self._begin(cursor, None, 4)
        cursor.insertText(text, self._type(0.9))

    def _grid(
        self, cursor: QTextCursor, rows: int, columns: int, shares: Sequence[float] = ()
    ) -> QTextTable:
        """Leaves the cursor after it. `shares` are the columns' parts of the width."""
        part = QTextLength.Type.PercentageLength
        shape = QTextTableFormat()
        shape.setBorderCollapse(True)
        shape.setBorder(1)
        shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
        shape.setBorderBrush(self._desk.theme.colour("edge"))
        shape.setCellPadding(PADDING)
        shape.setWidth(QTextLength(part, 99.5))
        shape.setColumnWidthConstraints([QTextLength(part, 100 * n / sum(shares)) for n in shares])
        shape.setTopMargin(6 * bool(cursor.position()))
        shape.setBottomMargin(6)
        table = cursor.insertTable(rows, columns, shape)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        return table

    def _head(self, table: QTextTable, row: int, column: int, text: str, size: float) -> None:
        cell = table.cellAt(row, column)
        shape = cell.format()
        shape.setBackground(self._desk.theme.colour("ground"))
        cell.setFormat(shape)
        cell.firstCursorPosition().insertText(text, self._type(0.9 * size, bold=True))

    def _table(
        self, cursor: QTextCursor, rows: Sequence[Line], size: float, shares: Sequence[float] = ()
    ) -> None:
        heads, style = rows[0].heads if any(rows[0].heads) else (), self._type(size)
        columns = max(len(heads), rows[0].text.count(CELL) + 1)
        table = self._grid(cursor, len(rows) + bool(heads), columns, shares)
        for place, head in enumerate(heads):
            self._head(table, 0, place, head, size)
        for number, row in enumerate(rows, bool(heads)):
            for place, cell in enumerate(row.cells()):
                self._insert(table.cellAt(number, place).firstCursorPosition(), cell, style)

    def _insert(self, cursor: QTextCursor, line: Line, style: QTextCharFormat) -> None:
        block, start, _ = line.location
        self._runs.setdefault(block, []).append(_Run(start, line.text, cursor.position()))
        cursor.insertText(line.text, style)

    def _cursor_at(self, position: int) -> QTextCursor:
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        return cursor

    def _cursors(self, locations: Sequence[Location]) -> list[QTextCursor]:
        cursors = []
        for block, start, end in locations:
            for run in self._runs.get(block, ()):
                left, right = max(start - run.start, 0), min(end - run.start, len(run.text))
                if left <= right:
                    cursor = self._cursor_at(run.position + _units(run.text[:left]))
                    stop = run.position + _units(run.text[:right])
                    cursor.setPosition(stop, QTextCursor.MoveMode.KeepAnchor)
                    cursors.append(cursor)
        return cursors

    def _location_at(self, position: int, *, end: bool) -> Location | None:
        """From a bullet or a column head, a start moves on to the next words and an end back."""
        runs = [(run, block) for block, some in self._runs.items() for run in some]
        if end:
            near = [pair for pair in runs if pair[0].position < position][-1:]
        else:
            near = [pair for pair in runs if position < pair[0].position + _units(pair[0].text)]
        if not near:
            return None
        run, block = near[0]
        units = run.text.encode("utf-16-le", "surrogatepass")[: 2 * max(position - run.position, 0)]
        offset = run.start + len(units.decode("utf-16-le", "surrogatepass"))
        return Location(block, offset - end, offset + (not end))

    def _colour(self, **places: Sequence[Location]) -> None:
        """Each keyword names a colour, and later ones cover earlier ones."""
        selections = []
        for name, locations in places.items():
            style = QTextCharFormat()
            style.setBackground(self._desk.theme.colour(name))
            style.setForeground(self._desk.theme.colour("text" if name == "extent" else "on_mark"))
            for cursor in self._cursors(locations):
                selection = QTextEdit.ExtraSelection()
                selection.cursor, selection.format = cursor, style
                selections.append(selection)
        self.setExtraSelections(selections)
