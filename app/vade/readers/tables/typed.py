"""Tables in plain text, whose cells are parted by bars, tabs or runs of spaces."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from vade.clinical.population.labels import is_patients
from vade.readers.language import language, reading
from vade.readers.tables.grid import Cell, check_shape
from vade.readers.tables.heads import VALUE, dose_unit, is_header
from vade.readers.type.inline import clean

BULLET = re.compile(r"\s*(?:[-*•▪◦●–]|(\(?(?:\d{1,2}|[a-z])[.)]))\s+(?=\S)")
_RULE = re.compile(r"[\s|:+=_─━═┼┬┴├┤┌┐└┘-]+")
_BAR = re.compile("[|│]")
# Two spaces may follow a sentence, and any number a label.
_GAP = re.compile(r" (?<=[^\s.?!:] ) +| (?<=[.?!] )  +")
_REACH = 3
"""Lines of other text after which rows no longer go on under the last table's header."""

_Grid = list[list[Cell]]


class _Field(NamedTuple):
    start: int
    end: int
    text: str = ""


def cells_of(line: str) -> list[str]:
    if _BAR.search(line):
        return _BAR.split(re.sub(r"^[|│]|[|│]$", "", line.strip()))
    if BULLET.match(line):
        return []
    return line.split("\t") if "\t" in line.strip() else _GAP.split(line.strip())


def _fields(line: str) -> list[_Field]:
    """Each with the place where the eye finds it."""
    fields, at = [], 0
    for piece in re.split(r"(\t)", line):
        for text in _GAP.split(piece) if piece.strip() else ():
            place = line.index(text.strip(), at)
            at = place + len(text.strip())
            start = len(line[:place].expandtabs()) if "\t" in line else place
            fields.append(_Field(start, start + at - place, text.strip()))
    return fields


class TypedTables:
    """Finds a text's tables in order. Rows may go on under a header after a line or two."""

    def __init__(self) -> None:
        self._header, self._dosed, self._since = "", False, 0
        self._tried: tuple[object, int] = (None, 0)

    def at(self, lines: Sequence[str], start: int) -> tuple[_Grid, int]:
        """The table that starts at this line, if any, and where it ends."""
        self._since += 1
        if len(cells_of(lines[start])) < 2 or _RULE.fullmatch(lines[start]):
            return [], start
        if self._tried[0] is lines and start < self._tried[1]:
            return _even(lines, start)
        end = _extent(lines, start)
        run = [line for line in lines[start:end] if not _RULE.fullmatch(line)]
        if not (grid := self._resumed(run)):
            grid = _grid(run) if len(run) > 1 else []
            self._header = run[0] if grid and is_header(grid[0]) else ""
            self._dosed = _has_doses(run)
        if not grid:
            self._tried = lines, end
            return _even(lines, start)
        self._since = 0
        return grid, end

    def _resumed(self, run: Sequence[str]) -> _Grid:
        near = self._header and self._since <= (_REACH if self._dosed else 1)
        if not near or _has_doses(run) != self._dosed:
            return []
        first = [Cell(clean(text)) for text in cells_of(run[0])]
        valued = any(VALUE.match(cell.text) for cell in first) and not is_header(first)
        return _grid([self._header, *run], resumed=True) if valued else []


def _has_doses(lines: Sequence[str]) -> bool:
    return any(dose_unit(text.strip()) for line in lines[:20] for text in cells_of(line))


def _extent(lines: Sequence[str], start: int) -> int:
    """A line of one cell is in the table if it is indented as a wrapped cell is, or rows follow."""
    end, barred = start + 1, bool(_BAR.search(lines[start]))
    margin = _fields(lines[start])[-1].start if barred else _fields(lines[start])[1].start
    for at in range(start + 1, len(lines)):
        line = lines[at]
        count, indent = (
            len(cells_of(line)),
            len(line.expandtabs()) - len(line.lstrip().expandtabs()),
        )
        if _RULE.fullmatch(line) or (count > 1 and barred == bool(_BAR.search(line))):
            end = at + 1
        elif count != 1 or barred or at > end or _is_heading(lines, at):
            break
        elif indent >= margin - 2:
            end = at + 1
    return end


def _is_heading(lines: Sequence[str], at: int) -> bool:
    line, underlined = lines[at], any(map(_RULE.fullmatch, lines[at + 1 : at + 2]))
    return not line[0].isspace() and (underlined or line.isupper() or is_patients(line, language()))


def _even(lines: Sequence[str], start: int) -> tuple[_Grid, int]:
    """Where nothing lines up, a table goes on only while its lines have as many cells."""
    grid: _Grid = []
    for at in range(start, len(lines)):
        if not _RULE.fullmatch(lines[at]):
            cells = [Cell(clean(text)) for text in cells_of(lines[at])]
            if grid and len(cells) != len(grid[0]):
                return (grid, at) if len(grid) > 1 else ([], start)
            grid.append(cells)
    return (grid, len(lines)) if len(grid) > 1 else ([], start)


def _grid(lines: Sequence[str], *, resumed: bool = False) -> _Grid:
    rows = [cells_of(line) for line in lines]
    check_shape(len(rows), max(map(len, rows)))
    parted = [line for line, row in zip(lines, rows, strict=True) if len(row) > 1]
    barred = all(map(_BAR.search, parted))
    # Tabs may instead be there to line the text up, several to a gap.
    tabbed = all("\t" in line for line in parted) and "\t\t" not in lines[0].strip()
    if (barred or tabbed) and len(rows[0]) == max(map(len, rows)):
        if resumed and len(rows[1]) != len(rows[0]):
            return []
        split = (line.split("\t") if tabbed else row for line, row in zip(lines, rows, strict=True))
        return [[Cell(clean(text)) for text in row] for row in split]
    if any(map(_BAR.search, lines)):
        return []
    fields = list(map(_fields, lines))
    columns = _columns(fields)
    if columns and not (resumed and len(columns) > len(fields[0]) + 1):
        return _unwrapped([_placed(row, columns) for row in fields])
    width = len(fields[0])
    if resumed or not is_header(_in_order(fields[0])):
        return []
    return [_in_order(row) if len(row) == width else _across(row, width) for row in fields]


def _in_order(row: Sequence[_Field]) -> list[Cell]:
    return [Cell(clean(field.text)) for field in row]


def _across(row: Sequence[_Field], width: int) -> list[Cell]:
    text = clean(" ".join(field.text for field in row))
    dosed = any(amount.is_dose for amount in reading(text).quantities)
    return [Cell(text, columns=width, astray=dosed or len(row) > 1)]


def _columns(rows: Sequence[Sequence[_Field]]) -> list[_Field]:
    """The stretches between the gutters that run down the table, or none if no gutters do."""
    width = max(map(len, rows))
    apart = _merged(field for row in rows if len(row) > 1 for field in row)
    headed = (any(_overlap(column, head) > 0 for head in rows[0]) for column in apart[1:])
    if width <= len(apart) <= len(rows[0]) + 1 and all(headed):
        return apart
    # A long name has filled its gutter, or the numbers are not under their heads.
    full = zip(*(row for row in rows if len(row) == width), strict=True)
    columns = [_Field(min(f.start for f in one), max(f.end for f in one)) for one in full]
    lined_up = all(left.end < right.start for left, right in pairwise(columns))
    return columns if lined_up and sum(len(row) == width for row in rows) > 1 else []


def _merged(fields: Iterable[_Field]) -> list[_Field]:
    merged: list[_Field] = []
    for field in sorted(fields):
        if merged and field.start <= merged[-1].end:
            merged[-1] = _Field(merged[-1].start, max(field.end, merged[-1].end))
        else:
            merged.append(field)
    return merged


def _overlap(one: _Field, other: _Field) -> int:
    return min(one.end, other.end) - max(one.start, other.start)


def _placed(row: Sequence[_Field], columns: Sequence[_Field]) -> list[Cell]:
    """A field that lies over several columns is a merged cell."""
    if len(row) == len(columns):
        return _in_order(row)
    cells: list[Cell] = []
    at = 0
    for field in row:
        first = bisect_right(columns, field.start, key=lambda column: column.end)
        under = range(first, bisect_left(columns, field.end, key=lambda column: column.start))
        if not under:
            near = range(len(columns))[max(0, first - 1) : first + 1]
            nearest = max(near, key=lambda n: _overlap(field, columns[n]))
            under = range(nearest, nearest + 1)
        # Text too long for its column has pushed the rest of its line out of place.
        pushes = field is not row[-1] and any(VALUE.match(other.text) for other in row)
        if under[0] < at or (len(under) > 1 and (pushes or not under[0])):
            return _across(row, len(columns))
        cells += [Cell("") for _ in range(at, under[0])]
        cells.append(Cell(clean(field.text), columns=len(under)))
        at = under.stop
    return cells


def _unwrapped(grid: _Grid) -> _Grid:
    """Joins to the row above a line that only finishes its cells."""
    rows: _Grid = []
    for row in grid:
        above = rows[-1] if rows else []
        plain = len(row) <= len(above) and all(cell.columns == 1 for cell in (*row, *above))
        pairs = [(n, cell.text) for n, cell in enumerate(row) if cell.text]
        if plain and not row[0].text and all(_goes_on(above[n].text, text) for n, text in pairs):
            for n, text in pairs:
                above[n] = Cell(above[n].text + " " * (above[n].text[-1] not in "-–") + text)
        else:
            rows.append(row)
    return rows


def _goes_on(upper: str, lower: str) -> bool:
    return bool(upper) and (lower[0].islower() or lower[0] == "(" or upper[-1] in "-–,")
