"""A table as found on the page: cells of words on a grid."""

import re
from collections.abc import Container, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import inf

from vade.readers.language import is_english, reading, word_list
from vade.readers.pdf.sheet import Box, Lines, Run, Token, around, level, stack_lines

_VALUE = re.compile(
    r"[<>≤≥~±]?\s*[\d½¼¾][\d\s.,–—\-+/<>≤≥%½¼¾]*(?:to[\d\s.<]+|[aà] \d[\d\s.,]*)?([^\W\d]*).{0,12}"
)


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

    @property
    def page(self) -> int:
        return next(token.page for row in self.rows for cell in row for token in cell.tokens)

    def is_shaded(self, row: Row) -> bool:
        """By shading of its own, not the page's or the whole column's."""
        cells = [around(cell.lines) for cell in filled(row)]
        text = around(cells)
        fills = [fill for fill in self.fills if fill.y1 - fill.y0 < text.y1 - text.y0 + 30]
        return all(any(fill.holds(cell) for fill in fills) for cell in cells)


def cell_of(tokens: Sequence[Token], sideways: Sequence[Token] = ()) -> Cell:
    """The words in reading order, line by line. Those turned on end are read as they were drawn."""
    lines = [Run([run.tokens[0] for run in line]) for line in stack_lines(Run([t]) for t in tokens)]
    lines += turned_lines(sideways)
    for line in lines:
        line.tokens[-1].ends_line = True
    return Cell(lines)


def turned_lines(sideways: Sequence[Token]) -> list[Run]:
    lines: list[list[Token]] = []
    for token in sideways:
        last = lines[-1][-1] if lines else None
        gap = max(token.y0 - last.y1, last.y0 - token.y1) if last else inf
        if last and gap < token.style.size and last.x0 < (token.x0 + token.x1) / 2 < last.x1:
            lines[-1].append(token)
        else:
            lines.append([token])
    return [Run(line) for line in lines]


def filled(row: Row) -> list[Cell]:
    """A row's distinct cells that hold text."""
    return [cell for cell in dict.fromkeys(row) if cell.lines]


def dangles(text: str) -> bool:
    """Whether text stops where more must follow."""
    last = text.rpartition(" ")[2]
    if len(last) > 1 and not is_english() and text.isupper() and text.count(" ") > 2:
        last = last.lower()
    return text[-1:] in tuple(",(+/–-") or last in word_list("connectives")


def has_dose(text: str) -> bool:
    return any(map(str.isnumeric, text)) and any(
        found.is_dose for found in reading(text).quantities
    )


def unit_of(text: str) -> str | None:
    """The unit of a cell that holds just a value, "" if it has none; None for other text."""
    value = _VALUE.fullmatch(text)
    return value[1].lower().rstrip("s") if value and not dangles(text) else None


def unstack(row: Row, spanning: Container[Cell] = ()) -> list[Row]:
    """Splits a row whose cells each list several values, line against line, into one row a line.

    Left whole, "furosemide torsemide | 20–80 2.5–10" could not say whose dose is whose.
    `spanning`: the cells that other rows share.
    """
    cells = [cell for cell in filled(row) if len(cell.lines) > 1 and cell not in spanning]
    if len(cells) < 2:
        return [row]
    if stacks := [cell for cell in cells if lists_values(cell)]:
        guide, needed = max(stacks, key=lambda cell: len(cell.lines)).lines, 2
    else:
        # Longer doses look like wrapped text, so every cell must agree on where the rows are.
        guide = _entries(cells)
        needed = max(3, len(filled(row)))
    shares = {cell: shared for cell in cells if (shared := _share_out(cell, guide))}
    if len(shares) < needed:
        return [row]
    for cell in filled(row):
        if cell not in shares and cell not in spanning and (sparse := _in_place(cell, guide)):
            shares[cell] = sparse
    return [[shares[c][n] if c in shares else c for c in row] for n in range(len(guide))]


def _in_place(cell: Cell, guide: list[Run]) -> list[Cell] | None:
    """Values that stand beside only some lines. One at the top or in the middle is for them all."""
    parts = [Cell([line for line in cell.lines if level(line, one)]) for one in guide]
    for_all = len(cell.lines) == 1 and (parts[0].lines or parts[(len(guide) - 1) // 2].lines)
    placed = sum(len(part.lines) for part in parts) == len(cell.lines)
    values = lists_values(cell) and (len(cell.lines) > 1 or has_dose(cell.text))
    return parts if placed and values and not for_all else None


def _entries(cells: list[Cell]) -> list[Run]:
    """The first cell's lines with a dose beside them or space above, if several have a dose."""
    names = cells[0].lines
    doses = [ln for c in cells[1:] for ln in c.lines if ln.text[0].isdigit() and has_dose(ln.text)]
    dosed = [name for name in names if any(level(name, dose) for dose in doses)]
    spaced = [b for a, b in pairwise(names) if b.y0 - a.y1 > b.size]
    return [name for name in names if name in dosed + spaced] if len(dosed) > 1 else []


def lists_values(cell: Cell) -> bool:
    units = {unit_of(line.text) for line in cell.lines}
    return None not in units and len(units - {""}) <= 1


def _share_out(cell: Cell, guide: list[Run]) -> list[Cell] | None:
    """The cell's lines dealt to the guide's, if each of those has one beside it."""
    starts = [next((n for n, ln in enumerate(cell.lines) if level(ln, g)), -1) for g in guide]
    if len(starts) < 2 or -1 in starts or len(set(starts)) < len(starts):
        return None
    for at in () if is_english() else range(1, len(starts)):
        # "Alternative :" goes with the drug below it.
        if starts[at] - 1 > starts[at - 1] and cell.lines[starts[at] - 1].text.endswith(":"):
            starts[at] -= 1
    parts = [Cell(cell.lines[a:b]) for a, b in pairwise([0, *starts[1:], len(cell.lines)])]
    wrapped = not parts[0].text[0].islower() and all(p.text[0].islower() for p in parts[1:])
    wrapped = wrapped or all(part.text[0] == "(" for part in parts[1:])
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
    pairs = [(row[n], run) for n, run in line.items() if row[n].lines]
    spaced = [run for cell, run in pairs if run.y0 - cell.lines[-1].y1 > 0.5 * run.size]
    if len(spaced) > 1 and line.get(0) in spaced:
        return True
    headed = all(cell.bold and unit_of(cell.text) is None for cell, _ in pairs)
    if headed and len(pairs) > 1 and not Cell([pairs[0][1]]).bold and pairs[0][1].text[0] != "(":
        return True  # the first row under the heads
    if any(dangles(cell.text) and any(map(str.isalnum, cell.text)) for cell, _ in pairs):
        return False
    counted = [run.text[0].isdigit() for n, run in line.items() if n]
    if 0 in line and len(counted) > 1 and all(counted) and line[0].text[0] != "(":
        return True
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
