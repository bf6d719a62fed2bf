"""One quote: its headings, its words or its row, what to beware of, and its source."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QImage, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QSizePolicy, QWidget

from vade.answer.answer import Note, NoteKind
from vade.document import CELL, Kind
from vade.gui.viewer.pane import REMOVED
from vade.gui.widgets import button, column, label, row, say
from vade.library.records import Entry
from vade.readers.passages import ITEMS
from vade.search.quote import Quote

_GRAVE = (NoteKind.RETRACTED, NoteKind.RECOMMENDED_AGAINST)
_RETRACTED = "This source has been retracted."
_TALLEST_PICTURE = 320


def note_label(note: Note) -> QLabel:
    return label(note.text, "danger" if note.kind in _GRAVE else "warning")


class RowTable(QFrame):
    """A row under its heads or, where that would be cramped, each cell beside its head."""

    def __init__(self, heads: Sequence[str], cells: Sequence[str]) -> None:
        super().__init__()
        self.setProperty("look", "table")
        self.heads = [label(head, "head", copyable=True) for head in heads]
        self.cells = [label(cell, "cell", copyable=True) for cell in cells]
        for head, cell in zip(heads, self.cells, strict=False):
            cell.setAccessibleName(f"{head}: {cell.text()}")
        self._grid = QGridLayout(self)
        self._grid.setSpacing(1)
        self._grid.setContentsMargins(1, 1, 1, 1)
        self.across: bool | None = None
        self._arrange(across=True)

    def _needs(self) -> list[int]:
        """Each column's width, if no word is cut and no cell runs over about three lines."""

        def need(part: QLabel) -> int:
            measure = part.fontMetrics().horizontalAdvance
            whole = measure(part.text())
            return max(whole // 3, min(whole, 80), *map(measure, part.text().split())) + 20

        return [
            max(map(need, (cell, *self.heads[place : place + 1])))
            for place, cell in enumerate(self.cells)
        ]

    def _arrange(self, *, across: bool) -> None:
        self.across = across
        for line, parts in enumerate([self.heads, self.cells] if self.heads else [self.cells]):
            for place, part in enumerate(parts):
                self._grid.removeWidget(part)
                self._grid.addWidget(part, *((line, place) if across else (place, line)))
                part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
                part.setWordWrap(True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        needs = self._needs()
        if (across := sum(needs) <= self.width()) != self.across:
            self._arrange(across=across)
        shares = needs if across else [2, 3] if self.heads else [1]
        for place in range(self._grid.columnCount()):
            self._grid.setColumnStretch(place, shares[place] if place < len(shares) else 0)


class PictureView(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.image = QImage()
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def set_image(self, image: QImage) -> None:
        self.image = image
        self.updateGeometry()
        self.update()

    def _fitted(self, width: int) -> QSize:
        if self.image.isNull():
            return QSize(0, 0)
        natural = min(width, self.image.width())
        return self.image.size().scaled(
            natural, _TALLEST_PICTURE, Qt.AspectRatioMode.KeepAspectRatio
        )

    def heightForWidth(self, width: int) -> int:
        return self._fitted(width).height()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.image.isNull():
            ratio = self.devicePixelRatioF()
            size = self._fitted(self.width()) * ratio
            image = self.image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
            image.setDevicePixelRatio(ratio)
            with QPainter(self) as painter:
                painter.drawImage(0, 0, image)


class QuoteCard(QFrame):
    opened = Signal(int)

    def __init__(
        self,
        number: int,
        quote: Quote,
        notes: Sequence[Note],
        *,
        nearest: bool = False,
        dated: bool = False,
    ) -> None:
        """`number` counts from 0. `dated` leads with the country and the date."""
        super().__init__()
        self.number, self.quote = number, quote
        self.setProperty("look", "nearest" if nearest else "card")
        self.setAccessibleName(f"{'Nearest passage' if nearest else 'Quote'} {number + 1}")
        self.setAccessibleDescription(f"{quote.context}: {quote.text}")
        self._noted_retraction = any(note.kind is NoteKind.RETRACTED for note in notes)
        self.table: RowTable | None = None
        self.picture: PictureView | None = None
        self.standing = label(look="danger")
        body = column(gap=6, margin=(14, 11))
        self.setLayout(body)
        if dated:
            source = quote.provenance
            origin = f"{source.country or 'Country not stated'} · {source.date or 'undated'}"
            body.addWidget(label(origin, "heading"))
        # Warnings come before the words, so that nobody reads a dose and stops there.
        for part in self.standing, *map(note_label, notes), *self._headings(), *self._words():
            body.addWidget(part)
        body.addStretch(1)
        self.citation = button(
            "Open" if nearest else str(number + 1),
            lambda: self.opened.emit(number),
            "citation",
            name=f"Open {quote.reference} (Alt+{number + 1})",
        )
        body.addLayout(row(self.citation, label(quote.reference, "small"), grow=1))
        self._show_retraction(quote.provenance.retracted)

    @property
    def _is_table(self) -> bool:
        cells = self.quote.text.count(CELL) + 1
        return self.quote.kind is Kind.ROW and len(self.quote.heads) in (0, cells)

    def _headings(self) -> list[QLabel]:
        path = self.quote.path
        if not path or (self.quote.heads and not self._is_table):
            whole = "" if self._is_table and self.quote.heads else self.quote.context
            return [label(whole, "strong")] if whole else []
        # The last is often what turns the meaning: "Do not use if:".
        above = [label(" › ".join(path[:-1]), "small")] if path[1:] else []
        return [*above, label(path[-1], "strong")]

    def _words(self) -> list[QWidget]:
        quote = self.quote
        if self._is_table:
            self.table = RowTable(quote.heads, quote.text.split(CELL))
        text = quote.text
        if quote.kind is Kind.ITEM and quote.locations[1:]:
            text = "•  " + text.replace(ITEMS, "\n•  ")
        parts: list[QWidget] = [self.table or label(text, "quote", copyable=True)]
        parts += [label(note, "small", copyable=True) for note in quote.notes]
        if quote.ocr:
            parts.append(label("Read from a scan (OCR). Check it against the image.", "warning"))
        if quote.picture:
            self.picture = PictureView("The scan" if quote.ocr else "The figure")
            parts.append(self.picture)
        return parts

    def show_standing(self, entry: Entry | None) -> None:
        """What has become of the source since it was quoted."""
        self.citation.setEnabled(entry is not None)
        if entry:
            self._show_retraction(entry.provenance.retracted)
        else:
            say(self.standing, REMOVED)

    def _show_retraction(self, retracted: bool) -> None:
        say(self.standing, _RETRACTED if retracted and not self._noted_retraction else "")

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.citation.click()
