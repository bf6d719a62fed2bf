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
from vade.readers.office.number_formats import shown
from vade.readers.office.package import TRUE, Package, is_on, link_id, whole_number
from vade.readers.safe_xml import attribute
from vade.readers.source import open_zip
from vade.readers.tables import rows as tables
from vade.readers.tables import sheets
from vade.readers.tables.grid import Cell, Filled, check_shape
from vade.readers.tree import Tree
from vade.readers.type.inline import SHIFTS, Line, Run, Shift, as_printed, clean, join

# Excel shows these two in each computer's own order of day and month.
_FORMATS = {**BUILTIN_FORMATS, 14: "yyyy-mm-dd", 22: "yyyy-mm-dd hh:mm"}
_PLACE = re.compile(r"([A-Z]{1,3})(\d{1,7})")
_WHITE = "FFFFFF"
_COLOURS = dict.fromkeys(("theme 0", "indexed 1", "indexed 9"), _WHITE)
_RESTYLING = ("tableParts", "conditionalFormatting", "drawing", "picture")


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
            if grid and not re.fullmatch(r"(?:Sheet|Feuil(?:le)?|Hoja|Planilha|Folha) ?\d*", title):
                tree.heading(Line(title), 1)
            sheets.add_sheet(tree, grid)
    yield Document(Provenance(), tree.blocks())


def _places(reference: str) -> list[tuple[int, int]]:
    return [(int(row), column_index_from_string(col)) for col, row in _PLACE.findall(reference)]


def _run(text: str, font: Element | None) -> Run:
    if font is None:
        return Run(text)
    face = attribute(font.find("rFont"), "val") or attribute(font.find("name"), "val")
    shift = SHIFTS.get(attribute(font.find("vertAlign"), "val"), Shift.NONE)
    return Run(as_printed(text, face, is_on(font.find("u"))), shift, is_on(font.find("b")))


def _colour(element: Element | None) -> str:
    """Equal for equal colours, as far as that can be told without the workbook's theme."""
    if element is None:
        return ""
    name = " ".join(f"{key} {element.get(key)}" for key in ("theme", "indexed") if element.get(key))
    name = element.get("rgb", "")[-6:].upper() or name
    return _COLOURS.get(name, name) + element.get("tint", "")


def _ground(fill: Element) -> str:
    pattern = fill.find("patternFill")
    kind = "gradient" if pattern is None else pattern.get("patternType", "none")
    return (
        _colour(fill.find("patternFill/fgColor")) if kind == "solid" else _WHITE * (kind == "none")
    )


def _is_seen(font: Element | None, ground: str) -> bool:
    return font is None or not (
        is_on(font.find("strike")) or (ground and _colour(font.find("color")) == ground)
    )


class _Book:
    def __init__(self, package: Package, main: str, workbook: Element) -> None:
        self._strings = package.only(main, "sharedStrings").findall("si")
        self._mac_dates = attribute(workbook.find("workbookPr"), "date1904") in TRUE
        styles = package.only(main, "styles")
        fonts = dict(enumerate(styles.iterfind("fonts/font")))
        grounds = dict(enumerate(map(_ground, styles.iterfind("fills/fill"))))
        codes = _FORMATS | {
            whole_number(code.get("numFmtId")): code.get("formatCode", "")
            for code in styles.iterfind("numFmts/numFmt")
        }
        self._styles = {
            number: (
                codes.get(whole_number(style.get("numFmtId")), "General"),
                fonts.get(whole_number(style.get("fontId"))),
                grounds.get(whole_number(style.get("fillId")), ""),
            )
            for number, style in enumerate(styles.iterfind("cellXfs/xf"))
        }

    def grid(self, sheet: Element, title: str) -> tables.Grid:
        cells: dict[tuple[int, int], Cell] = {}
        # Rows hidden by a filter are still part of the list.
        filtered, hidden = sheet.find(".//filterColumn") is not None, set()
        # These colour a cell without saying so in its style.
        restyled = any(sheet.find(tag) is not None for tag in _RESTYLING)
        number = 0
        for row in sheet.iterfind("sheetData/row"):
            number, column = whole_number(row.get("r"), number + 1), 0
            if (row.get("hidden") in TRUE and not filtered) or row.get("ht") == "0":
                hidden.add(number)
            for cell in row.iterfind("c"):
                column = next((place[1] for place in _places(cell.get("r", ""))), column + 1)
                if (read := self._cell(cell, title, restyled)).text or read.struck:
                    cells[number, column] = read
        used = {row for row, _ in cells}
        # One empty row or column stands for any number of them.
        rows = sorted(used | {row + 1 for row in used})
        closed = [
            range(whole_number(span.get("min")), whole_number(span.get("max")) + 1)
            for span in sheet.iterfind("cols/col")
            if span.get("hidden") in TRUE
        ]
        named = sorted({c for _, c in cells})
        spaced = {*named, *(c + 1 for c in named[:-1])}
        columns = sorted(c for c in spaced if not any(c in span for span in closed))
        check_shape(len(rows), len(columns))
        _merge(sheet, cells, sorted(used), columns)
        blank = Cell("")
        grid = {r: [cells.get((r, c), blank) for c in columns] for r in rows}
        for r in hidden.intersection(rows):
            gone = {cell: Cell("", struck=cell.text or cell.struck) for cell in grid[r]}
            grid[r] = [gone[cell] for cell in grid[r]]
        return Filled(grid.values())

    def _cell(self, cell: Element, title: str, restyled: bool) -> Cell:
        code, font, ground = self._styles.get(whole_number(cell.get("s")), ("General", None, ""))
        runs = self._runs(cell, title, code, font)
        seen = join(
            _run(text, look)
            for text, look in runs
            if code != ";;;" and _is_seen(look, "" if restyled else ground)
        )
        struck = "" if seen.text else clean("".join(text for text, _ in runs))
        return Cell(seen.text, bold=seen.bold, struck=struck)

    def _runs(
        self, cell: Element, title: str, code: str, font: Element | None
    ) -> list[tuple[str, Element | None]]:
        """Each piece of its text, with its font."""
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
            return [(value, font)]
        return [
            (
                (part.findtext("t") or "").replace("_x000D_", " "),
                font if part.find("rPr") is None else part.find("rPr"),
            )
            for part in (rich, *rich.iterfind("r"))
        ]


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
