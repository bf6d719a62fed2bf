"""Excel workbooks, as their user sees them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from pathlib import Path

from lxml.etree import _Element as Element
from openpyxl.styles.numbers import BUILTIN_FORMATS
from openpyxl.utils.cell import column_index_from_string

from vade.document import Document, Provenance
from vade.errors import ReadError
from vade.readers import sheets, tables
from vade.readers.grid import Cell, Filled, check_shape
from vade.readers.inline import SHIFTS, Line, Run, Shift, as_printed, join
from vade.readers.number_formats import shown
from vade.readers.office import TRUE, Package, is_on, link_id, whole_number
from vade.readers.safe_xml import attribute
from vade.readers.source import open_zip
from vade.readers.tree import Tree

# Excel shows these two in each computer's own order of day and month.
_FORMATS = {**BUILTIN_FORMATS, 14: "yyyy-mm-dd", 22: "yyyy-mm-dd hh:mm"}
_PLACE = re.compile(r"([A-Z]{1,3})(\d{1,7})")


def read(path: Path, name: str) -> Iterator[Document]:
    tree = Tree()
    with open_zip(path) as archive:
        package = Package(archive)
        main, workbook = package.main("workbook")
        book, parts = _Book(package, main, workbook), package.related(main, "worksheet")
        for sheet in workbook.iterfind("sheets/sheet"):
            if sheet.get("state", "visible") != "visible" or link_id(sheet) not in parts:
                continue
            title = sheet.get("name", "")
            grid = book.grid(package.part(parts[link_id(sheet)]), title)
            tree.close(0)
            if grid and not re.fullmatch(r"Sheet ?\d*", title):
                tree.heading(Line(title), 1)
            sheets.add_sheet(tree, grid)
    yield Document(Provenance(), tree.blocks())


def _places(reference: str) -> list[tuple[int, int]]:
    return [(int(row), column_index_from_string(col)) for col, row in _PLACE.findall(reference)]


def _run(text: str, font: Element | None) -> Run:
    if font is None:
        return Run(text)
    if is_on(font.find("strike")):
        return Run("")
    face = attribute(font.find("rFont"), "val") or attribute(font.find("name"), "val")
    shift = SHIFTS.get(attribute(font.find("vertAlign"), "val"), Shift.NONE)
    return Run(as_printed(text, face, is_on(font.find("u"))), shift, is_on(font.find("b")))


class _Book:
    def __init__(self, package: Package, main: str, workbook: Element) -> None:
        self._strings = package.only(main, "sharedStrings").findall("si")
        self._mac_dates = attribute(workbook.find("workbookPr"), "date1904") in TRUE
        styles = package.only(main, "styles")
        fonts = dict(enumerate(styles.iterfind("fonts/font")))
        codes = _FORMATS | {
            whole_number(code.get("numFmtId")): code.get("formatCode", "")
            for code in styles.iterfind("numFmts/numFmt")
        }
        self._styles = {
            number: (
                codes.get(whole_number(style.get("numFmtId")), "General"),
                fonts.get(whole_number(style.get("fontId"))),
            )
            for number, style in enumerate(styles.iterfind("cellXfs/xf"))
        }

    def grid(self, sheet: Element, title: str) -> tables.Grid:
        cells: dict[tuple[int, int], Cell] = {}
        # Rows hidden by a filter are still part of the list.
        filtered, hidden = sheet.find(".//filterColumn") is not None, set()
        number = 0
        for row in sheet.iterfind("sheetData/row"):
            number, column = whole_number(row.get("r"), number + 1), 0
            if row.get("hidden") in TRUE and not filtered:
                hidden.add(number)
            for cell in row.iterfind("c"):
                column = next((place[1] for place in _places(cell.get("r", ""))), column + 1)
                if (line := self._line(cell, title)).text:
                    cells[number, column] = Cell(line.text, bold=line.bold)
        used = {row for row, _ in cells}
        # One empty row stands for any number of them.
        rows = sorted((used | {row + 1 for row in used}) - hidden)
        closed = [
            range(whole_number(span.get("min")), whole_number(span.get("max")) + 1)
            for span in sheet.iterfind("cols/col")
            if span.get("hidden") in TRUE
        ]
        columns = sorted(c for c in {c for _, c in cells} if not any(c in span for span in closed))
        check_shape(len(rows), len(columns))
        _merge(sheet, cells, sorted(used), columns)
        blank = Cell("")
        return Filled([[cells.get((r, c), blank) for c in columns] for r in rows])

    def _line(self, cell: Element, title: str) -> Line:
        code, font = self._styles.get(whole_number(cell.get("s")), ("General", None))
        kind, value, rich = cell.get("t", "n"), cell.findtext("v") or "", cell.find("is")
        if not value and kind != "str" and cell.find("f") is not None:
            raise ReadError(
                f"The formula in {title}!{cell.get('r')} has never been calculated. "
                "Open the workbook in a spreadsheet program and save it."
            )
        try:
            if kind == "s" and value:
                rich = self._strings[int(value)]
            elif kind == "b":
                value = "TRUE" if value in TRUE else "FALSE"
            elif kind == "n" and value:
                value = shown(float(value), code, mac_dates=self._mac_dates)
        except (ValueError, IndexError, ArithmeticError) as error:
            raise ReadError(f"Cell {title}!{cell.get('r')} is damaged. Save a new copy.") from error
        if rich is None:
            return join([_run(value, font)])
        return join(
            _run(
                (part.findtext("t") or "").replace("_x000D_", " "),
                font if part.find("rPr") is None else part.find("rPr"),
            )
            for part in (rich, *rich.iterfind("r"))
        )


def _merge(
    sheet: Element, cells: dict[tuple[int, int], Cell], rows: list[int], columns: list[int]
) -> None:
    for merged in sheet.iterfind("mergeCells/mergeCell"):
        corners = _places(merged.get("ref", ""))
        if len(corners) == 2 and (cell := cells.get(corners[0])):
            (top, left), (bottom, right) = corners
            for row in rows[bisect_left(rows, top) : bisect_right(rows, bottom)]:
                for column in columns[bisect_left(columns, left) : bisect_right(columns, right)]:
                    cells[row, column] = cell
