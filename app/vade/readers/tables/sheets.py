"""Finds the tables in a sheet of cells, with their titles above and their footnotes below."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from vade.readers.language import language_among, reading_in
from vade.readers.tables import rows as tables
from vade.readers.tables.dittos import is_label, without_struck
from vade.readers.tables.footnotes import is_footnote
from vade.readers.tables.grid import Cell, Filled, distinct, fill
from vade.readers.tables.groups import is_remark, outlasting
from vade.readers.tables.heads import opens_as
from vade.readers.tables.panels import side_by_side
from vade.readers.tree import Tree
from vade.readers.type.inline import Line

_SAMPLED_ROWS = 200
_Rows = Sequence[Sequence[Cell]]


def add_sheet(tree: Tree, grid: tables.Grid) -> None:
    filled = fill(grid)
    lines = [" ".join(cell.text for cell in row) for row in filled[:_SAMPLED_ROWS]]
    with reading_in(language_among(lines)):
        _add_tables(tree, filled)


def _add_tables(tree: Tree, filled: _Rows) -> None:
    if all(len(distinct(row)) < 2 for row in filled):
        for cell in distinct([cell for row in filled for cell in row]):
            tree.item(Line(cell.text))
        return
    titles: list[Cell] = []
    for band in _parts(filled):
        for panel in side_by_side(band):
            seen = [
                row for row, kept in zip(panel, without_struck(panel), strict=True) if row is kept
            ]
            for part in _parts(seen):
                titles = _add_table(tree, part, titles)


def header_at(rows: _Rows) -> int:
    """The first row about as wide as the table: what stands above it is a title or a remark."""
    width = max(sum(bool(cell.text) for cell in row) for row in rows[:30])
    wide = [
        number
        for number, row in enumerate(rows[:30])
        if len(distinct(row)) > 1
        and (sum(bool(cell.text) for cell in row) > width / 2 or tables.is_header(row))
    ]
    for number in wide[:5]:
        row = rows[number]
        # "Updated | 2024" is as wide as a table of two columns.
        remark = len(distinct(row)) == 2 and distinct(row)[1].text[:1].isdecimal()
        # "Formulary, ward 4" is a title that a CSV file has cut at its comma.
        remark = remark or not any(opens_as(cell.text) or cell.bold for cell in row)
        if not (remark or row[0].text.endswith(":")) or tables.is_header(row):
            return number if number == wide[0] or tables.is_header(row) else wide[0]
    return wide[0] if wide else 0


def _parts(filled: _Rows) -> Iterator[_Rows]:
    """An empty row ends a table only if another header follows it."""
    start, gap, has_data = 0, None, False
    for number, row in enumerate(filled):
        cells = distinct(row)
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
    named = distinct(upper)
    spread = len(named) > 1 or not upper[0].text
    gaps = any(
        not above.text and below.text for above, below in zip(upper[1:], lower[1:], strict=True)
    )
    valued = any(cell.text[0].isdigit() or cell.text.endswith(":") for cell in named)
    # Under "Drug,Adult,,Child," stand heads of any wording, or bands, but no dose.
    heads = [cell.text for cell in distinct(lower)]
    finer = not lower[0].text and len(heads) > 1 and all(map(is_label, heads))
    return spread and gaps and not valued and (finer or tables.is_header(lower))


def _or_left(left: Cell, cell: Cell) -> Cell:
    return cell if cell.text else left


def _spaced(part: _Rows) -> Iterator[Sequence[Cell]]:
    """The rows with text. A lone cell after an empty row heads the rows that follow it."""
    said = [bool(distinct(row)) for row in part]
    close = any(map(all, pairwise(said)))  # In a double-spaced list an empty row says nothing.
    for number, row in enumerate(part):
        cells = distinct(row)
        lone = len(cells) == 1 and (cells[0] is row[0] or is_label(cells[0].text))
        if lone and close and number and not said[number - 1]:
            yield cells * len(row)
        elif cells:
            yield row


def _add_table(tree: Tree, part: _Rows, earlier: list[Cell]) -> list[Cell]:
    """Returns its titles, of which some may hold for the next table too."""
    rows = list(_spaced(part))
    if not rows:
        return earlier
    start, end = header_at(rows), len(rows)
    while start and _groups(rows[start - 1], rows[start]):
        start -= 1
    for upper in range(start, min(start + 3, end - 2)):
        if not _groups(rows[upper], rows[upper + 1]):
            break
        rows[upper] = list(accumulate(rows[upper], _or_left))
    while end > start + 1 and len(last := distinct(rows[end - 1])) == 1:
        if not is_footnote(last[0].text) and not last[0].text.endswith("."):
            break
        end -= 1
    above, below = (
        [" ".join(cell.text for cell in distinct(row)) for row in some]
        for some in (rows[:start], rows[end:])
    )
    titles = [Cell(text) for text in above]
    # Of "Children", "Antibiotics" and later "Analgesics", only the first lasts.
    own = [cell for cell in titles if not is_remark(cell)]
    titles[:0] = outlasting(earlier[: -len(own)], own) if own else []
    body = rows[start:end]
    numbers = sum(cell.text[:1].isdigit() for cell in body[0])
    count = tables.count_header_rows(body, certain=not numbers or tables.is_header(body[0]))
    lines = [[cell] * len(body[0]) for cell in titles]
    tree.table(Filled([*lines, *body]), count and len(lines) + count, below)
    return titles
