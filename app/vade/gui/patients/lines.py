"""One line of the record, which opens its note or resource when clicked."""

from collections.abc import Callable, Sequence
from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from vade.document import CELL
from vade.gui.layouts import Panel, Part, column, frame, row
from vade.gui.patients.wording import day
from vade.gui.widgets import button, label, restyle
from vade.search.quote import Quote
from vade.translation import tr

Opener = Callable[[Quote], object]


class Opening(Panel):
    """Words that open their source."""

    def __init__(self, words: Part, name: str, cited: str, quote: Quote, opener: Opener) -> None:
        super().__init__("line")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.name, self.quote = name, quote
        spoken = tr("{line}, {place}. Open it in {file}")
        spoken = spoken.format(line=name, place=cited, file=quote.file)
        self.citation = button(cited, lambda: opener(quote), "citation", name=spoken)
        layout = row(words, margin=(6, 2), grow=0)
        layout.addWidget(self.citation, alignment=Qt.AlignmentFlag.AlignTop)
        self.setLayout(layout)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.citation.click()


class Line(Opening):
    """Its date is its citation, so that no line is read without its age."""

    def __init__(self, words: Part, name: str, when: date | None, quote: Quote, opener: Opener):
        super().__init__(words, name, day(when), quote, opener)
        # Equally wide, so that columns of results line up.
        widest = self.citation.fontMetrics().horizontalAdvance(day(date(2000, 5, 28)))
        self.citation.setMinimumWidth(widest + 26)


def quoted(quote: Quote, look: str = "", deciding: int | None = None) -> list[QWidget]:
    """A library's row is given cell by cell, with the `deciding` one marked."""
    scan = tr("Read from a scan (OCR). Check it against the image.")
    words = [label(f"“{quote.text}”", look)] if deciding is None else _cells(quote, deciding)
    return [*words, *([label(scan, "warning")] if quote.ocr else [])]


def _cells(quote: Quote, deciding: int) -> list[QLabel]:
    cells = quote.text.split(CELL)
    heads = quote.heads if len(quote.heads) == len(cells) else ("",) * len(cells)
    return [
        label(f"{head}: " * bool(head) + f"“{cell}”", "marked" if number == deciding else "")
        for number, (head, cell) in enumerate(zip(heads, cells, strict=True))
        if cell.strip()
    ]


def mark_open(within: QWidget, quote: Quote | None) -> None:
    for line in within.findChildren(Opening):
        if (shown := line.quote is quote) != bool(line.property("shown")):
            restyle(line, "shown", shown)


def section(title: str, *parts: Part, look: str = "card", beside: Sequence[Part] = ()) -> QFrame:
    head = row(remark(title, "section"), *beside, grow=0)
    return frame(column(head, *parts, gap=2, margin=(8, 7)), look)


def remark(text: str, look: str = "muted") -> QWidget:
    """Aligned with the words of the lines around it."""
    made = label(text, look)
    made.setIndent(6)
    return made
