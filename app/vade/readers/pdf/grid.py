"""A table as found on the page: cells of words on a grid."""

import re
from dataclasses import dataclass
from itertools import pairwise

from vade.clinical.lists import word_list
from vade.readers.pdf.sheet import Box, Lines, Run, Token, around, level, stack_lines

_VALUE = re.compile(r"[<>≤≥~±]?\s*[\d½¼¾][\d\s.,–—\-+/<>≤≥%½¼¾]*(?:to[\d\s.<]+)?([^\W\d]*).{0,12}")


class Cell(Lines):
    """One that spans rows or columns stands in each place that it covers."""

    @property
    def bold(self) -> bool:
        return all(token.style.bold for token in self.tokens if token.text[0].isalpha())


Row = list[Cell]


@dataclass
class Grid:
    rows: list[Row]
    x0: float
    y0: float
    x1: float
    y1: float
    fills: list[Box]

    def is_shaded(self, row: Row) -> bool:
        cells = [around(cell.lines) for cell in row if cell.lines]
        return all(any(fill.holds(cell) for fill in self.fills) for cell in cells)


def cell_of(tokens: list[Token]) -> Cell:
    """The words in reading order, line by line."""
    lines = [Run([run.tokens[0] for run in line]) for line in stack_lines(Run([t]) for t in tokens)]
    for line in lines:
        line.tokens[-1].ends_line = True
    return Cell(lines)


def filled(row: Row) -> list[Cell]:
    """A row's distinct cells that hold text."""
    return [cell for cell in dict.fromkeys(row) if cell.lines]


def dangles(text: str) -> bool:
    """Whether text stops where more must follow."""
    return text[-1:] in tuple(",(+/–-") or text.rpartition(" ")[2] in word_list("connectives")


def unit_of(text: str) -> str | None:
    """The unit of a cell that holds just a value, "" if it has none; None for other text."""
    value = _VALUE.fullmatch(text)
    return value[1].lower().rstrip("s") if value and not dangles(text) else None


def unstack(row: Row) -> list[Row]:
    """Splits a row whose cells each list several values, line against line, into one row a line.

    Left whole, "furosemide torsemide | 20–80 2.5–10" could not say whose dose is whose.
    """
    stacks = [cell for cell in filled(row) if len(cell.lines) > 1 and _lists_values(cell)]
    if not stacks:
        return [row]
    guide = max(stacks, key=lambda cell: len(cell.lines)).lines
    shares = {cell: shared for cell in filled(row) if (shared := _share_out(cell, guide))}
    if len(shares) < 2:
        return [row]
    return [[shares[c][n] if c in shares else c for c in row] for n in range(len(guide))]


def _lists_values(cell: Cell) -> bool:
    units = {unit_of(line.text) for line in cell.lines}
    return None not in units and len(units - {""}) <= 1


def _share_out(cell: Cell, guide: list[Run]) -> list[Cell] | None:
    """The cell's lines dealt to the guide's, if each of those has one beside it."""
    starts = [next((n for n, ln in enumerate(cell.lines) if level(ln, g)), -1) for g in guide]
    if -1 in starts or len(set(starts)) < len(starts):
        return None
    parts = [Cell(cell.lines[a:b]) for a, b in pairwise([0, *starts[1:], len(cell.lines)])]
    wrapped = parts[0].text[0].isupper() and all(part.text[0].islower() for part in parts[1:])
    return None if wrapped or any(dangles(part.text) for part in parts[:-1]) else parts


def split_rows(cells: Row) -> list[Row]:
    """Finds the rows in a band of columns that no rule divides."""
    column = {id(line): n for n, cell in enumerate(cells) for line in cell.lines}
    lines = stack_lines(line for cell in dict.fromkeys(cells) for line in cell.lines)
    drawn = sorted((run for line in lines for run in line), key=lambda run: run.order)
    by_rows = any(column[id(a)] > column[id(b)] for a, b in pairwise(drawn))
    rows: list[Row] = []
    for line in lines:
        placed = {column[id(run)]: run for run in line}
        if not rows or _opens_row(placed, rows[-1], by_rows):
            rows.append([Cell() for _ in cells])
        for number, run in placed.items():
            rows[-1][number].lines.append(run)
    for above, row in pairwise(rows):
        if not row[0].lines:
            row[0] = above[0]
    return rows


def _opens_row(line: dict[int, Run], row: Row, by_rows: bool) -> bool:
    values = [
        n
        for n, run in line.items()
        if row[n].lines and unit_of(run.text) is not None
        if unit_of(run.text) == unit_of(row[n].lines[-1].text)
    ]
    if len(line) > 1 and values:
        return True
    if any(row[n].lines and dangles(row[n].text) and len(row[n].text) > 1 for n in line):
        return False
    if by_rows:
        # A cell's later lines are drawn before the cells to its right.
        latest = max(run.order for cell in row for run in cell.lines)
        if any(run.order < latest for run in line.values()):
            return False
    if 0 not in line:
        first = line[min(line)].text[0]
        return len(line) > 1 and first.isupper() and bool(row[min(line)].lines)
    if not row[0].lines:
        return len(line) > 1
    first = line[0].text[0]
    return not (first == "(" or (first.islower() and not row[0].text[0].islower()))
