"""Turns a grid of cells into rows that can be read alone, each under its column heads."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import takewhile

from vade.clinical.lists import lines
from vade.document import CELL
from vade.readers.footnotes import Footnotes, footnote_mark
from vade.readers.grid import Cell, Grid, fill, has_text, without_blanks

__all__ = ["Cell", "Grid", "Row", "count_header_rows", "footnote_mark", "is_header", "rows"]

_TURNED_WIDTH = 8
"""Rows of a turned table that go into one row of ours, so that it still fits in a quote."""

_VALUE = re.compile(r"[<>≤≥ ]*\d(?!st|nd|rd)")
_UNIT = re.compile(
    r"[(\[]?(?:(?:[kmµμn]|mc)?(?:g|l|mol)|%|iu|units?|years?|months?|days?)(?:/\w+)*[)\]]?",
    re.IGNORECASE,
)
_RANGE = re.compile(
    r"[<>≤≥]=?\s*\d|\d[^\d]{0,12}(?:[-–—]|\bto\b)\s*[<≤]?\s*\d|\d[^\d]{0,10}\+"
    r"|\b(?:under|over|above|below|up to|than|birth to)\s+\d"
    r"|\d.{0,12}\b(?:or|and) (?:more|over|above|older|less|under)",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Row:
    cells: tuple[Cell, ...]
    heads: tuple[str, ...] = ()
    """One a cell, or none."""
    path: tuple[str, ...] = ()
    """The sub-headings above it within the table."""
    notes: tuple[str, ...] = ()
    across: bool = False
    """A single cell across the table: a sub-heading or a remark, not data."""

    @property
    def text(self) -> str:
        return CELL.join(_barless(cell.text) for cell in self.cells)


def rows(
    grid: Grid, header_rows: int | None = None, caption: str = "", footnotes: Sequence[str] = ()
) -> list[Row]:
    """`header_rows` is None where the format does not mark them; `footnotes` start with a mark."""
    filled = fill(grid)
    if header_rows:
        header_rows = sum(has_text(row) for row in filled[:header_rows])
    filled = without_blanks(filled)
    titles = [row[0] for row in takewhile(_is_across, filled[:-1])]
    filled = filled[len(titles) :]
    if not filled:
        return []
    above = tuple(cell.text for cell in titles)
    count = max(0, (header_rows or 0) - len(titles))
    if not count and header_rows != 0:
        count = count_header_rows(filled)
    elif count == 1:
        count = count_header_rows(filled, certain=True)
    if count >= len(filled):
        count = min(1, len(filled) - 1)
    count = len(list(takewhile(lambda row: not _is_across(row), filled[:count])))
    if not _differs(filled[:count], filled[count:]):
        count = 0
    printed = Footnotes(footnotes)

    def notes(cells: Sequence[Cell]) -> tuple[str, ...]:
        linked = (note for cell in (*cells, *titles) for note in cell.notes)
        texts = (caption, *above, *(cell.text for cell in cells))
        return tuple(dict.fromkeys((*linked, *printed.of(texts))))

    result = [Row((cell,), across=True) for cell in titles]
    lay_out = _turned if _runs_across(filled) else _upright
    for cells, heads, head_cells, inner in lay_out(filled, count):
        path = (*above, *(cell.text for cell in inner))
        across = len(cells) == 1 < len(filled[0])
        result.append(Row(cells, heads, path, notes((*cells, *head_cells, *inner)), across))
    return result


def _barless(text: str) -> str:
    return text.replace("|", "¦")


def _is_across(row: Sequence[Cell]) -> bool:
    return len(row) > 1 and bool(row[0].text) and all(cell is row[0] for cell in row)


def _is_alone(row: Sequence[Cell]) -> bool:
    return len(row) > 1 and not has_text(row[1:])


@cache
def _opening(name: str) -> re.Pattern[str]:
    return re.compile(rf"\W*(?:{'|'.join(map(re.escape, lines(name)))})s?\b", re.IGNORECASE)


def _is_bands(row: Sequence[Cell]) -> bool:
    values = [cell.text for cell in dict.fromkeys(row) if cell is not row[0]]
    ranges = sum(bool(_RANGE.search(value)) and len(value) < 60 for value in values)
    numbers = sum(any(map(str.isdigit, value)) for value in values)
    return (
        bool(_opening("band_labels").match(row[0].text))
        and not _RANGE.search(row[0].text)
        and ranges >= 2
        and numbers >= len(values) - 1
    )


def _differs(header: Grid, body: Grid) -> bool:
    """Whether any row is left to carry the heads, once repeats of the header are dropped."""
    repeats = [[cell.text for cell in row] for row in header]
    return any(
        [cell.text for cell in row] not in repeats and not _is_across(row) and not _is_alone(row)
        for row in body
    )


def _runs_across(filled: Grid) -> bool:
    """Under "Weight | Days 1-3 | Days 4-7" the bands run down the side, and the row is the unit."""
    stubs = [row[0].text for row in filled[1:]]
    banded = sum(bool(_VALUE.match(stub) and _RANGE.search(stub)) for stub in stubs)
    return _is_bands(filled[0]) and banded < len(stubs) / 2


def is_header(row: Sequence[Cell]) -> bool:
    """Whether a row is a header by its own look, wherever it stands."""
    cells = [cell for cell in dict.fromkeys(row) if cell.text]
    if len(cells) < 2 or any(_VALUE.match(cell.text) for cell in cells):
        return len(cells) > 2 and _is_bands(cells)
    named = sum(bool(_opening("column_heads").match(cell.text)) for cell in cells)
    return named >= max(2, len(cells) / 2) or all(cell.bold for cell in cells)


def count_header_rows(filled: Grid, *, certain: bool = False) -> int:
    """`certain`: the first row is known to be one."""
    if not certain and not _starts_with_header(filled):
        return 0
    count = 1
    while count < min(4, len(filled) - 1) and _subdivides(filled[count - 1], filled[count]):
        count += 1
    return count


def _starts_with_header(filled: Grid) -> bool:
    """Taking data for heads would mislabel every row, so an unmarked header needs a sign."""
    first = [cell for cell in filled[0] if cell.text]
    named = sum(bool(_opening("column_heads").match(cell.text)) for cell in first)
    wordy = not any(_VALUE.match(cell.text) for cell in first)
    short = all(len(cell.text) <= 80 for cell in first)
    over_numbers = any(
        not re.search(r"\d", column[0].text)
        and sum(bool(re.search(r"\d", cell.text)) for cell in column[1:]) > 0.6 * (len(column) - 1)
        for column in zip(*filled[:50], strict=True)
    )
    bold = all(cell.bold for cell in first) and not all(cell.bold for cell in filled[-1])
    plain = not any(re.search(r"\d", cell.text) for cell in first)
    wide = len(filled[0]) > 2
    return bool(
        bold
        or not filled[0][0].text
        or (wordy and named >= min(2, len(first)))
        or (wide and short and named and _opening("column_heads").match(first[0].text))
        or (wide and short and wordy and (plain or over_numbers))
        or (plain and over_numbers and not _opening("column_heads").match(filled[-1][0].text))
    )


def _subdivides(upper: Sequence[Cell], lower: Sequence[Cell]) -> bool:
    split = any(
        upper[at] is upper[at + 1] and upper[at].text and lower[at] is not lower[at + 1]
        for at in range(len(upper) - 1)
    )
    stub = lower[0] is upper[0] or not lower[0].text or not upper[0].text
    units = [cell.text for cell in lower if cell.text]
    if units and not lower[0].text and all(map(_UNIT.fullmatch, units)):
        return True
    return split and (stub or not any(re.search(r"\d", cell.text) for cell in lower))


_Laid = tuple[tuple[Cell, ...], tuple[str, ...], Sequence[Cell], tuple[Cell, ...]]
"""A row's cells, its heads, the cells that its heads came from, and its sub-headings."""


def _sections(body: list[list[Cell]]) -> Iterator[tuple[list[Cell], tuple[Cell, ...]]]:
    """Each row under its sub-heading. A row across the table comes back as its one cell."""
    # Anywhere else, a name followed by empty cells may be an entry that nobody filled in.
    grouped = bool(body) and _is_alone(body[0]) and sum(map(_is_alone, body)) > 1
    above: tuple[Cell, ...] = ()
    fresh = False
    for row in body:
        first = row[0]
        stressed = first.bold or first.text.isupper() or first.text.endswith(":")
        if not (_is_across(row) or (_is_alone(row) and (grouped or stressed))):
            fresh = False
            yield row, above
        elif len(first.text) > 150 or first.text.endswith(".") or footnote_mark(first.text):
            yield [first], above
        else:
            above = above[-2:] if fresh else ()
            yield [first], above
            above, fresh = (*above, first), True


def _upright(filled: list[list[Cell]], count: int) -> Iterator[_Laid]:
    header = filled[:count]
    heads = tuple(
        _barless(", ".join(dict.fromkeys(cell.text for cell in column if cell.text)))
        for column in zip(*header, strict=True)
    )
    head_cells = [cell for row in header for cell in row]
    repeats = [[cell.text for cell in row] for row in header]
    stub: tuple[Cell, ...] = ()
    for row, above in _sections(filled[count:]):
        if len(row) < len(filled[0]):
            stub = ()
            yield tuple(row), (), (), above
        elif [cell.text for cell in row] not in repeats:
            # An empty first cell is how a table without merged cells says "as above".
            stub = (row[0],) if row[0].text else stub
            yield tuple(row), heads, head_cells, above if row[0].text else (*above, *stub)


def _turned(filled: list[list[Cell]], _: int) -> Iterator[_Laid]:
    bands = list(takewhile(_is_bands, filled[:-1]))
    groups: dict[tuple[Cell, ...], list[list[Cell]]] = {}
    for row, above in _sections(filled[len(bands) :]):
        if len(row) == 1:
            yield tuple(row), (), (), above
        else:
            groups.setdefault(above, []).append(row)
    labels = sum(cell is filled[0][0] for cell in filled[0])
    for above, group in (groups or {(): []}).items():
        for start in range(0, max(1, len(group)), _TURNED_WIDTH):
            part = bands + group[start : start + _TURNED_WIDTH]
            head_cells = [cell for row in part for cell in row[:labels]]
            heads = tuple(
                _barless(", ".join(dict.fromkeys(cell.text for cell in row[:labels] if cell.text)))
                for row in part
            )
            for column in list(zip(*part, strict=True))[labels:]:
                yield column, heads, head_cells, above
