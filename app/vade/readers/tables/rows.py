"""Turns a grid of cells into rows that can be read alone, each under its column heads."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, takewhile

from vade.clinical.population.labels import is_patients
from vade.document import CELL
from vade.readers.language import language
from vade.readers.tables.band_columns import BandColumns
from vade.readers.tables.dittos import inherited, with_dittos, without_struck
from vade.readers.tables.footnotes import Footnotes, footnote_mark, is_footnote
from vade.readers.tables.grid import (
    Cell,
    Grid,
    distinct,
    fill,
    has_text,
    is_across,
    is_alone,
    without_blanks,
)
from vade.readers.tables.groups import Groups, is_remark
from vade.readers.tables.heads import (
    count_header_rows,
    is_band,
    is_bands,
    is_data,
    is_header,
    restated,
)
from vade.readers.tables.panels import side_by_side

__all__ = ["Cell", "Grid", "Row", "count_header_rows", "footnote_mark", "is_header", "rows"]

_TURNED_WIDTH = 8
"""Rows of a turned table that go into one row of ours, so that it still fits in a quote."""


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


@dataclass(frozen=True, slots=True)
class _Stretch:
    """The rows under one header."""

    titles: Sequence[Cell]
    header: Grid
    body: Grid


def rows(
    grid: Grid, header_rows: int | None = None, caption: str = "", footnotes: Sequence[str] = ()
) -> list[Row]:
    """`header_rows` is None where the format does not mark them; `footnotes` start with a mark."""
    result: list[Row] = []
    caption = "" if footnote_mark(caption) else caption  # That is the last table's footnote.
    for panel in side_by_side(fill(grid)):
        kept = without_struck(panel)
        marked = header_rows and sum(map(has_text, kept[:header_rows]))
        if filled := without_blanks(kept):
            result += _rows(filled, marked, caption, footnotes)
    return result


def _rows(
    filled: Grid, marked: int | None, caption: str, footnotes: Sequence[str]
) -> Iterator[Row]:
    groups, shared = Groups(), [*_notes_within(filled), *footnotes]
    everywhere, said = Footnotes(shared), set[str]()
    for stretch in _stretches(filled, marked):
        heads = [cell for row in stretch.header for cell in row]
        groups.head([cell for cell in heads if said and cell.text not in said])
        groups.title(stretch.titles)
        said = {cell.text for cell in heads}
        for cell in stretch.titles:
            yield Row((cell,), path=tuple(step.text for step in groups.over(cell)), across=True)
        printed = everywhere.with_own(_notes_within(stretch.body))
        lay_out = _turned if _runs_across([*stretch.header, *stretch.body]) else _upright
        for cells, names, head_cells, above in lay_out(stretch, groups):
            cited = (*cells, *head_cells, *above)
            linked = (note for cell in cited for note in cell.notes)
            across = len(cells) == 1 < len(filled[0])
            notes = (*linked, *printed.of([caption, *(cell.text for cell in cited)]))
            own = [note for note in dict.fromkeys(notes) if note != cells[0].text]
            yield Row(cells, names, tuple(cell.text for cell in above), tuple(own), across)


def _notes_within(filled: Grid) -> list[str]:
    """The footnotes set as rows, but for any whose mark is used for two."""
    notes = dict.fromkeys(
        row[0].text for row in filled if _is_line(row) and is_footnote(row[0].text)
    )
    marks = Counter(map(footnote_mark, notes))
    return [note for note in notes if not (mark := footnote_mark(note)) or marks[mark] == 1]


def _is_line(row: Sequence[Cell]) -> bool:
    return is_across(row) or is_alone(row)


def _has_data(row: Sequence[Cell]) -> bool:
    cell, *others = distinct(row)
    return (
        len(row) == 1 or bool(others) or not (_is_line(row) or is_patients(cell.text, language()))
    )


def _stretches(filled: Grid, marked: int | None) -> Iterator[_Stretch]:
    """A table starts afresh where its header is given again, changed or under a new title."""
    top = len(list(takewhile(_is_line, filled[:-1])))
    if not is_header(filled[top]):
        top = len(list(takewhile(is_across, filled[:-1])))
    titles = [row[0] for row in filled[:top]]
    if marked:
        marked = marked - top if marked > top else None
    at = top + _count(filled[top:], marked)
    header, body = filled[top:at], list[Sequence[Cell]]()
    while at < len(filled):
        ahead = filled[at : at + 8]
        fresh, count = restated(header, ahead) if header and not _is_line(ahead[0]) else ((), 0)
        lines = list(takewhile(_is_title, reversed(body))) if count else []
        changed = count and (lines or _texts(fresh) != _texts(header))
        if changed and any(map(_has_data, body)) and any(map(_has_data, ahead[count:])):
            yield _Stretch(titles, header, body[: len(body) - len(lines)])
            titles, header, body = [row[0] for row in reversed(lines)], fresh, []
            at += count
        else:
            body.append(filled[at])
            at += 1
    yield _Stretch(titles, header, body)


def _is_title(row: Sequence[Cell]) -> bool:
    return _is_line(row) and not (row[0].astray or is_footnote(row[0].text))


def _texts(grid: Grid) -> list[list[str]]:
    return [[cell.text for cell in row] for row in grid]


def _count(filled: Grid, marked: int | None) -> int:
    """How many of the first rows are the header."""
    count = count_header_rows(filled, certain=bool(marked)) if marked in (None, 1) else marked or 0
    if count >= len(filled):
        count = min(1, len(filled) - 1)
    count = len(list(takewhile(lambda row: not is_across(row), filled[:count])))
    repeats = _texts(filled[:count])
    # Some row must be left to carry the heads, once repeats of the header are dropped.
    data = (row for row in filled[count:] if _has_data(row) and _texts([row])[0] not in repeats)
    first = next(data, None)
    return 0 if first is None or (count == 1 and is_data(filled[0], first)) else count


def _barless(text: str) -> str:
    return text.replace("|", "¦")


def _head(cells: Sequence[Cell]) -> str:
    return _barless(", ".join(dict.fromkeys(cell.text for cell in cells if cell.text)))


def _runs_across(filled: Grid) -> bool:
    """Under "Weight | Days 1-3 | Days 4-7" the bands run down the side, and the row is the unit."""
    stubs = [row[0].text for row in filled[1:]]
    return is_bands(filled[0]) and sum(map(is_band, stubs)) < len(stubs) / 2


_Laid = tuple[tuple[Cell, ...], tuple[str, ...], Sequence[Cell], tuple[Cell, ...]]
"""A row's cells, its heads, the cells that its heads came from, and its sub-headings."""


def _lines(body: Grid) -> Iterator[Cell | None]:
    """For each row, its one cell if it is a sub-heading or a remark."""
    # A name followed by empty cells may be an entry that nobody filled in. It heads a group if
    # the table opens with one, or if the names before it come again after it.
    runs = (list(run) for lone, run in groupby(body, is_alone) if not lone)
    again = [name for run in runs for name in {row[0].text for row in run} if name]
    grouped = len(set(again)) < len(again) or (
        bool(body) and is_alone(body[0]) and sum(map(is_alone, body)) > 1
    )

    @cache
    def lists_patients(column: int) -> bool:
        return any(
            is_patients(row[column].text, language()) for row in body if len(distinct(row)) > 1
        )

    for row in body:
        cell, *others = distinct(row)
        stressed = cell.bold or cell.text.isupper() or cell.text.endswith(":")
        line = is_across(row) or (is_alone(row) and (grouped or stressed or is_footnote(cell.text)))
        if len(row) > 1 and not (line or others) and is_patients(cell.text, language()):
            line = not lists_patients(row.index(cell))
        yield cell if line else None


def _sections(body: Grid, groups: Groups) -> Iterator[tuple[Sequence[Cell], tuple[Cell, ...]]]:
    """Each row under its sub-headings. A row across the table comes back as its one cell."""
    for data, run in groupby(zip(body, _lines(body), strict=True), lambda pair: not pair[1]):
        if data:
            groups.fill()
            yield from ((row, groups.path) for row, _ in run)
            continue
        lines = [line for _, line in run if line]
        above = groups.path
        if heads := [line for line in lines if not is_remark(line)]:
            groups.group(heads)
        for line in lines:
            if is_remark(line):
                yield [line], above
            else:
                outer = groups.over(line)
                yield [line], outer
                above = (*outer, line)


def _upright(stretch: _Stretch, groups: Groups) -> Iterator[_Laid]:
    heads = tuple(map(_head, zip(*stretch.header, strict=True)))
    head_cells = [cell for row in stretch.header for cell in row]
    repeats = _texts(stretch.header)
    before: Sequence[Cell] = ()
    banded = BandColumns(stretch.header, stretch.titles[-1].text if stretch.titles else "")
    for row, above in _sections(stretch.body, groups):
        if len(row) < len(stretch.body[0]):
            before = ()
            yield tuple(row), (), (), above
        elif [cell.text for cell in row] not in repeats:
            row = with_dittos(row, before or row)
            stubs = inherited(row, before or row, heads)
            before = [*stubs, *row[len(stubs) :]]
            for cells, names in banded.part(tuple(row), heads):
                yield cells, names, head_cells, (*above, *distinct(stubs))


def _turned(stretch: _Stretch, groups: Groups) -> Iterator[_Laid]:
    filled = [*stretch.header, *stretch.body]
    bands = list(takewhile(is_bands, filled[:-1]))
    parts: dict[tuple[Cell, ...], list[Sequence[Cell]]] = {}
    for row, above in _sections(filled[len(bands) :], groups):
        if len(row) == 1:
            yield tuple(row), (), (), above
        else:
            parts.setdefault(above, []).append(row)
    labels = sum(cell is filled[0][0] for cell in filled[0])
    for above, group in (parts or {(): []}).items():
        for start in range(0, max(1, len(group)), _TURNED_WIDTH):
            part = bands + group[start : start + _TURNED_WIDTH]
            head_cells = [cell for row in part for cell in row[:labels]]
            heads = tuple(_head(row[:labels]) for row in part)
            for column in list(zip(*part, strict=True))[labels:]:
                yield column, heads, head_cells, above
