"""The grid of title, code, version and date that opens a protocol. It is a heading, not a table."""

from vade.readers.language import wording
from vade.readers.pdf.flow import Element, Figure, Paragraph, style_of
from vade.readers.pdf.insets.grid import Cell, Grid, filled, has_dose
from vade.readers.pdf.sheet import Sheet

_TOP, _TALLEST = 0.15, 0.25  # of the page
_LONGEST_TITLE = 25  # words


class TitleBlocks:
    def __init__(self) -> None:
        self._last: list[str] = []

    def take(self, sheet: Sheet, insets: list[Grid | Figure]) -> list[Element]:
        """Removes the sheet's from its insets. One that each page repeats is given only once."""
        grid = next((one for one in insets if isinstance(one, Grid) and _opens(one, sheet)), None)
        cells = filled([cell for row in grid.rows for cell in row]) if grid else []
        names = [cell for cell in cells if _may_name(cell)]
        if not names or sum(map(_fields, cells)) < 2 or any(has_dose(c.text) for c in cells):
            return []
        insets[:] = [one for one in insets if one is not grid]
        title = max(names, key=_prominence)
        paged = wording("layout", "title_blocks", "pages")
        said = [line.text for cell in cells for line in cell.lines if not paged.search(line.text)]
        if said == self._last:
            return []
        self._last = said
        # "Paediatrics", above "Fever", says whom the doses are for.
        above = [cell for cell in names if cell.lines[-1].y1 < title.lines[0].y0 + 2][-1:]
        rest = [line for cell in cells if cell not in (*above, title) for line in cell.lines]
        headings = [
            Paragraph(cell.lines, level=level)
            for level, cell in enumerate([*above, title], 2 - len(above))
        ]
        for heading in headings:
            heading.style = style_of(title.tokens)  # What is large enough to end one ends both.
        fields = Paragraph(list(dict.fromkeys(rest)))
        fields.style = fields.style._replace(bold=False)
        return [*headings, fields]


def _opens(grid: Grid, sheet: Sheet) -> bool:
    height = sheet.box.y1 - sheet.box.y0
    return grid.y0 - sheet.box.y0 < _TOP * height and grid.y1 - grid.y0 < _TALLEST * height


def _fields(cell: Cell) -> int:
    """How many lines are a label with its colon or value: "Version : 2", "Página 1 de 3"."""
    found = (wording("layout", "title_blocks", "fields").match(line.text) for line in cell.lines)
    rests = (label.string[label.end() :].lstrip(" .") for label in found if label)
    return sum(rest[:1].isdigit() or ":" in rest[:20] for rest in rests)


def _may_name(cell: Cell) -> bool:
    worded = sum(map(str.isalpha, cell.text)) > 0.6 * len(cell.text)
    issuer = wording("titles", "issuers").match(cell.text)
    return worded and len(cell.tokens) <= _LONGEST_TITLE and not (_fields(cell) or issuer)


def _prominence(cell: Cell) -> tuple[bool, bool, float, bool, float]:
    said = wording("layout", "title_blocks", "titles").match(cell.text)
    only_kind = wording("layout", "title_blocks", "kinds").fullmatch(cell.text)
    return bool(said), not only_kind, style_of(cell.tokens).size, cell.bold, cell.lines[0].y0
