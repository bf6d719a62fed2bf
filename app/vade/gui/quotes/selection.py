"""Which of a section's lines and cells are selected, however they were set on the screen."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from PySide6.QtGui import QTextCursor

from vade.document import CELL
from vade.search.section import Line


def selected(cursor: QTextCursor, lines: Sequence[Line], starts: Sequence[int]) -> tuple[Line, ...]:
    """`starts` says where each paragraph or cell that has words begins, in order."""
    places, kept = iter(starts), list[Line]()
    for table, group in groupby(lines, lambda line: line.table):
        rows = [
            (line, [cell and _within(cursor, next(places), cell) for cell in _cells(line)])
            for line in group
        ]
        rows = [(line, cells) for line, cells in rows if any(cells)]
        # The columns between those that were taken stay, or a cell would slip under another head.
        taken = [number for _, cells in rows for number, cell in enumerate(cells) if cell]
        columns = slice(min(taken, default=0), max(taken, default=0) + 1)
        for line, cells in rows:
            aligned = table is not None and len(line.heads) == len(cells)
            heads = line.heads[columns] if aligned else line.heads
            kept.append(replace(line, text=CELL.join(cells[columns]), heads=heads, picture=None))
    return tuple(kept)


def _cells(line: Line) -> list[str]:
    return [line.text] if line.table is None else line.text.split(CELL)


def _within(selection: QTextCursor, start: int, text: str) -> str:
    """The part of a text that is selected. Qt counts UTF-16 units."""
    if selection.hasComplexSelection() and (table := selection.currentTable()):
        cell, *corners = map(table.cellAt, (start, selection.anchor(), selection.position()))
        top, bottom = sorted(corner.row() for corner in corners)
        left, right = sorted(corner.column() for corner in corners)
        inside = cell.isValid() and top <= cell.row() <= bottom and left <= cell.column() <= right
        return text * inside
    ends = selection.selectionStart(), selection.selectionEnd()
    first, last = (max(end - start, 0) * 2 for end in ends)
    return text.encode("utf-16-le", "replace")[first:last].decode("utf-16-le", "ignore")
