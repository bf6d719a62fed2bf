"""Finds the tables in a sheet of cells, with their titles above and their footnotes below."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from vade.readers import tables
from vade.readers.footnotes import is_footnote
from vade.readers.grid import Cell, Filled, fill
from vade.readers.inline import Line
from vade.readers.tree import Tree

_Rows = Sequence[Sequence[Cell]]


def add_sheet(tree: Tree, grid: tables.Grid) -> None:
    filled = fill(grid)
    if all(len(_distinct(row)) < 2 for row in filled):
        for cell in _distinct([cell for row in filled for cell in row]):
            tree.item(Line(cell.text))
        return
    for part in _parts(filled):
        _add_table(tree, part)


def header_at(rows: _Rows) -> int:
    """The first row about as wide as the table: what stands above it is a title or a remark."""
    width = max(sum(bool(cell.text) for cell in row) for row in rows[:30])
    wide = [
        number
        for number, row in enumerate(rows[:30])
        if len(_distinct(row)) > 1
        and (sum(bool(cell.text) for cell in row) > width / 2 or tables.is_header(row))
    ]
    for number in wide[:5]:
        row = rows[number]
        # "Updated | 2024" is as wide as a table of two columns.
        remark = len(_distinct(row)) == 2 and re.match(r"\d", _distinct(row)[1].text)
        if not (remark or row[0].text.endswith(":")) or tables.is_header(row):
            return number if number == wide[0] or tables.is_header(row) else wide[0]
    return wide[0] if wide else 0


def _distinct(row: Sequence[Cell]) -> list[Cell]:
    return [cell for cell in dict.fromkeys(row) if cell.text]


def _parts(filled: _Rows) -> Iterator[_Rows]:
    """An empty row ends a table only if another header follows it."""
    start, gap, has_data = 0, None, False
    for number, row in enumerate(filled):
        cells = _distinct(row)
        if not cells:
            gap = number if gap is None else gap
        elif len(cells) > 1:
            if gap is not None and has_data and tables.is_header(row):
                yield filled[start:gap]
                start = gap
            has_data, gap = True, None
        elif is_footnote(cells[0].text):
            gap = None
    yield filled[start:]


def _groups(upper: Sequence[Cell], lower: Sequence[Cell]) -> bool:
    """Whether "Adult,,Child," stands over "Dose,Days,Dose,Days": CSV cannot merge cells."""
    named = _distinct(upper)
    spread = len(named) > 1 or not upper[0].text
    gaps = any(
        not above.text and below.text for above, below in zip(upper[1:], lower[1:], strict=True)
    )
    valued = any(cell.text[0].isdigit() or cell.text.endswith(":") for cell in named)
    return spread and gaps and not valued and tables.is_header(lower)


def _or_left(left: Cell, cell: Cell) -> Cell:
    return cell if cell.text else left


def _add_table(tree: Tree, part: _Rows) -> None:
    rows = [row for row in part if _distinct(row)]
    start, end = header_at(rows), len(rows)
    for upper in (start - 1, start):
        if 0 <= upper < end - 2 and _groups(rows[upper], rows[upper + 1]):
            start, rows[upper] = upper, list(accumulate(rows[upper], _or_left))
            break
    while end > start + 1 and len(last := _distinct(rows[end - 1])) == 1:
        if not is_footnote(last[0].text) and not last[0].text.endswith("."):
            break
        end -= 1
    above, below = (
        [" ".join(cell.text for cell in _distinct(row)) for row in some]
        for some in (rows[:start], rows[end:])
    )
    # Any of these lines may be the one that says "Children", so all go into the caption.
    tree.caption(Line(" – ".join(above)))
    body = rows[start:end]
    numbers = sum(cell.text[:1].isdigit() for cell in body[0])
    headed = not numbers or tables.is_header(body[0])
    tree.table(Filled(body), tables.count_header_rows(body, certain=headed), below)
